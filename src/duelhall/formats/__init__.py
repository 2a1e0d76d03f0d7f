"""The formats: settings and a few named overrides of the rules."""
