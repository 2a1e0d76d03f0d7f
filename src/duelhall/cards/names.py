"""Card names as people type them."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, product

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′`´", "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)  # fmt: skip
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", "æ": "ae"})
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,8});", re.IGNORECASE)
_SYMBOL = re.compile(r"(<\w>|[^ -~]|[&@#%=])")
_SPELLED_OUT = {
    "α": ("alpha", "a"), "β": ("beta", "b"), "ω": ("omega",), "ø": ("o", "0"), "☆": ("star",), "★": ("star",),
    "@": ("at",), "#": ("no", "number"), "%": ("percent",), "=": ("equals",),
}  # fmt: skip
_MOST_RESPELLINGS = 64


def plain(text: str) -> str:
    """With straight quotes and hyphens."""
    return text.translate(_PLAIN)


def unescaped(text: str) -> str:
    """Without HTML's entities. A quotation mark comes back full-width, so that it ends no cell of a table."""
    return _ENTITY.sub(lambda found: html.unescape(f"&{found[1]};").replace('"', "＂"), text)


def folded(name: str) -> str:
    """The same whatever the letter case, quotes, dashes and spacing."""
    return " ".join(unicodedata.normalize("NFKC", plain(name)).casefold().split())


def words(name: str) -> list[str]:
    """Without accents or punctuation."""
    bare = re.sub(r"['\u0300-\u036f]", "", unicodedata.normalize("NFKD", folded(name)))
    return re.findall(r"[^\W_]+", bare.replace("&", " and "))


def letters(name: str) -> str:
    """Letters and digits alone. A few different cards share these (Raimei and Rai-Mei), so it is the last resort."""
    return "".join(words(name))


def typings(name: str) -> set[str]:
    """Its letters, and those of a keyboard that has no ä or œ."""
    lower = name.lower()
    return {letters(typed) for typed in {lower, lower.translate(_DIGRAPHS)}}


def by_respelling(cards: Iterable[tuple[str, int]]) -> dict[str, list[int]]:
    """From names with their passcodes: the letters that websites make of each, spelling out or dropping its symbols."""
    found = defaultdict(list)
    for name, passcode in cards:
        parts = _SYMBOL.split(folded(name))
        ways = [
            (part, "", part.translate(_DIGRAPHS), *_SPELLED_OUT.get(part, ())) if at % 2 else (part,)
            for at, part in enumerate(parts)
        ]
        spellings = islice(product(*map(dict.fromkeys, ways)), _MOST_RESPELLINGS) if parts[1:] else ()
        for respelling in {letters("".join(spelling)) for spelling in spellings}:
            found[respelling].append(passcode)
    return found
