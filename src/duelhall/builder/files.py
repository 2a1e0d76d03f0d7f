"""Sheets as files. A Horde file is a typed list, with its version, name and settings in comment lines."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from duelhall.builder import links
from duelhall.builder.sheet import TITLES, ListUse, Sheet, SheetLine, changed
from duelhall.cards import names
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Rewording, writing_of
from duelhall.cards.lists import Problem, carrying, markup
from duelhall.cards.lists.finding import BLANKS, find_cards
from duelhall.cards.lists.listing import Entry, Listing, tidy
from duelhall.cards.lists.reading import as_reading, as_text, read_listing
from duelhall.cards.passcodes import LARGEST, is_custom
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings

VERSION = 1
SUFFIX = ".horde"

_MISLEADING = re.compile(r"<(?=\?xml|deck)|(?<=ydke):|(?<=duelhall):|#(?=/builder)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_COMMENT = re.compile(r"\W*?#\s*(duelhall\s+horde|name|set)(?:\s*:\s*|\s+|$)(.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class SheetReading:
    sheet: Sheet
    problems: list[Problem]
    needs_store: bool = False
    has_settings: bool = False
    """Whether it is a Horde's file or link, which says how it is played even where all is as usual."""


def write_sheet(sheet: Sheet) -> str:
    sheet.check()
    rows = []
    if sheet.use == "horde":
        settings = changed(Settings.parse(sheet.settings))
        rows += [f"#duelhall horde {VERSION}", f"#name {_MISLEADING.sub(' ', sheet.title)}"]
        rows += [f"#set {key}={' '.join(str(value).split())}" for key, value in settings.items()]
    rows += [_row(line) for line in sheet.lines if not line.side]
    if side := [_row(line) for line in sheet.lines if line.side]:
        rows += ["Side Deck:", *side]
    return "\n".join([*rows, *carrying.as_comments(carrying.code_of(sheet.writings))]) + "\n"


def _row(line: SheetLine) -> str:
    """The passcode finds a card that is renamed, and the name one that is renumbered."""
    name, passcode = _harmless(line.name), f"{line.passcode:08}"
    if is_custom(line.passcode):
        # Its name may be anything, a link or a heading too.
        return f"{line.copies}x {passcode} # custom: {' '.join(_WORD.findall(name))}"
    return f"{line.copies}x " + (f"{name} ({passcode})" if name and line.passcode else name or passcode)


def _harmless(name: str) -> str:
    """An unknown card's name may be anything, and must not change how the other lines are read."""
    name = _MISLEADING.sub(" ", tidy(name))
    return name.replace('"', "") if name.count('"') % 2 else name


def read_sheet(data: bytes | str, catalog: Catalog, use: ListUse, name: str = "") -> SheetReading:
    """Any deck format, a Horde file or a Horde link. `name` is for a list that has none of its own."""
    text = as_text(data, TITLES[use])
    settings: dict[str, Value] | None
    if linked := links.read_link(text):
        entries = [Entry(None, "main", it.copies, it.passcode or None, it.name) for it in linked.lines]
        listing, title, settings = Listing(entries, writings=linked.writings), linked.name, linked.settings
    else:
        title, settings, rest = _read_comments(text)
        listing = read_listing(rest, catalog, TITLES[use])
    found, problems = find_cards(listing, catalog)
    cards = {id(entry): card for entry, card in found}
    rewordings = {it.passcode: it for it in listing.writings if isinstance(it, Rewording)}
    copies: Counter[SheetLine] = Counter()
    for entry in listing.entries:
        side = use == "deck" and entry.section == "side"
        if card := cards.get(id(entry)):
            writing = writing_of(card) if card.origin == "custom" else rewordings.get(card.passcode)
            copies[SheetLine(card.passcode, card.name, 1, side, writing)] += entry.copies
        elif _is_missing(entry, catalog):
            passcode = entry.passcode or 0
            copies[SheetLine(passcode, tidy(entry.name), 1, side, rewordings.get(passcode))] += entry.copies
    lines = [replace(line, copies=1 if use == "cube" else count) for line, count in copies.items() if count]
    sheet = Sheet(use, tidy(title or name or listing.title), lines, (settings or {}) if use == "horde" else {})
    if repeats := copies.total() - sheet.size:
        problems.append(Problem("skipped", f"A cube has one copy of each card: {repeats:,} more were left out."))
    reading = as_reading(sheet.deck(catalog), problems, [], catalog)
    return SheetReading(sheet, reading.problems, reading.needs_store, use == "horde" and settings is not None)


def _is_missing(entry: Entry, catalog: Catalog) -> bool:
    """An unknown card is kept for the day that it is known. A Token or a blank is not."""
    if entry.passcode:
        return entry.passcode <= LARGEST and not catalog.by_passcode(entry.passcode)
    return entry.name.lower() not in BLANKS and not catalog.by_name(entry.name)


def _read_comments(text: str) -> tuple[str, dict[str, Value] | None, str]:
    """The name, the settings if it is a Horde file, and the text with their lines left blank."""
    name, rows = "", text.split("\n")
    given: dict[str, str] = {}
    comments = {index: found for index, row in enumerate(rows) if (found := _comment(row))}
    is_ours = any(found[1].lower().startswith("duelhall") for found in comments.values())
    for index, found in comments.items():
        word, rest = found[1].lower(), found[2].strip()
        if not is_ours and not (word == "set" and "=" in rest):
            continue
        rows[index] = ""
        try:
            if word == "name":
                name = rest
            elif word == "set":
                given.update([read_setting(names.plain(markup.split_comment(rest)[0]))])
                Settings.parse(given)
            else:
                _check_version(markup.split_comment(rest)[0].strip())
        except DuelhallError as error:
            raise DuelhallError(f"Line {index + 1}: {error}") from error
    if is_ours and not any(map(str.strip, rows)):
        raise DuelhallError("This Horde is empty: its file lists no cards.")
    return name, changed(Settings.parse(given)) if is_ours or given else None, "\n".join(rows)


def _comment(row: str) -> re.Match[str] | None:
    return _COMMENT.fullmatch(markup.unmarked(row).rstrip("\t;,")) if "#" in row else None


def read_setting(written: str) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    if not equals:
        raise DuelhallError(f"A setting is written KEY=VALUE, such as shields=3, and not {tidy(written)!r}.")
    return key.strip().lower(), value.strip()


def _check_version(written: str) -> None:
    if not re.fullmatch(r"[0-9]{1,6}", written):
        raise DuelhallError(f"A Horde file's version is a number, such as {VERSION}, and not {tidy(written)!r}.")
    if int(written) > VERSION:
        raise DuelhallError(f"This Horde was made by a newer Duelhall (version {written}). Upgrade to open it.")
