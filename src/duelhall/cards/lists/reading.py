"""Reading a list, whichever format it is in, as a deck or as a Horde."""

import re
from dataclasses import dataclass

import chardet

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import addresses, carrying, codes, duelingbook, legality, markup, typed
from duelhall.cards.lists.finding import find_cards
from duelhall.cards.lists.listing import MOST_BYTES, Listing, Problem, Section, check_size, problem_at, tidy
from duelhall.errors import DuelhallError

_EXPECTED = "Duelhall reads .ydk files, ydke:// links, Omega codes, DuelingBook XML, CSV and typed lists."
_NEEDS_STORE = Problem(
    "warning", "This list has cards that are not built in. They need the card store, a one-time download."
)
_STORE_IS_BEHIND = Problem(
    "warning", "The card store lacks some names and passcodes. Start Duelhall online, or run `duelhall cards update`."
)
_FEWEST_BARE_NAMES = 5
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp932", "cp949", "cp950", "gb18030"),  # Windows' own, for each language that cards are printed in.
)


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
    is_short = any(problem.kind == "unknown" and problem.copies for problem in problems)
    if is_short and not catalog.stored:
        # Warnings about the few cards that were found would only mislead.
        return Reading(deck, [_NEEDS_STORE, *problems], needs_store=True)
    return Reading(deck, problems + [_STORE_IS_BEHIND] * (is_short and bool(catalog.owed)) + warnings)


def read_listing(data: bytes | str, catalog: Catalog, what: str = "deck") -> Listing:
    writings, text = carrying.take(as_text(data, what))
    catalog = catalog.lent(writings)
    # A comment in a .ydk may hold a link to some other version of the deck.
    uncommented = re.sub(r"(?m)^#.*", "", text)
    listing = (
        duelingbook.read_xml(uncommented)
        or addresses.read_link(uncommented if uncommented.strip() else text)
        or codes.read_omega(uncommented)
        or typed.read_typed(text, catalog)
    )
    listing.writings = writings
    check_size(sum(max(entry.copies, 1) for entry in listing.entries))
    if addresses.is_address(text) and not any(entry.line is None for entry in listing.entries):
        advice = f"Export the {what} from that site, as a .ydk file or a ydke:// link."
        raise DuelhallError(f"This address names a page, and holds no cards. {advice}")
    if not _lists_cards(listing, catalog):
        cause = f" {listing.problems[0].message}" if listing.problems else ""
        raise DuelhallError(f"This is not a {what}: no cards were found in it.{cause} {_EXPECTED}")
    return listing


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    encoding = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    return data.decode(encoding, errors="replace") if encoding else None


def as_text(data: bytes | str, what: str) -> str:
    if len(data) > MOST_BYTES:
        raise DuelhallError(f"This is too large to be a {what}: the limit is {MOST_BYTES // 10**6} MB.")
    text = decode(markup.with_comments_in_ascii(data)) if isinstance(data, bytes) else data
    if text is None or re.search("[\0\ud800-\udfff]", text):
        raise DuelhallError(f"This is not a {what}: it is not plain text. {_EXPECTED}")
    if not text.strip():
        raise DuelhallError(f"This is not a {what}: it is empty.")
    return addresses.as_sent("\n".join(text.splitlines()))


def _lists_cards(listing: Listing, catalog: Catalog) -> bool:
    if any(entry.count or entry.passcode or catalog.by_name(entry.name) for entry in listing.entries):
        return True
    # With no store, a column of bare names cannot be checked, and gets the benefit of the doubt.
    short = [entry for entry in listing.entries if re.fullmatch(r"[^{}<=]{1,70}", entry.name)]
    return not catalog.stored and len(listing.entries) == len(short) >= _FEWEST_BARE_NAMES
