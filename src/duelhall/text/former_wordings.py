"""Wordings that version 1 of custom cards could hold and that no printed card has, each with today's words for it.

The card's own text is never changed: its sentence is only read as if it said so. A wording that is worth reading
for its own sake belongs in the syntax instead.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files


@cache
def rules() -> list[tuple[re.Pattern[str], str]]:
    table = tomllib.loads(files(__package__).joinpath("former_wordings.toml").read_text(encoding="utf-8"))
    return [(re.compile(rf"(?<!\w)(?:{former})(?!\w)", re.IGNORECASE), present) for former, present in table.items()]


def in_todays_words(sentence: str) -> str:
    """Names in quotes stay as they are."""
    pieces = sentence.split('"')
    for former, present in rules():
        pieces[::2] = [former.sub(present, piece) for piece in pieces[::2]]
    return '"'.join(pieces)
