"""Puts sentences together into effects."""

from duelhall.text.assembly.box import Assembly

__all__ = ["Assembly"]
