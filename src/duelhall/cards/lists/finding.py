"""From what a list says to the cards that its author meant. Whatever is not found as written is reported."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from duelhall.cards import custom, passcodes
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Design
from duelhall.cards.lists.listing import Entry, Listing, Problem, ProblemKind, problem_at, tidy

_MOST_SEARCHES = 60
"""Looking for near misses is slow, and a list with more unknown cards than this has some other trouble."""
_NEIGHBOURS = 10
"""Simulators number a card's other artworks, its old text and its Tokens upwards from its passcode."""
_SHORTEST_START = 4
_EXCEPT_TOKENS = re.compile(r"(?:non-|(?:except|other than|not) (?:a )?)Token")
BLANKS = ("", "none", "null", "undefined")


@dataclass(frozen=True, slots=True)
class _Finding:
    card: Card | None
    kind: ProblemKind | None = None
    message: str = ""
    nearest: tuple[str, ...] = ()


def find_cards(listing: Listing, catalog: Catalog) -> tuple[list[tuple[Entry, Card]], list[Problem]]:
    """Each entry that is a card, in order, and one problem for all the copies of each that is in doubt."""
    entries, lent = listing.entries, catalog.lent(listing.writings)
    alike: dict[tuple[int | None, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[entry.passcode, entry.name].append(entry)
    finder = _Finder(lent)
    findings = {written: finder.find(*written) for written in alike}
    problems = [_problem(found, found.kind, alike[written]) for written, found in findings.items() if found.kind]
    cards = [(entry, card) for entry in entries if (card := findings[entry.passcode, entry.name].card)]
    for entry, card in cards:
        if entry.doubt:
            problems.append(problem_at(entry.line, "guessed", f"read as {entry.copies} {card.name}, but {entry.doubt}"))
        elif entry.count == 0:
            problems.append(problem_at(entry.line, "skipped", f"{card.name} has a count of 0, and was left out."))
    return cards, [*listing.problems, *problems, *_about_what_is_carried(listing, cards, catalog)]


def _about_what_is_carried(listing: Listing, cards: list[tuple[Entry, Card]], catalog: Catalog) -> Iterator[Problem]:
    for card in dict.fromkeys(card for _, card in cards if card.origin == "reworded"):
        if card != catalog.by_passcode(card.passcode):
            yield Problem("warning", f"{card.name} is reworded in this list, and plays by those words.")
    for writing in listing.writings:
        if isinstance(writing, Design) and catalog.printed_named(writing.name):
            name = custom.set_apart(custom.forged(writing)).name
            yield Problem("warning", f'A custom card has the name of a printed one, so here it is "{name}".')


def _problem(finding: _Finding, kind: ProblemKind, entries: list[Entry]) -> Problem:
    first, copies = entries[0], sum(entry.copies for entry in entries)
    message = finding.message + (f" ({copies} copies)." if copies > 1 else ".")
    if kind == "unknown" and all(entry.section == "side" and entry.passcode and not entry.name for entry in entries):
        # Simulators keep a deck's cover, and other numbers of their own, there.
        kind, message = "skipped", f"{message} It was left out of the Side Deck."
    if finding.nearest:
        message += " Nearest: " + "; ".join(finding.nearest) + "."
    lines = list(dict.fromkeys(str(entry.line) for entry in entries))
    if first.line is None:
        place = f"{first.section.title()} Deck"
    else:
        place = f"Line {lines[0]}" if len(lines) == 1 else f"Lines {', '.join(lines[:6])}{'…' if lines[6:] else ''}"
    return Problem(kind, f"{place}: {message}", first.line, finding.nearest, copies)


class _Finder:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        # With few cards known, the only one that is close is seldom the one that was meant.
        self._may_guess = catalog.stored > 0
        self._searches = 0

    def find(self, passcode: int | None, name: str) -> _Finding:
        finding = self._as_written(passcode, name) or self._near_miss(passcode, name)
        if finding.card and "token" in finding.card.kinds:
            return _Finding(None, "skipped", f"{finding.card.name} is a Token, and was left out")
        return finding

    def _as_written(self, passcode: int | None, name: str) -> _Finding | None:
        named = self._catalog.by_name(name) if name else None
        if not passcode:
            if not named and name.lower() in BLANKS:
                return _Finding(None, "skipped", f'"{name or 0}" stands where a card should, and was left out')
            return _Finding(named) if named else None
        if card := self._catalog.by_passcode(passcode):
            if named and named.name != card.name:
                message = f"{passcode} is {card.name}, not {named.name}; the passcode was followed"
                return _Finding(card, "guessed", message)
            return _Finding(card)
        if passcodes.is_custom(passcode):
            # Never by its name, which may be another card's here.
            lacking = "is a custom card's number, and the list lacks its text: ask for all that Duelhall shared"
            return _Finding(None, "unknown", f"{passcode} {lacking}")
        if named:
            return _Finding(named, "guessed", f"no card has the passcode {passcode}, so the name {named.name} was used")
        return None

    def _near_miss(self, passcode: int | None, name: str) -> _Finding:
        self._searches += 1
        searching = self._searches <= _MOST_SEARCHES
        if not passcode:
            unknown = _Finding(None, "unknown", f'no card is named "{tidy(name)}"')
            return self._near_name(tidy(name), unknown) if searching else unknown
        unknown = _Finding(None, "unknown", f"no card has the passcode {passcode}")
        if name:
            unknown = replace(unknown, message=f'{unknown.message} or the name "{tidy(name)}"')
            return replace(unknown, nearest=tuple(self._catalog.nearest(tidy(name)))) if searching else unknown
        return self._near_passcode(passcode, unknown) if searching and self._may_guess else unknown

    def _near_name(self, name: str, unknown: _Finding) -> _Finding:
        longer = self._catalog.completions(name) if self._may_guess and len(name) >= _SHORTEST_START else []
        if len(longer) == 1:
            return _Finding(self._catalog.by_name(longer[0]), "guessed", f'"{name}" was read as short for {longer[0]}')
        return replace(unknown, nearest=tuple(self._catalog.nearest(name)))

    def _near_passcode(self, passcode: int, unknown: _Finding) -> _Finding:
        if not passcodes.is_printed(passcode):
            why = "a simulator's own number for an unreleased, anime or old-text card; write the card's name instead"
            return replace(unknown, message=f"{unknown.message}, which is {why}")
        below = (self._catalog.by_passcode(passcode - step) for step in range(1, _NEIGHBOURS + 1))
        if card := next(filter(None, below), None):
            if "Token" in _EXCEPT_TOKENS.sub("", card.text + card.pendulum_text):
                message = f"{passcode} seems to be a Token made by {card.name}, and was left out"
                return _Finding(None, "skipped", message)
            return _Finding(card, "guessed", f"{passcode} was read as another printing of {card.name}")
        # By chance alone, about 1 number in 100 is one slip from some card; but 1 in 3 is two slips from one.
        if len(close := self._catalog.near_passcode(passcode, slips=1)) == 1:
            meant = f"it was read as a slip for {close[0].passcode}, {close[0].name}"
            return _Finding(close[0], "guessed", f"{unknown.message}; {meant}")
        return replace(unknown, nearest=tuple(card.name for card in self._catalog.near_passcode(passcode, 2)[:3]))
