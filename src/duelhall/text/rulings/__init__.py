"""What is known of particular cards, which their text alone does not give. Nothing outside this folder knows a card."""

from duelhall.text.rulings.recordings import by_passcode, ruling_on

__all__ = ["by_passcode", "ruling_on"]
