"""Readings written by hand, of sentences so rare that they earn no lowering case.

Each is the `READING` of a module named `card_<passcode>_<checksum of the sentence>`, with more passcodes if more cards
print that sentence. So an erratum unseats it, and it is not imported until its sentence is met. It is resolved and
assembled like any other reading, and may hold the placeholders of `phrases`. A `OneOf` is given no labels.
"""

import hashlib
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from duelhall.cards.card import Card
from duelhall.text.passages import plain
from duelhall.text.phrases import Sentence

OWN_NAME = "<this card's name>"


class Entry(NamedTuple):
    module: str
    passcodes: frozenset[int]

    @property
    def reading(self) -> Sentence:
        sentence: Sentence = import_module(f"{__name__}.{self.module}").READING
        return sentence


@cache
def entries() -> dict[str, Entry]:
    """By checksum."""
    found = {}
    for module in iter_modules(__path__):
        _, *passcodes, digest = module.name.split("_")
        found[digest] = Entry(module.name, frozenset(map(int, passcodes)))
    return found


def checksum(sentence: str, card: Card) -> str:
    words = plain(sentence).replace(f'"{plain(card.name)}"', OWN_NAME).split()
    return hashlib.sha256(" ".join(words).encode(errors="replace")).hexdigest()[:12]


def entry_for(sentence: str, card: Card) -> Entry | None:
    """A card in its user's own words has no printed card's passcode to go by, and needs only the sentence."""
    entry = entries().get(checksum(sentence, card))
    return entry if entry and (card.origin != "printed" or card.passcode in entry.passcodes) else None
