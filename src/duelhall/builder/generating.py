"""A Horde from dials. Candidates are put in a seeded order first, and only those that come up are compiled."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import log
from random import Random

from duelhall.builder.fits import STAYING, fit, in_horde, strikes
from duelhall.builder.measures import HIGHEST_LEVEL
from duelhall.builder.words import counted
from duelhall.cards.card import ATTRIBUTES, Attribute, Card
from duelhall.effects.selections import All, Choose
from duelhall.effects.traits import InArchetype, Mentions, Named, OfType
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.settings import Settings

LARGEST = 1000
STRONGEST = 4000
USUAL_COPIES = 3

_SPREAD = 250
"""How far from the chosen strength most monsters fall."""
_REPEAT = 2.5
"""How much later in the order a card's next copy comes."""
_WORDS = 40
"""So many letters of text set a card back as one step does: short effects need the least judgement."""


@dataclass(frozen=True, slots=True)
class Dials:
    size: int = 100
    attributes: list[Attribute] = field(default_factory=list)
    """None chosen is all of them."""
    lowest_level: int = 1
    highest_level: int = 6
    strength: int = 1300
    """The ATK or DEF, whichever is higher, of a typical monster."""
    effects: int = 0
    """The share of Effect Monsters, in percent."""
    spells: int = 0
    """The share of Spells and Traps, in percent."""
    seed: str = "1"

    def check(self) -> None:
        for what, value, least, most in (
            ("size", self.size, 1, LARGEST),
            ("lowest Level", self.lowest_level, 1, HIGHEST_LEVEL),
            ("highest Level", self.highest_level, self.lowest_level, HIGHEST_LEVEL),
            ("strength", self.strength, 0, STRONGEST),
            ("share of effects", self.effects, 0, 100),
            ("share of Spells and Traps", self.spells, 0, 100 - self.effects),
        ):
            if not least <= value <= most:
                raise DuelhallError(f"The {what} can be from {least:,} to {most:,}, and not {value:,}.")


@dataclass(frozen=True, slots=True)
class Generated:
    cards: tuple[Card, ...]
    notes: list[str]
    """Each way in which the dials could not be met."""


def generate(
    dials: Dials,
    cards: Iterable[Card],
    settings: Settings,
    owned: Mapping[Card, int] | None = None,
    kept: Iterable[Card] = (),
) -> Generated:
    """From `cards`, or if there is a collection from that alone, with no more copies than it has.

    `kept` are in it as well, whatever the dials say.
    """
    dials.check()
    pool = sorted(cards if owned is None else owned, key=lambda card: card.passcode)
    monsters = [card for card in pool if _is_wanted(card, dials)]
    source = "among the known cards" if owned is None else "in the collection"
    if not monsters:
        raise DuelhallError(f"No monster {source} has those Attributes and Levels. Widen the dials.")
    drawing = _Drawing(dials, settings, owned)
    with_effects = [card for card in monsters if "effect" in card.kinds]
    notes = []
    for what, share, candidates in (
        ("Spells and Traps", dials.spells, [card for card in pool if not card.is_monster]),
        ("Effect Monsters", dials.effects, with_effects),
    ):
        wanted = min(round(dials.size * share / 100), drawing.room)
        if (found := drawing.take(wanted, candidates, drawing.works)) < wanted:
            notes.append(f"{what} that suit a Horde: only {found} of the {wanted} asked for were found {source}.")
    plain = [card for card in monsters if "effect" not in card.kinds]
    drawing.take(drawing.room, plain, drawing.has_no_snag)
    if stand_ins := drawing.take(drawing.room, with_effects, drawing.has_no_snag):
        notes.append(f"Too few monsters without effects fit the dials, so {stand_ins} more have effects.")
    if owned is None and drawing.room and drawing.repeat():
        notes.append(f"Few cards fit the dials, so some have more than {USUAL_COPIES} copies.")
    chosen = [*drawing.taken.elements()]
    stats = [_strength(card) for card in chosen if card.is_monster]
    if not stats and dials.spells < 100:
        raise DuelhallError(f"No monster {source} with those Attributes and Levels suits a Horde. Widen the dials.")
    if drawing.room:
        notes.append(f"Only {counted(len(chosen), 'card')} {source} fit the dials, of the {dials.size} asked for.")
    if stats and abs((mean := sum(stats) / len(stats)) - dials.strength) > _SPREAD:
        notes.append(f"The monsters that fit the other dials have a strength of {mean:.0f}, not {dials.strength}.")
    return Generated(tuple(sorted((drawing.taken | Counter(kept)).elements(), key=in_order)), notes)


