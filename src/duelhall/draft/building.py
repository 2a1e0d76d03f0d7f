"""Building a deck from one's picks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from duelhall.cards.builtin import Theme
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.draft.shape import most_wanted
from duelhall.draft.slots import Slot, slot
from duelhall.draft.strength import strength
from duelhall.draft.themes import leaning
from duelhall.errors import DuelhallError

DECK_SIZE = 30
EXTRA_DECK_SIZE = 15


@dataclass(frozen=True, slots=True)
class Minimum:
    size: int
    all_picks: bool
    """Whether there are too few picks for the usual minimum, so that every one must be played."""
    message: str


@dataclass(frozen=True, slots=True)
class Curve:
    levels: dict[int, int]
    """How many Main Deck monsters of each Level, in order. Levels with none are left out."""
    no_tribute: int
    one_tribute: int
    two_tributes: int
    spells: int
    traps: int
    extra: int

    @property
    def monsters(self) -> int:
        return self.no_tribute + self.one_tribute + self.two_tributes


def curve(cards: Iterable[Card]) -> Curve:
    listed = list(cards)
    slots = Counter(map(slot, listed))
    levels = Counter(card.level for card in listed if card.is_monster and not card.in_extra_deck)
    return Curve(
        dict(sorted(levels.items())),
        slots["no tribute"], slots["one tribute"], slots["two tributes"], slots["spell"], slots["trap"], slots["extra"],
    )  # fmt: skip


def minimum(picks: Sequence[Card]) -> Minimum:
    main = sum(not card.in_extra_deck for card in picks)
    if main >= DECK_SIZE:
        return Minimum(DECK_SIZE, False, f"A Deck needs at least {DECK_SIZE} cards.")
    return Minimum(main, True, f"You have fewer than {DECK_SIZE} Main Deck picks, so your Deck needs all {main}.")


def build(picks: Sequence[Card], passcodes: Iterable[int], name: str = "Draft deck") -> Deck:
    """The deck of these picks, or a DuelhallError that says why it is none. The other picks are its Side Deck."""
    left = {card.passcode: card for card in picks}
    chosen: dict[int, Card] = {}
    for passcode in passcodes:
        if passcode in chosen:
            raise DuelhallError(f"You picked only one {chosen[passcode].name}.")
        if passcode not in left:
            raise DuelhallError(f"The card {passcode} is not among your picks.")
        chosen[passcode] = left.pop(passcode)
    main = _sorted(card for card in chosen.values() if not card.in_extra_deck)
    extra = _sorted(card for card in chosen.values() if card.in_extra_deck)
    if len(main) < (least := minimum(picks)).size:
        raise DuelhallError(f"{least.message} This one has {len(main)}.")
    if len(extra) > EXTRA_DECK_SIZE:
        raise DuelhallError(f"An Extra Deck holds at most {EXTRA_DECK_SIZE} cards. This one has {len(extra)}.")
    return Deck(name, main, extra, _sorted(left.values()))


def suggest(picks: Sequence[Card], name: str = "Draft deck", themes: Sequence[Theme] = ()) -> Deck:
    """The smallest deck allowed, of the best picks that make a sound curve."""
    left = {card.passcode: card for card in picks if not card.in_extra_deck}
    size, leans = minimum(picks).size, leaning(picks, themes)
    chosen: list[Card] = []
    held: Counter[Slot] = Counter()
    while len(chosen) < size:
        chosen.append(left.pop(most_wanted(left.values(), held, size, leans).passcode))
        held[slot(chosen[-1])] += 1
    extra = sorted((card for card in picks if card.in_extra_deck), key=strength, reverse=True)[:EXTRA_DECK_SIZE]
    return build(picks, (card.passcode for card in chosen + extra), name)


def _sorted(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (not card.is_monster, "trap" in card.kinds, card.size, card.name)))
