"""Wordings that version 1 of custom cards could hold and that no printed card has, each with today's words for it.

The card's own text is never changed: its sentence is only read as if it said so. A wording that is worth reading
for its own sake belongs in the syntax instead.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

_NAME = re.compile(r'"[^"]*"')


@cache
def rules() -> list[tuple[re.Pattern[str], str]]:
    table = tomllib.loads(files(__package__).joinpath("former_wordings.toml").read_text(encoding="utf-8"))
    return [(re.compile(rf"(?<!\w)(?:{former})(?!\w)", re.IGNORECASE), present) for former, present in table.items()]


def in_todays_words(sentence: str) -> str:
    """The rules see each name in quotes as `""`, and keep them in order."""
    names = iter(_NAME.findall(sentence))
    words = _NAME.sub('""', sentence)
    for former, present in rules():
        words = former.sub(present, words)
    return _NAME.sub(lambda _: next(names), words)
