"""DuelingBook's XML."""

import re
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException

from duelhall.cards.lists.listing import Entry, Listing, Section, check_size
from duelhall.errors import DuelhallError

DEEPEST_XML = 20

_START = re.compile(r"<\?xml\b|<deck[\s>]", re.IGNORECASE)
_SECTIONS: dict[str, Section] = {"main": "main", "extra": "extra", "side": "side"}


def read_xml(text: str) -> Listing | None:
    """None if it is not XML."""
    start = _START.search(text)
    if not start:
        return None
    # It brings urllib and ssl along, which every other format can do without.
    from defusedxml.expatreader import create_parser

    parser = create_parser(forbid_dtd=False)
    deck = _Deck(parser, text.count("\n", 0, start.start()))
    parser.setContentHandler(deck)
    try:
        parser.feed(text[start.start() : text.rfind(">") + 1])
        parser.close()
    except SAXParseException as error:
        line = deck.lines_before + (error.getLineNumber() or 1)
        raise DuelhallError(f"Line {line}: the XML is cut off or damaged ({error.getMessage()}).") from error
    except DefusedXmlException as error:
        raise DuelhallError("This XML defines entities, which no DuelingBook deck does.") from error
    return deck.listing


class _Deck(ContentHandler):
    """SAX, since a tree would not keep the line of each card."""

    def __init__(self, position: Locator, lines_before: int) -> None:
        super().__init__()
        self.listing = Listing()
        self.lines_before = lines_before
        self._position = position
        self._section: Section = "main"
        self._line = self._depth = 0
        self._passcode: int | None = None
        self._name: list[str] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth += 1
        if self._depth > DEEPEST_XML:
            raise DuelhallError(f"This XML is nested more than {DEEPEST_XML} deep, which is the limit.")
        tag = _bare(name)
        values = {_bare(key): value.strip() for key, value in attrs.items()}
        self._section = _SECTIONS.get(tag, self._section)
        if tag == "deck":
            self.listing.title = values.get("name", "")
        elif tag == "card":
            # `id` is DuelingBook's own number, and never the passcode.
            passcode = values.get("passcode", "")
            self._passcode = (int(passcode) or None) if re.fullmatch(r"\d{1,12}", passcode) else None
            self._line = self.lines_before + (self._position.getLineNumber() or 1)
            self._name = []

    def characters(self, content: str) -> None:
        self._name.append(content)

    def endElement(self, name: str) -> None:
        self._depth -= 1
        if _bare(name) == "card":
            written = " ".join("".join(self._name).split())
            self.listing.entries.append(Entry(self._line, self._section, passcode=self._passcode, name=written))
            self._name = []
            check_size(len(self.listing.entries))


def _bare(name: str) -> str:
    return name.rpartition(":")[2].lower()
