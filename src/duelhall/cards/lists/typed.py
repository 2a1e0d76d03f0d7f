"""Lists with cards on lines: `.ydk` files, typed lists and tables. People mix all three, so one reader takes them."""

import re
from dataclasses import dataclass, replace
from functools import cache

from duelhall.cards import names
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import markup, rows
from duelhall.cards.lists.items import Item, Knows, read_item
from duelhall.cards.lists.listing import (
    LONGEST_LINE,
    MOST_CARDS,
    MOST_LINES,
    Entry,
    Listing,
    Section,
    check_size,
    problem_at,
    tidy,
)
from duelhall.errors import DuelhallError

_SEPARATOR = re.compile(r" [·•|/+] |[,;](?= |$)|[;\t]|,(?=\d{1,4}x? )| [·•|]$")
_COUNTED = re.compile(r"(?i)x?\d{1,4} ?[x×]? \S.*|.+ [x×] ?\d{1,4}\.?|\d{4,12}")
_LONE_COUNT = re.compile(r"\d{1,3}x?")
_THOUSANDS = re.compile(r"(\d{1,2})[,. ](\d{3} ?[x×]? (.+))")
_ORDINAL = re.compile(r"(\d{1,4})[.)] ")
_YDK_LINE = re.compile(r"\s*(\d{1,12})(?!\d)")
_TITLE_WORD = re.compile(r"(?i)\b(deck|decklist|horde|cube|list)\b")
_TITLE_LABEL = re.compile(r"(?i)(?:deck ?name|deck|name|title) ?: ?(?!x?\d+x?\b)(.+)")
_ONLY_CELL = re.compile(r'"((?:[^"]|"")+)"')


@dataclass(slots=True)
class _Piece:
    """The words of one card, or its item once they are read."""

    line: int
    section: Section
    text: str
    item: Item | None = None
    comment: str = ""
    """The one on the line above or on this line, where EDOPro writes the card's name."""
    set_apart: bool = False
    """Whether a blank line, a heading or a header comes next."""


def read_typed(text: str, catalog: Catalog) -> Listing:
    # Most lines of a large list are bare passcodes, and looking each up as a name would double the work.
    knows = cache(lambda name: not re.fullmatch(r"\d{6,}", name) and catalog.by_name(name) is not None)
    lines = markup.without_ornaments(_lines(text))
    scanner = _Scanner(knows, _is_ydk(lines))
    for number, line in enumerate(_without_numbering(lines), 1):
        scanner.scan(number, line)
        check_size(len(scanner.pieces))
    pieces = [(piece, piece.item or read_item(piece.text, knows)) for piece in scanner.pieces]
    listing = Listing(title=scanner.title)
    pieces = pieces[_take_titles(listing, pieces, knows) :]
    counts_come_after = any(item.counted_after for _, item in pieces)
    for piece, item in pieces:
        if item.fault:
            listing.problems.append(problem_at(piece.line, "unknown", f'"{tidy(item.name)}" {item.fault}.'))
        else:
            if _has_count_for_passcode(piece, item, catalog):
                item = replace(item, count=item.passcode, passcode=None)
            listing.entries.append(_entry(piece, item, counts_come_after, scanner.is_ydk, knows))
    return listing


