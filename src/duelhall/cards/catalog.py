"""Every card that the program knows: the card store, over the built-in pool."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from duelhall.cards import builtin, names, passcodes
from duelhall.cards.card import Card
from duelhall.cards.store import Store
from duelhall.home import data_folder

_NEAR_ENOUGH = 60
"""Out of 100. Below this, a suggestion is noise."""


class Catalog:
    """Safe to share between threads. It sees each import as soon as that is done."""

    def __init__(self, store: Store, pool: Iterable[Card]) -> None:
        self._store = store
        self._pool = {card.passcode: card for card in pool}
        self._pool_by_letters: dict[str, list[Card]] = defaultdict(list)
        for card in self._pool.values():
            self._pool_by_letters[names.letters(card.name)].append(card)

    @classmethod
    def open(cls, folder: Path | None = None) -> "Catalog":
        """Works where there is no store yet, and creates nothing."""
        return cls(Store(folder or data_folder()), builtin.pool())

    @property
    def stored(self) -> int:
        """How many cards the store holds."""
        return self._store.count()

    def by_passcode(self, passcode: int) -> Card | None:
        """Another artwork's or printing's passcode gives the card under its main one."""
        if not 0 <= passcode <= passcodes.LARGEST:
            return None
        if card := self._store.card(passcode):
            return card
        main = self._store.main_passcode(passcode)
        if main is not None and (card := self._store.card(main) or self._pool.get(main)):
            return card
        return self._pool.get(passcode)

    def by_name(self, name: str) -> Card | None:
        """The exact name first; then whatever its case, quotes and dashes; then its letters, if they fit one card."""
        letters = names.letters(name)
        alike = self._store.spelled(letters) + self._pool_by_letters.get(letters, [])
        found = [card for card in alike if card.name == name]
        found = found or [card for card in alike if names.folded(card.name) == names.folded(name)]
        if not found and letters and len({card.name for card in alike}) == 1:
            found = alike
        return found[0] if found else None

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
        typed, known = names.folded(name), self._names()
        scores: dict[str, float] = {}
        # Misspelt words, then words in another order.
        for scorer in (fuzz.ratio, fuzz.token_sort_ratio):
            for _, score, near in process.extract(typed, known, scorer=scorer, limit=limit, score_cutoff=_NEAR_ENOUGH):
                scores[near] = max(score, scores.get(near, 0))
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
            for name, folded in self._names().items()
            if all(word in folded for word in wanted)
        )
        return [card for _, _, name in hits[:limit] if (card := self.by_name(name))]

    def all(self) -> Iterator[Card]:
        yield from self._store.cards()
        for card in self._pool.values():
            if self.by_passcode(card.passcode) is card:
                yield card

    def _names(self) -> dict[str, str]:
        return self._store.names() | {card.name: names.folded(card.name) for card in self._pool.values()}