def in_order(card: Card) -> tuple[int, int, str]:
    return (ATTRIBUTES.index(card.attribute) if card.attribute else len(ATTRIBUTES), card.size, card.name)


def _is_wanted(card: Card, dials: Dials) -> bool:
    return (
        card.is_monster
        and "token" not in card.kinds
        and card.atk is not None
        and dials.lowest_level <= card.size <= dials.highest_level
        and (not dials.attributes or card.attribute in dials.attributes)
    )


def _strength(card: Card) -> int:
    return max(card.atk or 0, card.defense or 0)


class _Drawing:
    def __init__(self, dials: Dials, settings: Settings, owned: Mapping[Card, int] | None) -> None:
        self._dials, self._owned, self._random = dials, owned, Random(dials.seed)
        self._fit = cache(lambda card: fit(card, settings))
        self.taken: Counter[Card] = Counter()

    @property
    def room(self) -> int:
        return self._dials.size - self.taken.total()

    def has_no_snag(self, card: Card) -> bool:
        return not self._fit(card).snags

    def works(self, card: Card) -> bool:
        """It does something, and needs no particular company for that."""
        if not card.is_monster and card.kinds & STAYING:
            return False
        judged = self._fit(card)
        terms = [term for effect in judged.working for term in effect.walk()]
        is_fussy = any(isinstance(term, Named | InArchetype | Mentions) for term in terms) or any(
            isinstance(term, Choose if card.is_monster else Choose | All)
            and any(isinstance(trait, OfType) for trait in term.cards.traits)
            for term in terms
        )
        is_as_printed = in_horde(card).card.is_monster == card.is_monster
        return any(map(strikes, judged.working)) and is_as_printed and not judged.snags and not is_fussy

    def take(self, wanted: int, candidates: list[Card], suits: Callable[[Card], bool]) -> int:
        if not wanted:
            return 0
        plenty = Counter(card.attribute for card in candidates)
        as_strong = Counter(_strength(card) // _SPREAD for card in candidates)
        order = []
        for card in candidates:
            # A weighted shuffle. Dividing by their plenty keeps common Attributes and strengths from crowding in.
            lateness = log(plenty[card.attribute]) if self._dials.attributes else 0
            lateness += log(as_strong[_strength(card) // _SPREAD])
            lateness += ((_strength(card) - self._dials.strength) / _SPREAD) ** 2 / 2 if card.is_monster else 0
            lateness += len(card.text) / _WORDS if "effect" in card.kinds or not card.is_monster else 0
            wait = 0.0
            for copy in range(self.taken[card], USUAL_COPIES if self._owned is None else self._owned[card]):
                wait += self._random.expovariate(1)
                order.append((log(wait) + lateness + copy * _REPEAT, card.passcode, card))
        found = 0
        for _, _, card in sorted(order, key=lambda it: it[:2]):
            if suits(card):
                self.taken[card] += 1
                if (found := found + 1) == wanted:
                    break
        return found

    def repeat(self) -> bool:
        """Fills up with further copies of its monsters."""
        monsters = [card for card in self.taken if card.is_monster]
        self._random.shuffle(monsters)
        self.taken.update([monsters[index % len(monsters)] for index in range(self.room if monsters else 0)])
        return bool(monsters)
