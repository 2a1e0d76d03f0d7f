"""Finding cards to add. The filters that need a compiled card run last, and only until a page is full."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Literal

from duelhall.builder.fits import fit
from duelhall.cards import names
from duelhall.cards.card import Attribute, Card, Kind
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card

PAGE = 36


@dataclass(frozen=True, slots=True)
class CardFilter:
    words: str = ""
    """All of them, in the name or else in the effect."""
    kinds: list[Kind] = field(default_factory=list)
    """All of them: `normal` and `monster` is a Normal Monster."""
    attributes: list[Attribute] = field(default_factory=list)
    monster_type: str | None = None
    least_level: int | None = None
    most_level: int | None = None
    least_atk: int | None = None
    most_atk: int | None = None
    least_defense: int | None = None
    most_defense: int | None = None
    automatic: bool = False
    good_fits: bool = False
    own: bool = False
    """Only custom and reworded cards."""
    order: Literal["name", "atk", "defense", "level"] = "name"


class Index:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = sorted(
            (card for card in cards if "token" not in card.kinds), key=lambda it: names.letters(it.name)
        )
        self._words = [(names.folded(card.name), _searched_text(card)) for card in self.cards]

    def search(
        self,
        wanted: CardFilter,
        settings: Settings,
        among: Collection[Card] | None = None,
        start: int = 0,
        most: int = PAGE,
        seconds: float = inf,
    ) -> tuple[list[Card], int | None]:
        """A page, and where the next starts if there may be one. It is cut short after `seconds` of compiling."""
        typed = names.folded(wanted.words[:200])
        words, ranked = typed.split(), []
        for card, (name, text) in zip(self.cards, self._words, strict=True):
            if all(word in name or word in text for word in words) and _passes(card, wanted):
                nearness = (name != typed, not name.startswith(typed), not all(word in name for word in words))
                stat = {"name": 0, "atk": card.atk, "defense": card.defense, "level": card.size}[wanted.order]
                ranked.append((-(stat or 0), nearness, card))
        ranked.sort(key=lambda it: it[:2])
        hits = [card for _, _, card in ranked if among is None or card in among]
        page: list[Card] = []
        time_is_up = time.thread_time() + seconds
        for index in range(max(start, 0), len(hits)):
            # Whatever the filter: a card that is shown has to be compiled.
            is_automatic = compile_card(card := hits[index]).automatic
            if (is_automatic or not wanted.automatic) and not (wanted.good_fits and fit(card, settings).snags):
                if len(page) == most:
                    return page, index
                page.append(card)
            if time.thread_time() >= time_is_up and index + 1 < len(hits):
                return page, index + 1
        return page, None


def _searched_text(card: Card) -> str:
    """Its effects, and the archetypes that its name does not show. Flavour is left out."""
    effect = "" if card.is_monster and "normal" in card.kinds else card.text
    return "\n".join((card.pendulum_text, effect, *card.archetypes.always)).casefold()


def _passes(card: Card, wanted: CardFilter) -> bool:
    return (
        card.kinds.issuperset(wanted.kinds)
        and not (wanted.own and card.origin == "printed")
        and (not wanted.attributes or card.attribute in wanted.attributes)
        and wanted.monster_type in (None, card.monster_type)
        and _within(card.size if card.is_monster else None, wanted.least_level, wanted.most_level)
        and _within(card.atk, wanted.least_atk, wanted.most_atk)
        and _within(card.defense, wanted.least_defense, wanted.most_defense)
    )


def _within(stat: int | None, least: int | None, most: int | None) -> bool:
    if stat is None:
        return least is None and most is None
    return (least is None or least <= stat) and (most is None or stat <= most)
