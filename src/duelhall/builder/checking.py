"""All that the builder has to say about a Horde."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from duelhall.builder.fits import fit, in_horde
from duelhall.builder.measures import Charts, ExpectedSizes, charts, expected_sizes
from duelhall.builder.words import counted, listed
from duelhall.cards.card import Card
from duelhall.formats.solitaire.settings import Settings

FULL_HORDE = 100


@dataclass(frozen=True, slots=True)
class PoorFit:
    passcode: int
    name: str
    copies: int
    reason: str


@dataclass(frozen=True, slots=True)
class HordeReport:
    size: int
    fault: str | None
    """Why it cannot be played at all."""
    warnings: list[str]
    charts: Charts
    expected: ExpectedSizes | None
    poor_fits: list[PoorFit]


def check_horde(cards: Sequence[Card], settings: Settings) -> HordeReport:
    copies = Counter(cards)
    as_played = [in_horde(card).card for card in copies for _ in range(copies[card])]
    poor_fits = [
        PoorFit(card.passcode, card.name, count, reason)
        for card, count in copies.items()
        if (reason := fit(card, settings).reason)
    ]
    fault = horde_fault(cards, settings)
    warnings = [] if fault else _warnings(as_played, settings)
    expected = expected_sizes(as_played, settings)
    return HordeReport(len(cards), fault, warnings, charts(as_played), expected, poor_fits)


def horde_fault(cards: Sequence[Card], settings: Settings) -> str | None:
    if not cards:
        return "This Horde is empty. Add some monsters, or generate them."
    if len(cards) < settings.shields:
        return f"This Horde has {counted(len(cards), 'card')}, too few for its {settings.shields} Shields."
    return None


def _warnings(cards: Sequence[Card], settings: Settings) -> list[str]:
    warnings = []
    monsters = sum(card.is_monster for card in cards)
    if not monsters:
        warnings.append("This Horde has no monsters: it will go through its whole Deck at once, and never attack.")
    elif 2 * sum(card.is_monster and "effect" not in card.kinds for card in cards) < len(cards):
        warnings.append("Most of this Horde's cards have effects. It plays best when most have none.")
    if len(cards) == settings.shields:
        warnings.append(f"All {len(cards)} of this Horde's cards become Shields, which leaves it no Deck.")
    elif len(cards) < FULL_HORDE and settings.deck_out != "recycle":
        warnings.append(f"This Horde has {counted(len(cards), 'card')}; with fewer than {FULL_HORDE} it soon runs out.")
    names = {card.name.casefold() for card in cards}
    if absent := [name for name in settings.waived_costs.split("|") if name and name.casefold() not in names]:
        warnings.append(f"Costs are waived for cards that are not in this Horde: {listed(absent)}.")
    return warnings
