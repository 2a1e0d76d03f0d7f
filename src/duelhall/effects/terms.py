"""The parts of speech of the card language, and the small words that they share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, dataclass_transform

Who = Literal[
    "you", "opponent", "both", "turn player", "that player", "its controller", "its owner", "this card's owner",
    "player with the lowest LP",
]  # fmt: skip
"""A player by role. "that player" is the event's; "its" means the card last bound, or else the first target."""

Place = Literal["hand", "deck", "extra", "grave", "banished", "monsters", "spells", "materials"]
"""`spells` takes in the Field and Pendulum Zones."""

FIELD: tuple[Place, ...] = ("monsters", "spells")

Position = Literal["attack", "defense", "set"]
Stat = Literal["atk", "def", "level", "rank", "link rating", "scale"]
Feature = Literal["name", "type", "attribute", "type of card", "type of monster card", Stat]
"""What cards are compared by. The types of monster card are Ritual, Fusion, Synchro, Xyz and Link."""
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]
SummonWay = Literal["normal", "tribute", "flip", "special", "ritual", "fusion", "synchro", "xyz", "pendulum", "link"]
"""A Tribute Summon is also "normal", and the last six are also "special"."""

Time = Literal[
    "draw", "standby", "main1", "battle", "main2", "end",
    "battle step", "damage step", "before damage calculation", "damage calculation",
]  # fmt: skip


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Term:
    """Every subclass is a dataclass that is never changed, as the type checker sees to."""

    # What `per_term` remembers is in a slot, and so is no part of the term's value.
    __slots__ = ("__dict__", "memo")

    def __init_subclass__(cls) -> None:
        # Generating a docstring, the next three methods and guards against change would slow each command's start.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def __getstate__(self) -> dict[str, object]:
        return vars(self)

    def walk(self) -> Iterator["Term"]:
        """This term and all the terms within it, in reading order."""
        return iter(_gathered((self,), []))


def _gathered(values: Iterable[object], found: list[Term]) -> list[Term]:
    for value in values:
        if not value or type(value) is str:
            continue
        if isinstance(value, Term):
            found.append(value)
            _gathered(value.__dict__.values(), found)
        elif type(value) is tuple:
            _gathered(value, found)
    return found


T = TypeVar("T", bound=Term)
R = TypeVar("R")


def per_term(work: Callable[[T], R]) -> Callable[[T], R]:
    """Works something out once for each term. Unlike `functools.cache` it hashes no term, and keeps none alive."""

    def remembered(term: Any) -> Any:
        try:
            return term.memo[work]
        except AttributeError:
            term.memo = {}
        except KeyError:
            pass
        term.memo[work] = result = work(term)
        return result

    return remembered


@per_term
def kinds_in(term: Term) -> frozenset[type[Term]]:
    """The classes of the term and of all within it."""
    return frozenset(map(type, term.walk()))


class Trait(Term):
    """Something that is true or false of one card."""


class GroupRule(Term):
    """Something that is true or false of some cards together."""


class Selection(Term):
    """Some cards, found or chosen when the effect needs them."""


class Quantity(Term):
    """A number that depends on the game."""


Amount = int | Quantity


class Condition(Term):
    """Something that is true or false of the game."""


class Action(Term):
    """Something done, as an effect or as a cost."""

    binding: str = field(default="", kw_only=True)
    """The name by which later words speak of what it touched."""


class Static(Term):
    """Something that holds for a time: while its card stays, or until an `Apply` runs out."""

    during: Condition | None = field(default=None, kw_only=True)
    """Of the time for which it is applied, the part in which it holds: "during their next turn"."""


class Cards(Term):
    """The one noun phrase: "face-up Level 4 or lower Warrior monster your opponent controls".

    With no places it only describes a card, wherever that is, as in a trigger or a Summon's materials. A face-down
    card on the field or banished has no traits but its position, its place and being a monster or a Spell/Trap.
    """

    traits: tuple[Trait, ...] = ()
    places: tuple[Place, ...] = ()
    whose: Who = "both"
