"""Every card that the program knows: the card store over the built-in pool, and what players have written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from duelhall.cards import builtin, custom, names, passcodes
from duelhall.cards.card import Card
from duelhall.cards.own import OwnCards, Writings
from duelhall.cards.store import Store
from duelhall.home import data_folder

_NEAR_ENOUGH = 60
"""Out of 100. Below this, a suggestion is noise."""
_NEAR_IN_ANY_LANGUAGE = 80
_NOTHING = Writings()


class Catalog:
    """Safe to share between threads. It sees each import as soon as that is done."""

    def __init__(self, store: Store, pool: Iterable[Card], own: OwnCards) -> None:
        self.own = own
        self._store = store
        self._lent = _NOTHING
        self._with_own = True
        self._pool = {card.passcode: card for card in pool}
        self._pool_by_letters: dict[str, list[Card]] = defaultdict(list)
        for card in self._pool.values():
            self._pool_by_letters[names.letters(card.name)].append(card)
        self._pool_respelled = names.by_respelling((card.name, card.passcode) for card in self._pool.values())

    @classmethod
    def open(cls, folder: Path | None = None) -> "Catalog":
        """Works where there is no store yet, and creates nothing."""
        folder = folder or data_folder()
        return cls(Store(folder), builtin.pool(), OwnCards(folder))

    def as_printed(self) -> "Catalog":
        """Without what any player has written."""
        view = copy(self)
        view._lent, view._with_own = _NOTHING, False
        return view

    def lent(self, writings: Iterable[custom.Writing]) -> "Catalog":
        """With the cards that a list carries, ahead of the user's own. Nothing is stored."""
        lent = Writings()
        for writing in writings:
            lent.add(writing)
        for passcode, card in list(lent.cards.items()):
            if self.printed_named(card.name):
                lent.cards[passcode] = renamed = custom.set_apart(card)
                lent.cards[renamed.passcode] = renamed
        view = copy(self)
        view._lent = lent
        return view

    @property
    def stored(self) -> int:
        """How many cards the store holds."""
        return self._store.count()

    @property
    def revision(self) -> object:
        """Changes whenever a card does."""
        return self._store.revision, self._own()

    @property
    def owed(self) -> list[str]:
        """The sources that the store has yet to be filled from, because they failed or it is from an older release."""
        return self._store.owed()

    def by_passcode(self, passcode: int) -> Card | None:
        """Another artwork's or printing's passcode gives the card under its main one."""
        own = self._own()
        if card := self._lent.cards.get(passcode) or own.latest(passcode):
            return card
        card = self._printed_by_passcode(passcode)
        return card and self._as_worded(card, own)

    def by_name(self, name: str) -> Card | None:
        """The exact name first; then whatever its case, quotes and dashes; then its letters, if they fit one card.

        A custom card is found only where no printed one is, and a card by another of its names where neither is.
        """
        own = self._own()
        if card := self.printed_named(name):
            return self._as_worded(card, own)
        if card := self._lent.named(name) or own.named(name):
            return card
        others = self._also_named(names.unescaped(name))
        return self._as_worded(others[0], own) if len(others) == 1 else None

    def custom_cards(self) -> list[Card]:
        return list(self._own().cards.values())

    def _own(self) -> Writings:
        return self.own.read() if self._with_own else _NOTHING

    def _as_worded(self, printed: Card, own: Writings) -> Card:
        rewording = self._lent.rewordings.get(printed.passcode) or own.rewordings.get(printed.passcode)
        return custom.reworded(printed, rewording) if rewording else printed

    def _printed_by_passcode(self, passcode: int) -> Card | None:
        if not 0 <= passcode <= passcodes.LARGEST:
            return None
        if card := self._store.card(passcode):
            return card
        main = self._store.main_passcode(passcode)
        if main is not None and (card := self._store.card(main) or self._pool.get(main)):
            return card
        return self._pool.get(passcode)

    def printed_named(self, name: str) -> Card | None:
        """By its English name, which a custom card may not share."""
        letters = names.letters(name)
        alike = self._store.spelled(letters) + self._pool_by_letters.get(letters, [])
        found = [card for card in alike if card.name == name]
        found = found or [card for card in alike if names.folded(card.name) == names.folded(name)]
        if not found and letters and len({card.name for card in alike}) == 1:
            found = alike
        return found[0] if found else None

    def _also_named(self, name: str) -> list[Card]:
        """The cards that go by this name on a website, in another language, or before their release."""
        if not (letters := names.letters(name)):
            return []
        named, folded = self._store.also_named(letters), names.folded(name)
        numbers = (
            [passcode for passcode, spellings in named.items() if folded in map(names.folded, spellings)]
            or [*self._store.respelled(letters), *self._pool_respelled.get(letters, ())]
            or list(named)
        )
        return list({card.name: card for number in numbers if (card := self._printed_by_passcode(number))}.values())

    def completions(self, start: str) -> list[str]:
        """The names that begin with these whole words."""
        typed = names.words(start)
        if not typed:
            return []
        letters = "".join(typed)
        built_in = [
            card.name for key, cards in self._pool_by_letters.items() if key.startswith(letters) for card in cards
        ]
        return sorted(
            {name for name in self._store.starting(letters) + built_in if names.words(name)[: len(typed)] == typed}
        )

    def nearest(self, name: str, limit: int = 3) -> list[str]:
        """The names that someone who typed this may have meant, likeliest first."""
        typed, known = names.folded(name), self.names()
        scores: dict[str, float] = {}
        # Misspelt words, then words in another order.
        for scorer in (fuzz.ratio, fuzz.token_sort_ratio):
            for _, score, near in process.extract(typed, known, scorer=scorer, limit=limit, score_cutoff=_NEAR_ENOUGH):
                scores[near] = max(score, scores.get(near, 0))
        others = self._store.other_letters()
        for letters, score, _ in process.extract(
            names.letters(name), others, scorer=fuzz.ratio, limit=limit, score_cutoff=_NEAR_IN_ANY_LANGUAGE
        ):
            for card in filter(None, map(self._store.card, self._store.also_named(letters))):
                scores[card.name] = max(score, scores.get(card.name, 0))
        for longer in sorted(self.completions(name), key=len)[:limit]:
            scores[longer] = max(85, scores.get(longer, 0))
        return sorted(scores, key=lambda near: -scores[near])[:limit]

    def near_passcode(self, passcode: int, slips: int) -> list[Card]:
        """The cards whose passcode is at most so many wrong or swapped digits from this one, closest first."""
        known = [f"{number:08}" for number in {*self._store.passcodes(), *self._pool}]
        near = process.extract(f"{passcode:08}", known, scorer=OSA.distance, score_cutoff=slips, limit=None)
        ranked = sorted((distance, int(digits)) for digits, distance, _ in near)
        return [card for _, number in ranked if (card := self.by_passcode(number))]

    def search(self, words: str, limit: int = 20) -> list[Card]:
        """Cards with all of these words in their name; those that begin with them first, then the shortest."""
        typed = names.folded(words)
        wanted = typed.split()
        hits = sorted(
            (not folded.startswith(typed), len(name), name)
            for name, folded in self.names().items()
            if all(word in folded for word in wanted)
        )
        found = [name for _, _, name in hits] or [card.name for card in self._also_named(words)]
        return [card for name in found[:limit] if (card := self.by_name(name))]

    def all(self) -> Iterator[Card]:
        """Every printed card, in the user's words where it is reworded."""
        own = self._own()
        built_in = (card for card in self._pool.values() if self._printed_by_passcode(card.passcode) is card)
        return (self._as_worded(card, own) for card in chain(self._store.cards(), built_in))

    def names(self) -> dict[str, str]:
        """Every card's, to its folded form."""
        others = (*self._pool.values(), *self.custom_cards())
        return self._store.names() | {card.name: names.folded(card.name) for card in others}
