"""How the look-ahead bot plays against the Horde."""
