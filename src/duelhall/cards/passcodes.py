"""What the size of a passcode says about it."""

import zlib

LARGEST = 2**32 - 1
"""Deck links hold passcodes in 32 bits."""

_FIRST_UNPRINTED = 100_000_000
_FIRST_STAND_IN = 1_000_000_000
_FIRST_CUSTOM = 3_000_000_000


def is_printed(passcode: int) -> bool:
    """Printed passcodes have 8 digits. Simulators give 9 to unreleased, anime and old-text cards."""
    return passcode < _FIRST_UNPRINTED


def stand_in(name: str) -> int:
    """A 10-digit number for a card that has no passcode yet, the same on every machine."""
    return _FIRST_STAND_IN + zlib.crc32(name.encode()) % _FIRST_STAND_IN


def custom(digest: int) -> int:
    return _FIRST_CUSTOM + digest % _FIRST_STAND_IN


def is_stand_in(passcode: int) -> bool:
    """A custom card's passcode is one too."""
    return passcode >= _FIRST_STAND_IN


def is_custom(passcode: int) -> bool:
    return _FIRST_CUSTOM <= passcode < _FIRST_CUSTOM + _FIRST_STAND_IN
