"""The parts of a typed line that are not cards: bullets, emphasis, comments and headings."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass

from duelhall.cards.lists.listing import Section

_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\u00ad\x1a]|\x1b\\[[\\d;]*m")
_SPACES = re.compile(r"[^\S\t]+")
_EMPHASIS = re.compile(r"^\s*```\w*\s*$|\*\*|__|^`{1,3}|`{1,3}$|\[/?[biu]\]")
_QUOTED_REMARK = re.compile(r'"([#!](?:[^"]|"")*+)"[\t;,]*')
_BULLET = re.compile(r"^(?:[•·◦▪▫‣⁃●○■□►▶→>\uf0b7] ?|[-*+] |-(?=[^\W_])|\[[ xX]\] |\t)+")
# A # with a digit after it belongs to the name: Flying Kamakiri #1.
# And a spreadsheet's error, such as #N/A, is a cell of a row.
_ERROR = r"(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?)"
_COMMENT = re.compile(rf"^(?:#(?!{_ERROR})|//|--)|[ \t](?:#(?!\d|{_ERROR})|//|-- |<-)|(?<=\d{{5}}) ?--")

_COMMENT_BYTES = re.compile(_COMMENT.pattern.encode())
_MEANT_BYTES = re.compile(rb"(?i)[^\w#]*#\W*name\b|##+ ")
"""A Horde's name, and Markdown's headings."""
_BLANKED = bytes(byte if 32 <= byte < 127 or byte in b"\0\t\r\n" else 32 for byte in range(256))
_ORNAMENTS = ("#pickup", "#case", "#protector", "#field", "#grave", "#stand", "#mate")

_DECKS: dict[Section, str] = {
    "main": "main|hauptdeck|(?:deck|mazo|baraja) principale?|メイン|主(?:卡[组組]|牌組)|메인",
    "extra": "extra|(?:deck|mazo) (?:extra|adicional)|エクストラ|[额額]外(?:卡[组組]|牌組)?|엑스트라",
    "side": "side|deck (?:auxiliar|laterale?)|サイド|副(?:卡[组組]|牌組)|備牌|사이드",
}
_DECK = "(?:{})(?:[ _-]?(?:deck|board|デッキ|덱))?(?: (?:cards|monsters))?".format(
    "|".join(f"(?P<{section}>{words})" for section, words in _DECKS.items())
)
_GROUP = (
    r"(?:(?:normal|effect|ritual|fusion|synchro|xyz|pendulum|link|tuner) ?(?:monster)?s?"
    r"|monsters?|spells?(?: ?(?:/|&|and) ?traps?)?|magics?|(?:hand ?)?traps?|deck(?: ?list)?"
    r"|(?:monster|zauber|fallen)(?:karten)?|monstres|magies|pièges|mostri|magie|trappole|monstruos|mágicas|trampas"
    r"|monstros|magias|armadilhas|(?:モンスター|魔法|罠)(?:カード)?|(?:怪[兽獸]|魔法|陷阱)卡?|몬스터|마법|함정"
    r"|horde|(?:grand |sub)?total|cards)(?: cards?)?"
)
_TALLY = r"(?:[\s:=,;|\"-]*[(\[]?x? ?\d{1,3}(?: ?cards?|[枚张張장])?[)\]]?)?"
_HEADING = re.compile(
    rf"[\s#=~*/\[<(\"|;,-]*(?:\d+x? )?(?:{_DECK}|{_GROUP})(?:{_TALLY}[\s#=~*\]>):\"|;,-]*$|{_TALLY} ?:(?P<rest>.*))",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Heading:
    section: Section | None
    """None for one such as "Spells", which groups cards within a Deck."""
    rest: str = ""
    """Cards that follow on the same line."""


def with_comments_in_ascii(data: bytes) -> bytes:
    """Simulators write a comment in the machine's own code page, and skip it as bytes. Ours become spaces."""
    lines = data.splitlines(keepends=True)
    for at, line in enumerate(lines):
        bare = line.removeprefix(BOM_UTF8)
        if not _MEANT_BYTES.match(bare) and (mark := _COMMENT_BYTES.search(bare)):
            comment = bare[mark.end() :]
            lines[at] = line[: len(line) - len(comment)] + comment.translate(_BLANKED)
    return b"".join(lines)


def without_ornaments(lines: list[str]) -> list[str]:
    """MDPro3 follows the Side Deck with the deck's cover cards, box, sleeves and so on. Their lines are left blank."""
    kept, in_side, in_ornaments = [], False, False
    for line in lines:
        if (part := heading(line)) or line.startswith("#"):
            in_side = part.section == "side" if part and part.section else in_side
            in_ornaments = not part and (in_ornaments or line.rstrip("\t;,").lower() in _ORNAMENTS)
        is_marked = bool(re.fullmatch(r"-?\d+#[\t;,]*", line))
        kept.append("" if (in_side and in_ornaments) or (is_marked and (in_side or in_ornaments)) else line)
    return kept


def cards_before_ornaments(ydk: bytes) -> dict[Section, int] | None:
    """How many each Deck lists. None unless it is a file with MDPro3's ornaments."""
    lines = [line.strip() for line in ydk.decode("ascii", "ignore").splitlines()]
    if (bare := without_ornaments(lines)) == lines:
        return None
    counts = dict.fromkeys(_DECKS, 0)
    section: Section = "main"
    for line in bare:
        section = part.section or section if (part := heading(line)) else section
        counts[section] += line[:1].isdigit()
    return counts


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def unmarked(line: str) -> str:
    if quoted := _QUOTED_REMARK.fullmatch(line):
        line = quoted[1].replace('""', '"')
    line = _SPACES.sub(" ", _EMPHASIS.sub("", visible(line))).strip(" ")
    bullet = _BULLET.match(line)
    # Tabs alone at the start are a table's empty cells.
    return line[bullet.end() :].strip() if bullet and bullet[0].strip("\t") else line


def split_comment(line: str) -> tuple[str, str]:
    """The line without its comment, and the comment."""
    mark = _COMMENT.search(line)
    return (line[: mark.start()], line[mark.end() :].strip("# ")) if mark else (line, "")


def heading(line: str) -> Heading | None:
    if line.lstrip().startswith("!"):  # As in EDOPro, whatever follows it.
        return Heading("side")
    # No heading is long, though the cards after one may be.
    found = _HEADING.match(line[:80])
    if not found:
        return None
    rest = line[found.start("rest") :].strip() if found["rest"] is not None else ""
    if rest and line.startswith(("#", "//")):  # A remark, such as "# Side: still undecided".
        return None
    return Heading(next((section for section in _DECKS if found[section]), None), rest)