class _Scanner:
    """Cuts the lines into one piece for each card, following headings and headers."""

    def __init__(self, knows: Knows, is_ydk: bool) -> None:
        self.knows, self.is_ydk = knows, is_ydk
        self.pieces: list[_Piece] = []
        self.title = ""
        self._section: Section = "main"
        self._header: rows.Header | None = None
        self._comment = ""
        self._running_on = False
        """Whether the last line held several cards, and may have been wrapped in the middle of one."""

    def scan(self, number: int, line: str) -> None:
        above, self._comment = self._comment, ""
        was_running_on, self._running_on = self._running_on, False
        text, comment = markup.split_comment(line)
        if not self.pieces and (title := _TITLE_LABEL.fullmatch(text)):
            self.title = title[1]
        elif (header := rows.read_header(text)) and not self._is_card(text):
            self._header = header
            self._set_apart()
        elif (heading := markup.heading(text or line)) and not self._is_card(text):
            self._section = heading.section or self._section
            self._set_apart()
            if re.search(r"[^\W_]", heading.rest):
                self._take(number, heading.rest, "", was_running_on=False)
        elif not re.search(r"[^\W_]", text) or rows.is_furniture(text):
            self._comment = comment
            if not comment:
                self._set_apart()
        else:
            self._take(number, text, comment or above, was_running_on)

    def _set_apart(self) -> None:
        if self.pieces:
            self.pieces[-1].set_apart = True

    def _is_card(self, text: str) -> bool:
        return self.knows(read_item(text, self.knows).name)

    def _take(self, number: int, text: str, comment: str, was_running_on: bool) -> None:
        if (many := _THOUSANDS.fullmatch(text)) and self.knows(many[3]) and not self.knows(many[2]):
            text = many[1] + many[2]
        if row := self._row(text):
            self.pieces.append(_Piece(number, row[1] or self._section, text, row[0], comment))
            return
        parts = self._parts(text)
        wrapped = was_running_on and self._continues(parts[0])
        self._running_on = (wrapped or len(parts) > 1) and not text.endswith((",", ";", "·", "•", "|"))
        if wrapped:
            self.pieces[-1].text += f" {parts.pop(0)}"
        self.pieces += [_Piece(number, self._section, part, comment=comment) for part in parts]

    def _row(self, text: str) -> rows.Row | None:
        if self._header and (row := rows.read_under(self._header, text, self.knows)):
            return row
        if (quoted := _ONLY_CELL.fullmatch(text)) and _COUNTED.fullmatch(quoted[1]):
            return read_item(quoted[1].replace('""', '"'), self.knows), None
        # Names match whatever their punctuation, so "Harpie Lady;3" must be tried as a row before it is as a name.
        several = sum(map(self._is_counted, _SEPARATOR.split(text))) > 1
        row = None if several else rows.read_row(text, self.knows)
        if row and (self.knows(row[0].name) or not self._is_card(text)):
            return row
        start = _YDK_LINE.match(text) if self.is_ydk and not several else None
        if start and not self._is_card(text) and read_item(text, self.knows).passcode is None:
            return Item(passcode=int(start[1])), None  # EDOPro ignores what follows a passcode.
        return None

    def _is_counted(self, part: str) -> bool:
        """The number in "7 Colored Fish" is no count."""
        return bool(_COUNTED.fullmatch(part.strip())) and not self.knows(part.partition(",")[0])

    def _parts(self, text: str) -> list[str]:
        """One for each card. Names hold commas too, so neighbours that make a name are joined again."""
        parts = [part.strip() for part in _SEPARATOR.split(text) if part.strip()]
        check_size(len(parts))
        if len(parts) < 2 or self._is_card(text):
            return [text.rstrip(",;·•| ")]
        cards: list[str] = []
        at = 0
        while at < len(parts):
            runs = (", ".join(parts[at : at + length]) for length in (3, 2, 1))
            length = next((3 - index for index, run in enumerate(runs) if self._is_card(run)), 0)
            part = ", ".join(parts[at : at + (length or 1)])
            is_new = length or _COUNTED.fullmatch(part) or _LONE_COUNT.fullmatch(part)
            if is_new or not cards or self._is_card(cards[-1]):
                cards.append(part)
            else:
                cards[-1] += f", {part}"
            at += length or 1
        return cards

    def _continues(self, part: str) -> bool:
        last = self.pieces[-1].text
        if _LONE_COUNT.fullmatch(last) or part.startswith(("[", "(")) or self._is_card(f"{last} {part}"):
            return True
        return not (_COUNTED.fullmatch(part) or self._is_card(part) or self._is_card(last))


