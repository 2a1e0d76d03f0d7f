"""Reading a list, whichever format it is in, as a deck or as a Horde."""

import re
from dataclasses import dataclass

from charset_normalizer import from_bytes

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import carrying, codes, duelingbook, legality, typed
from duelhall.cards.lists.finding import find_cards
from duelhall.cards.lists.listing import MOST_BYTES, Listing, Problem, Section, check_size, problem_at, tidy
from duelhall.errors import DuelhallError

_EXPECTED = "Duelhall reads .ydk files, ydke:// links, Omega codes, DuelingBook XML, CSV and typed lists."
_NEEDS_STORE = Problem(
    "warning", "This list has cards that are not built in. They need the card store, a one-time download."
)
_FEWEST_BARE_NAMES = 5


@dataclass(frozen=True, slots=True)
class Reading:
    deck: Deck
    """The cards that were found."""
    problems: list[Problem]
    needs_store: bool = False
    """Whether cards are missing and the card store is empty, so that a download is the thing to offer."""


def read_deck(data: bytes | str, catalog: Catalog, name: str = "") -> Reading:
    """Without a name, the deck takes the list's own title. Raises DuelhallError if this is no deck at all."""
    return as_deck(read_listing(data, catalog), catalog, name)


def read_horde(data: bytes | str, catalog: Catalog, name: str = "") -> Reading:
    """One pile, in `deck.main`, of every card that is listed."""
    return as_horde(read_listing(data, catalog), catalog, name)


def name_from_file(file_name: str) -> str:
    """Without its extension, or the two that Windows gives it."""
    return re.sub(r"(?i)(\.(ydke?|horde|de(c|k|ck)|te?xt|xml|[ct]sv|md|json|docx?|rtf|xlsx?|bak))+$", "", file_name)


def as_deck(listing: Listing, catalog: Catalog, name: str) -> Reading:
    found, problems = find_cards(listing, catalog)
    piles: dict[Section, list[Card]] = {"main": [], "extra": [], "side": []}
    for entry, card in found:
        section: Section = "side" if entry.section == "side" else "extra" if card.in_extra_deck else "main"
        piles[section] += [card] * entry.copies
        if (entry.section, section) == ("extra", "main"):
            message = f"{card.name} is no Extra Deck monster, and was put in the Main Deck."
            problems.append(problem_at(entry.line, "warning", message))
    deck = Deck(tidy(name or listing.title) or "Deck", *map(tuple, piles.values()))
    return as_reading(deck, problems, legality.deck_warnings(deck), catalog)


def as_horde(listing: Listing, catalog: Catalog, name: str) -> Reading:
    found, problems = find_cards(listing, catalog)
    pile = tuple(card for entry, card in found for _ in range(entry.copies))
    horde = Deck(tidy(name or listing.title) or "Horde", pile)
    return as_reading(horde, problems, legality.horde_warnings(horde), catalog)


def as_reading(deck: Deck, problems: list[Problem], warnings: list[Problem], catalog: Catalog) -> Reading:
    problems = sorted(problems, key=lambda problem: problem.line or 0)
    if any(problem.kind == "unknown" and problem.copies for problem in problems) and not catalog.stored:
        # Warnings about the few cards that were found would only mislead.
        return Reading(deck, [_NEEDS_STORE, *problems], needs_store=True)
    return Reading(deck, problems + warnings)


def read_listing(data: bytes | str, catalog: Catalog, what: str = "deck") -> Listing:
    writings, text = carrying.take(as_text(data, what))
    catalog = catalog.lent(writings)
    # A comment in a .ydk may hold a link to some other version of the deck.
    uncommented = re.sub(r"(?m)^#.*", "", text)
    listing = (
        duelingbook.read_xml(uncommented)
        or codes.read_link(uncommented if uncommented.strip() else text)
        or codes.read_omega(uncommented)
        or typed.read_typed(text, lambda name: catalog.by_name(name) is not None)
    )
    listing.writings = writings
    check_size(sum(max(entry.copies, 1) for entry in listing.entries))
    if not _lists_cards(listing, catalog):
        cause = f" {listing.problems[0].message}" if listing.problems else ""
        raise DuelhallError(f"This is not a {what}: no cards were found in it.{cause} {_EXPECTED}")
    return listing


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]).best()
    return None if best is None else str(best)


def as_text(data: bytes | str, what: str) -> str:
    if len(data) > MOST_BYTES:
        raise DuelhallError(f"This is too large to be a {what}: the limit is {MOST_BYTES // 10**6} MB.")
    text = decode(data) if isinstance(data, bytes) else data
    if text is None or re.search("[\0\ud800-\udfff]", text):
        raise DuelhallError(f"This is not a {what}: it is not plain text. {_EXPECTED}")
    if not text.strip():
        raise DuelhallError(f"This is not a {what}: it is empty.")
    return "\n".join(text.splitlines())


def _lists_cards(listing: Listing, catalog: Catalog) -> bool:
    if any(entry.count or entry.passcode or catalog.by_name(entry.name) for entry in listing.entries):
        return True
    # With no store, a column of bare names cannot be checked, and gets the benefit of the doubt.
    short = [entry for entry in listing.entries if re.fullmatch(r"[^{}<=]{1,70}", entry.name)]
    return not catalog.stored and len(listing.entries) == len(short) >= _FEWEST_BARE_NAMES
