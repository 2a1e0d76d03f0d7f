"""How the changes of an effect hang together: which of them happen, when, and at whose choice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from duelhall.effects.summary.changes import Change
from duelhall.effects.terms import Who


@dataclass(frozen=True, slots=True)
class Group:
    parts: tuple["Outcome", ...]


Outcome = Change | Group


class Together(Group):
    """All, in order. What holds for a time lasts for as long as its cards stay."""


class Temporary(Group):
    """They hold only until a stated time."""


class Delayed(Group):
    """Once, at a later event."""


class Recurring(Group):
    """At each event of some kind."""


class Branches(Group):
    """The first part if a condition is met, and else the second."""


class Luck(Group):
    """One part, each as likely as the next."""


@dataclass(frozen=True, slots=True)
class Elective(Group):
    """All or none, as the player likes."""

    player: Who


@dataclass(frozen=True, slots=True)
class Choice(Group):
    """The one part that the player likes."""

    player: Who
    labels: tuple[str, ...] = ()
    """Where the card offers them in so many words."""


@dataclass(frozen=True, slots=True)
class DoneBy(Group):
    """Each of these players is in turn the "you" of the parts."""

    player: Who


NOTHING = Together(())


def groups_in(outcome: Outcome) -> Iterator[Group]:
    if isinstance(outcome, Group):
        yield outcome
        for part in outcome.parts:
            yield from groups_in(part)


def changes_in(outcome: Outcome) -> tuple[Change, ...]:
    """In reading order, whichever way the choices and chances fall."""
    if isinstance(outcome, Change):
        return (outcome,)
    found = (change for part in outcome.parts for change in changes_in(part))
    if isinstance(outcome, DoneBy):
        return tuple(replace(it, actor=outcome.player) if it.actor == "you" else it for it in found)
    return tuple(replace(it, recurs=True) for it in found) if isinstance(outcome, Recurring) else tuple(found)
