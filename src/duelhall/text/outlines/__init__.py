"""As much as can be told of the effects that an assisted card leaves to its player: when, how often, and with what.

An outline may allow more than its text does, but never less.
"""

from duelhall.text.outlines.awaiting import awaited_in
from duelhall.text.outlines.bans import ban_in
from duelhall.text.outlines.box import outlines

__all__ = ["awaited_in", "ban_in", "outlines"]
