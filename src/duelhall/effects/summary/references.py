"""Which cards a selection means, as far as the effect itself tells."""

from collections.abc import Sequence
from typing import Literal

from duelhall.effects.bindings import Bound
from duelhall.effects.selections import All, Choose, Equipped, Extreme, Several, Targets, This
from duelhall.effects.terms import Cards, Selection
from duelhall.effects.traits import Among

Referent = Literal["targets", "its monster", "bound"]
""" "its monster" is the one that this card stays with, which its activation targeted."""

_REFERENTS: dict[type[Selection], Referent] = {Targets: "targets", Equipped: "its monster"}


def referent(selection: Selection) -> Referent | None:
    """The earlier part of the effect whose cards it speaks of, if any. Nothing else here resolves a reference."""
    if isinstance(selection, Bound):
        return "its monster" if selection.tied else "bound"
    return _REFERENTS.get(type(selection))


def target_number(selection: Selection) -> int | None:
    """Which of the choices of targets it speaks of, if only one."""
    return selection.index if isinstance(selection, Targets) else None


def as_chosen(selection: Selection, targets: Sequence[Choose]) -> Sequence[Selection]:
    """Its separate parts, with targets replaced by how they are chosen."""
    if isinstance(selection, Several):
        return [it for part in selection.parts for it in as_chosen(part, targets)]
    if targets and referent(selection) == "targets":
        return targets if (number := target_number(selection)) is None else targets[number : number + 1]
    return (selection,)


def described(selection: Selection) -> Cards | None:
    return selection.cards if isinstance(selection, All | Choose | Extreme) else None


def is_itself(selection: Selection | None) -> bool:
    return isinstance(selection, This)


def is_particular(phrase: Cards) -> bool:
    """ "That monster", and not all monsters."""
    return any(isinstance(trait, Among) for trait in phrase.traits)
