"""Which archetypes a card is of.

Any words in quotation marks may be an archetype, a player's own among them, so no card can list all of its own.
It keeps what its name does not show by itself, and `Archetypes.include` is the one rule.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

QUOTED = re.compile(r'"([^"\n]+)"')
_NOTE = re.compile(r'This card is (?:also )?(always|not) treated as an? (?:card )?((?:"[^"]+"(?:,? and |, )?)+)')


@dataclass(frozen=True, slots=True)
class Archetypes:
    always: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    """These two are from its printed notes, which overrule its name."""
    series: tuple[str, ...] = ()
    """The parts of its name that a source calls an archetype. In lower case, as sources change the capitals."""
    complete: bool = False
    """There is no other such part. Without this, its name is all that there is to go by."""

    @classmethod
    def listing(cls, name: str, series: Iterable[str], complete: bool = True) -> "Archetypes":
        """Sources also list themes, and what a card only supports. Those are not in its name."""
        return cls(series=_sorted(it.lower() for it in series if it and it.lower() in name.lower()), complete=complete)

    def include(self, name: str, archetype: str) -> bool:
        """For a card of this name."""
        if archetype in self.never:
            return False
        if self.always and any(_seems_in(each, archetype) for each in self.always):
            return True
        if (lower := archetype.lower()) not in name.lower():
            return False
        if lower in self.series or not self.complete:
            return lower in self.series or _seems_in(name, archetype)
        return archetype in name and (_is_whole_in(name, archetype) or any(lower in each for each in self.series))

    def joined(self, other: "Archetypes") -> "Archetypes":
        both = (self.always + other.always, self.never + other.never, self.series + other.series)
        always, never, series = map(_sorted, both)
        return Archetypes(always, never, series, self.complete or other.complete)


BY_NAME_ALONE = Archetypes()


def noted_in(text: str) -> Archetypes:
    notes = [(word, name) for word, names in _NOTE.findall(text) for name in QUOTED.findall(names)]
    always, never = (_sorted(name for word, name in notes if word == wanted) for wanted in ("always", "not"))
    return Archetypes(always, never)


def _sorted(archetypes: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(archetypes)))


def _seems_in(name: str, archetype: str) -> bool:
    """Names run words together, as in Magnarokket. But "Sylvan" has no "LV" in it, and a "Hero" is no "HERO"."""
    return archetype in name or (not archetype.isupper() and archetype.lower() in name.lower())


@lru_cache(maxsize=4096)
def _is_whole_in(name: str, archetype: str) -> bool:
    """No letter runs on into it, but for a plural's. A number may, as in "LV4"."""
    before, after = r"(?<![^\W\d_])" * archetype[:1].isalpha(), r"s?(?![^\W\d_])" * archetype[-1:].isalpha()
    return re.search(before + re.escape(archetype) + after, name) is not None
