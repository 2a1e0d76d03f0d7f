"""Sentences that belong together though the punctuation parts them."""

import re

from duelhall.text.lower.meanings import lone_cost
from duelhall.text.passages import Passage
from duelhall.text.reading import Reader

_ANNOUNCES = re.compile(r"\b(?:activate|apply) (?:1 (?:or both )?of )?(?:these|the following) effects\b", re.IGNORECASE)


def regrouped(passages: list[Passage], reader: Reader, old_wording: bool) -> list[Passage]:
    found: list[Passage] = []
    for passage in passages:
        last = found[-1] if found and not found[-1].bullets else None
        if last and old_wording and passage.sentence.startswith("Negate") and reader.means(lone_cost, last.sentence):
            found[-1] = Passage(f"{last.sentence} {passage.sentence}", passage.bullets)
        elif (
            last
            and passage.bullets
            and _ANNOUNCES.search(last.sentence)
            and passage.sentence.startswith("You can only")
        ):
            # The limit is printed between an effect and its list.
            found[-1:] = [Passage(last.sentence, passage.bullets), Passage(passage.sentence)]
        else:
            found.append(passage)
    return found
