"""Printed card text, compiled to typed effects."""

from duelhall.text.compiler import compile_card

__all__ = ["compile_card"]