def _lines(text: str) -> list[str]:
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise DuelhallError(f"This list has more than {MOST_LINES:,} lines, which is the limit.")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise DuelhallError(f"Line {number} is longer than {LONGEST_LINE:,} characters, which is the limit.")
    return [names.plain(markup.unmarked(names.unescaped(line))) for line in rows.whole_rows(lines)]


def _is_ydk(lines: list[str]) -> bool:
    said = [line for line in lines if line.strip() and not line.startswith(("#", "!"))]
    return 2 * sum(bool(re.match(r"\s*(\d{5}|\d+\s*$)", line)) for line in said) > len(said)


def _without_numbering(lines: list[str]) -> list[str]:
    """Numbers with a full stop that run 1, 2, 3 down the page number the lines. Any others are counts."""
    numbers = [int(found[1]) for line in lines if (found := _ORDINAL.match(line))]
    if all(number in (1, before + 1) for before, number in zip([0, *numbers], numbers, strict=False)):
        return [line[found.end() :] if (found := _ORDINAL.match(line)) else line for line in lines]
    return lines


def _take_titles(listing: Listing, pieces: list[tuple[_Piece, Item]], knows: Knows) -> int:
    """How many pieces at the top are a title and not cards. The first becomes the listing's title."""

    def is_bare(item: Item) -> bool:
        return item.count is None and item.passcode is None

    bare = next((index for index, (_, item) in enumerate(pieces) if not is_bare(item)), len(pieces))
    others_are_counted = bare < len(pieces) and 2 * sum(is_bare(item) for _, item in pieces[bare:]) < len(pieces) - bare
    taken = 0
    for piece, item in pieces[: min(bare, len(pieces) - 1, 5)]:
        set_apart = any(later.set_apart for later, _ in pieces[taken : min(bare, 5)])
        if knows(item.name):
            # Decks are often named after a card.
            if taken or not (others_are_counted and piece.set_apart and bare == 1):
                break
            told = f'"{tidy(item.name)}" was read as the title. If it is a card, write a count before it.'
            listing.problems.append(problem_at(piece.line, "skipped", told))
        elif not (_TITLE_WORD.search(item.name) or piece.set_apart or others_are_counted) or item.fault:
            break
        elif not (_TITLE_WORD.search(item.name) or (set_apart and others_are_counted)):
            # It may as well be a misspelt card.
            told = f'"{tidy(item.name)}" is no card, and was read as a title.'
            listing.problems.append(problem_at(piece.line, "skipped", told))
        listing.title = listing.title or item.name.strip(" :=*-")
        taken += 1
    return taken


def _has_count_for_passcode(piece: _Piece, item: Item, catalog: Catalog) -> bool:
    """A Horde may have 1000 of a card, and a few cards have a passcode as short as that."""
    if item.count is not None or item.labelled or not item.name or item.name == piece.text:
        return False
    if not item.passcode or item.passcode >= 10 * MOST_CARDS or f"0{item.passcode}" in piece.text:
        return False
    numbered, named = catalog.by_passcode(item.passcode), catalog.by_name(item.name)
    if item.passcode > MOST_CARDS:
        return bool(named and not numbered)
    return not numbered or bool(named and named.name != numbered.name)


def _entry(piece: _Piece, item: Item, counts_come_after: bool, is_ydk: bool, knows: Knows) -> Entry:
    doubt = item.doubt
    if item.or_counted and counts_come_after:
        doubt = f'"{tidy(item.name)}" is also the name of a card. Write x1 after it if you meant that one.'
        item = item.or_counted
    if item.passcode is not None and item.name == piece.text:  # There is a card named "7".
        item = replace(item, name="") if is_ydk else replace(item, passcode=None)
    name = item.name or (piece.comment if knows(piece.comment) else "")
    return Entry(piece.line, piece.section, item.count, item.passcode, name, doubt)
