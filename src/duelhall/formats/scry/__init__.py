"""SCRY: two to six players share each turn, one card at a time."""
