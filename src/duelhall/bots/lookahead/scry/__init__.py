"""How the look-ahead bot plays at a shared table."""
