"""A list of cards as it is edited. A card that this Duelhall does not know stays on it, so that nothing is lost."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Rewording, Writing, writing_of
from duelhall.cards.deck import Deck
from duelhall.cards.lists import carrying
from duelhall.cards.lists.listing import check_size, tidy
from duelhall.cards.passcodes import LARGEST, is_custom
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings

ListUse = Literal["horde", "deck", "cube", "collection"]

TITLES: dict[ListUse, str] = {"horde": "Horde", "deck": "deck", "cube": "cube", "collection": "collection"}


@dataclass(frozen=True, slots=True)
class SheetLine:
    passcode: int
    """0 where only a name was given, and no card has it."""
    name: str
    copies: int = 1
    side: bool = False
    writing: Writing | None = None
    """The custom card or the rewording that came with the list. Without one, it is as the user's Forge has it."""


@dataclass(frozen=True, slots=True)
class Sheet:
    use: ListUse
    name: str
    lines: list[SheetLine]
    settings: dict[str, Value] = field(default_factory=dict)
    """A Horde's own, where they differ from the defaults."""

    @classmethod
    def of(cls, use: ListUse, deck: Deck, settings: Settings | None = None) -> "Sheet":
        lines = lines_of(deck.main + deck.extra) + lines_of(deck.side, side=True)
        return cls(use, deck.name, lines, changed(settings or Settings()))

    @property
    def title(self) -> str:
        return tidy(self.name) or f"My {TITLES[self.use]}"

    @property
    def size(self) -> int:
        return sum(line.copies for line in self.lines)

    @property
    def writings(self) -> list[Writing]:
        return [*dict.fromkeys(line.writing for line in self.lines if line.writing)]

    def check(self) -> None:
        for line in self.lines:
            if line.copies < 1:
                raise DuelhallError(f"{tidy(line.name) or line.passcode} has {line.copies} copies; the least is 1.")
            if not 0 <= line.passcode <= LARGEST:
                raise DuelhallError(f"{line.passcode} is no passcode.")
        check_size(self.size)
        carrying.check_count(len(self.writings))

    def cards(self, catalog: Catalog) -> Iterator[tuple[SheetLine, Card | None]]:
        self.check()
        catalog = catalog.lent(self.writings)
        for line in self.lines:
            card = catalog.by_passcode(line.passcode) if line.passcode else None
            yield line, card or (None if is_custom(line.passcode) else catalog.by_name(line.name))

    def with_card(self, old: int, new: Card) -> "Sheet":
        """With `new` wherever it has that passcode."""
        swapped = SheetLine(new.passcode, new.name, writing=writing_of(new))
        lines = [replace(swapped, copies=it.copies, side=it.side) if it.passcode == old else it for it in self.lines]
        return replace(self, lines=lines)

    def to_share(self, catalog: Catalog) -> "Sheet":
        """With all that another Duelhall needs to play it as this one does."""
        return self._as_now(catalog, lambda writing: False)

    def to_keep(self, catalog: Catalog) -> "Sheet":
        """With its custom cards, to outlast their deletion; without the user's rewordings, which may change."""
        return self._as_now(catalog, lambda writing: isinstance(writing, Rewording))

    def to_edit(self, catalog: Catalog) -> "Sheet":
        """Without any of the user's own writing, so that it follows whatever is done in the Forge meanwhile."""
        return self._as_now(catalog, lambda writing: True)

    def _as_now(self, catalog: Catalog, left_to_the_forge: Callable[[Writing], bool]) -> "Sheet":
        own = catalog.own.read()
        copies: Counter[SheetLine] = Counter()
        for line, card in self.cards(catalog):
            now = replace(line, copies=1)
            if card:
                writing = writing_of(card)
                if writing and left_to_the_forge(writing) and own.has(writing, card.passcode):
                    writing = None
                now = SheetLine(card.passcode, card.name, 1, line.side, writing)
            copies[now] += line.copies
        return replace(self, lines=[replace(line, copies=count) for line, count in copies.items()])

    def deck(self, catalog: Catalog) -> Deck:
        """The cards that are known. All but a player's deck are one pile."""
        main: list[Card] = []
        extra: list[Card] = []
        side: list[Card] = []
        for line, card in self.cards(catalog):
            if card:
                pile = main if self.use != "deck" else side if line.side else extra if card.in_extra_deck else main
                pile += [card] * line.copies
        return Deck(self.title, tuple(main), tuple(extra), tuple(side))


def custom_cards(lines: list[SheetLine], catalog: Catalog) -> tuple[Card, ...]:
    return tuple(card for card in Sheet("horde", "", lines).deck(catalog).main if card.origin == "custom")


def lines_of(cards: Iterable[Card], *, side: bool = False) -> list[SheetLine]:
    return [SheetLine(it.passcode, it.name, copies, side, writing_of(it)) for it, copies in Counter(cards).items()]


def changed(settings: Settings) -> dict[str, Value]:
    usual = Settings().as_dict()
    return {key: value for key, value in settings.as_dict().items() if value != usual[key]}
