"""Card names as people type them."""

import re
import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′`´", "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)  # fmt: skip


def plain(text: str) -> str:
    """With straight quotes and hyphens."""
    return text.translate(_PLAIN)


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
