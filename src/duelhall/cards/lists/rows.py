"""Lines of a table: cells parted by tabs, semicolons, commas or bars, with or without a header."""

import csv
import re
from dataclasses import dataclass

from duelhall.cards import names
from duelhall.cards.lists import markup
from duelhall.cards.lists.items import Item, Knows, read_item
from duelhall.cards.lists.listing import LONGEST_LINE, MOST_CARDS, Section, tidy

_DELIMITERS = "\t;|,"
_WIDEST = 100
_TALLEST_CELL = 30
_CELL_OPENS = re.compile(r'(?:^|[\t;,])"(?:[^"]|"")*+$')
_CELL_CLOSES = re.compile(r'(?:[^"]|"")*+"(?:[\t;,]|$)')
_FURNITURE = re.compile(r'sep=.|[\t;,"|]*(?:grand |sub)?total:?[\t;,"|][\d\s;,."|]*', re.IGNORECASE)
_HEADERS = {
    "name": r"(card|english)?(name|title)|cards?",
    "count": r"(card)?(q|qty|quantity|count|copies|amount)|number|n|x",
    "passcode": r"(card)?(id|passcode|password)|code",
    "section": r"section|deck|board|zone|location|part|pile",
}
_COUNT = re.compile(r"[x×]?(\d{1,3})(?:[.,]0{1,2})?[x×]?", re.IGNORECASE)
_LABELLED_COUNT = re.compile(r"[x×]?(\d{1,5})(?:[.,]0{1,2})?[x×]?", re.IGNORECASE)
_THOUSANDS = re.compile(r"^([1-9]\d?)[,. ](\d{3})$")
_PASSCODE = re.compile(r"'?(\d{1,12})(?:[.,]0+)?")

Row = tuple[Item, Section | None]


@dataclass(frozen=True, slots=True)
class Header:
    delimiter: str
    columns: dict[str, int]
    width: int


def read_header(line: str) -> Header | None:
    for delimiter in _DELIMITERS:
        cells = _cells(line, delimiter) if 0 < line.count(delimiter) < _WIDEST else []
        if any(map(str.isdigit, cells)):
            continue
        columns: dict[str, int] = {}
        for index, letters in enumerate(map(names.letters, cells)):
            for role, pattern in _HEADERS.items():
                if re.fullmatch(pattern, letters):
                    columns.setdefault(role, index)
        if len(cells) > 1 and columns.keys() & {"name", "passcode"}:
            return Header(delimiter, columns, len(cells))
    return None


def is_furniture(line: str) -> bool:
    """The header of a table with one column, a row of totals, or Excel's note of the delimiter."""
    is_header = re.fullmatch(f"{_HEADERS['name']}|{_HEADERS['passcode']}", names.letters(line))
    return bool(is_header or _FURNITURE.fullmatch(line))


def whole_rows(lines: list[str]) -> list[str]:
    """A quoted cell that runs over several lines is brought on to its first, and the others are left blank."""
    rows, above = list(lines), ""
    for first, line in enumerate(rows):
        if line.count('"') % 2 and _CELL_OPENS.search(line):
            ahead = range(first + 1, min(first + _TALLEST_CELL, len(rows)))
            last = next((at for at in ahead if rows[at].count('"') % 2), None)
            if last is not None and _CELL_CLOSES.match(rows[last]):
                row = " ".join(rows[first : last + 1])
                neighbours = (above, *lines[last + 1 : last + 2])
                if len(row) <= LONGEST_LINE and any(_are_as_wide(row, other) for other in neighbours):
                    rows[first : last + 1] = [row] + [""] * (last - first)
        if any(delimiter in rows[first] for delimiter in _DELIMITERS):
            above = rows[first]
    return rows


def _are_as_wide(row: str, other: str) -> bool:
    return any(1 < len(_cells(row, delimiter)) == len(_cells(other, delimiter)) for delimiter in _DELIMITERS)


def read_under(header: Header, line: str, knows: Knows) -> Row | None:
    """None if the line does not fit the header."""
    # A spreadsheet that expected another delimiter pads each line with its own.
    cells = _cells(line.rstrip("\t;".replace(header.delimiter, "")), header.delimiter)
    if len(cells) < 2 or any(cells[header.width :]):
        return None
    cell = {role: cells[index] for role, index in header.columns.items() if index < len(cells)}
    name, written = cell.get("name", ""), cell.get("count", "")
    count, passcode = _LABELLED_COUNT.fullmatch(written), _PASSCODE.fullmatch(cell.get("passcode", ""))
    if written and not count:
        return Item(name=name or line, fault=f'has "{tidy(written)}" for its count, which is no whole number'), None
    if not name and not passcode:
        return None
    item = Item(name=name) if count or knows(name) or not name else read_item(name, knows)
    number = int(passcode[1]) if passcode else item.passcode
    # An "id" beside a name may be no more than the number of the row.
    if number is not None and number < 1000 and knows(item.name):
        number = None
    doubt = "its count is empty." if "count" in header.columns and not count and item.count is None else ""
    copies = int(count[1]) if count else item.count
    return Item(copies, number, item.name, labelled=bool(passcode), doubt=doubt), _section(cell.get("section", ""))


def read_row(line: str, knows: Knows) -> Row | None:
    """Tells the cells apart by what they hold. None if the line is no row, or holds several cards."""
    for delimiter in _DELIMITERS:
        cells = _cells(line, delimiter) if delimiter in line else []
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 < len(cells) and delimiter not in filled[0] and (row := read_row(filled[0], knows)):
            return row  # A spreadsheet took the whole row for one cell, and padded it.
        if 1 < len(cells) <= _WIDEST and (row := _row(filled, delimiter, knows)):
            return row
    return None


def _row(cells: list[str], delimiter: str, knows: Knows) -> Row | None:
    section = next(filter(None, map(_section, cells)), None)
    numbers = [cell for cell in cells if _PASSCODE.fullmatch(cell) or _COUNT.fullmatch(cell)]
    words = [cell for cell in cells if cell not in numbers and not _section(cell)]
    if len(numbers) + len(words) == 1:
        return read_item((numbers + words)[0], knows), section
    counts = [int(found[1]) for cell in numbers if (found := _COUNT.fullmatch(cell))]
    passcodes = [
        int(found[1]) for cell in numbers if not _COUNT.fullmatch(cell) and (found := _PASSCODE.fullmatch(cell))
    ]
    if not counts and len(passcodes) == 2 and min(passcodes) <= MOST_CARDS < max(passcodes):
        counts, passcodes = [min(passcodes)], [max(passcodes)]
    if not (numbers or section) or len(passcodes) > 1:
        return None
    # A name's own commas may have been left unquoted.
    joined = [", ".join(words[:end]) for end in range(min(len(words), 4), 0, -1)]
    name = next(filter(knows, joined + words), words[0] if words else "")
    if not passcodes and len(counts) > 1 and counts[0] >= 100:  # A few passcodes are as short as a count.
        passcodes.append(counts.pop(0))
    if len(set(counts)) > 1:
        return Item(
            name=delimiter.join(cells), fault="has several numbers; add a header to say which is the count"
        ), None
    if sum(map(knows, words)) > 1 and name in words:
        return None
    item = Item(name=name) if counts or knows(name) or not name else read_item(name, knows)
    return Item(counts[0] if counts else item.count, passcodes[0] if passcodes else item.passcode, item.name), section


def _section(cell: str) -> Section | None:
    found = markup.heading(cell)
    return found.section if found and not found.rest else None


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]
    return [_THOUSANDS.sub(r"\1\2", cell.strip()) for cell in cells]
