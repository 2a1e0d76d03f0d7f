"""Duelhall plays fan formats of Yu-Gi-Oh! at a browser table."""
