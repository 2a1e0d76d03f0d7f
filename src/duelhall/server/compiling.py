"""Compiling many cards in the background. The scripts are kept, so a page that wants one later need not wait."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from duelhall.cache import cache_folder
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.shelf import Shelf
from duelhall.errors import DuelhallError
from duelhall.server import background
from duelhall.server.hall_messages import AssistedCount
from duelhall.text import compile_card

_MOST_COUNTS = 3
_REPORT_SECONDS = 0.25


class CompilingAhead:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._job: background.Job[None] | None = None

    def start(self) -> None:
        """As the server starts, and again when the store has new cards."""
        self.stop()
        if cache_folder():
            self._job = background.start(partial(compile_all, self._home))

    def stop(self) -> None:
        if self._job:
            self._job.stop()


def compile_all(home: Path) -> None:
    for card in _likeliest_first(home):
        compile_card(card)


def _likeliest_first(home: Path) -> Iterator[Card]:
    catalog, shelf = Catalog.open(home), Shelf(home)
    yield from builtin.pool()
    for saved in sorted(shelf.list(), key=lambda it: it.main):
        with suppress(DuelhallError):
            yield from shelf.load(saved.id, catalog).deck.cards
    yield from catalog.all()


class AssistedCounts:
    """Of the last few cubes that were asked about."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._counts: dict[tuple[Card, ...], tuple[background.Job[None], list[AssistedCount]]] = {}

    def so_far(self, cards: tuple[Card, ...]) -> AssistedCount:
        """The first asking starts the count."""
        with self._turn:
            job, heard = self._counts.pop(cards) if cards in self._counts else self._start(cards)
            if job.state == "failed":
                raise DuelhallError(job.problem)
            self._counts[cards] = job, heard
            if len(self._counts) > _MOST_COUNTS:
                self._counts.pop(next(iter(self._counts)))[0].stop()
            return heard[-1]

    def _start(self, cards: Sequence[Card]) -> tuple[background.Job[None], list[AssistedCount]]:
        heard = [AssistedCount(0, 0, len(cards))]
        return background.start(partial(_count, cards), heard.append), heard


def _count(cards: Sequence[Card], report: Callable[[AssistedCount], None]) -> None:
    assisted, reported = 0, time.monotonic()
    for read, card in enumerate(cards, 1):
        assisted += not compile_card(card).automatic
        if read == len(cards) or time.monotonic() > reported + _REPORT_SECONDS:
            report(AssistedCount(assisted, read, len(cards)))
            reported = time.monotonic()
