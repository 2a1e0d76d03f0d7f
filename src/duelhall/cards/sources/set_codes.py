"""A `.cdb` gives archetypes as numbers, and no names. A number's names are the words that its cards quote and bear."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from duelhall.cards.archetypes import QUOTED, Archetypes
from duelhall.cards.card import Card

_FAMILY = 0xFFF
"""The bits above these tell a branch, as "Elemental HERO" is of "HERO"."""
_MOST_NAMES = 30


def archetypes_of(cards: Sequence[Card], packed: Mapping[int, int]) -> dict[int, Archetypes]:
    """By passcode, for those cards whose codes are given."""
    codes = {passcode: _unpacked(number) for passcode, number in packed.items()}
    members = defaultdict(list)
    for card in cards:
        for code in codes.get(card.passcode, ()):
            members[code].append(card)
    names = {code: _names(group) for code, group in members.items()}
    return {
        card.passcode: Archetypes.listing(
            card.name,
            (name for code in codes[card.passcode] for name in names[code]),
            complete=all(names[code] for code in codes[card.passcode]),
        )
        for card in cards
        if card.passcode in codes
    }


def _unpacked(number: int) -> set[int]:
    codes = [number >> shift & 0xFFFF for shift in range(0, 64, 16)]
    return {each for code in codes if code for each in (code, code & _FAMILY)}


def _names(members: list[Card]) -> list[str]:
    quoted = Counter(word.lower() for card in members for word in QUOTED.findall(card.text + card.pendulum_text))
    borne = [card.name.lower() for card in members]
    return [word for word, _ in quoted.most_common(_MOST_NAMES) if 2 * sum(word in it for it in borne) > len(borne)]
