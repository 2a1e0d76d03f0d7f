"""The ways in which monsters come to the field."""
