"""One form for all the terms that mean the same, and its checksum."""

import dataclasses
import hashlib
from typing import Any

from duelhall.effects.actions import Tie
from duelhall.effects.bindings import Bound, name_of
from duelhall.effects.conditions import And, Or
from duelhall.effects.script import Effect, Script
from duelhall.effects.terms import Action, Term
from duelhall.effects.traits import Either

UNORDERED = {
    "traits", "conditions", "places", "origins", "destinations", "not_from", "kinds", "monster_types", "attributes",
    "ways", "tags", "any_tag", "no_tag", "times", "stats", "triggers", "limits", "forbidden", "only_by", "alike",
    "different",
}  # fmt: skip
"""Fields whose tuples are sets."""
PRINTED = {"text": "", "labels": ()}
"""Fields that only quote the card."""


def canonical(value: Any) -> Any:
    """Of a term or a tuple of them. Two that mean the same have equal canonical forms, which are terms again."""
    return _canonical(value, _bindings(value), {})


def _bindings(value: Any) -> dict[str, str]:
    """Numbered in order, since all that matters of a name is where the same one stands."""
    terms = (term for part in (value if isinstance(value, tuple) else (value,)) if part for term in part.walk())
    names = dict.fromkeys(term.binding for term in terms if isinstance(term, Action) and term.binding)
    return {name: str(number) for number, name in enumerate(names, 1)}


def _canonical(value: Any, bindings: dict[str, str], card_wide: dict[str, str]) -> Any:
    if isinstance(value, tuple):
        return tuple(_canonical(part, bindings, card_wide) for part in value)
    if not isinstance(value, Term):
        return value
    if isinstance(value, Effect):
        bindings = _bindings(value)
    fields = {}
    for field, part in vars(value).items():
        if field == "binding" or (field == "name" and name_of(value)):
            part = bindings.get(part, part)
        elif part and (field == "group" or (field == "name" and isinstance(value, Bound | Tie))):
            part = card_wide.setdefault(part, str(len(card_wide) + 1))
        part = _canonical(PRINTED.get(field, part), bindings, card_wide)
        if isinstance(value, And | Or | Either):
            part = tuple(it for each in part for it in (vars(each)[field] if type(each) is type(value) else (each,)))
        if field in UNORDERED and isinstance(part, tuple):
            part = tuple(sorted(set(part), key=spelled))
        fields[field] = part
    return type(value)(**fields)


def spelled(value: Any) -> str:
    """As Python, without the fields that are at their defaults: so a new field with a default moves no checksum."""
    if isinstance(value, tuple):
        return f"({', '.join(map(spelled, value))}{',' * (len(value) == 1)})"
    if isinstance(value, frozenset):
        return f"frozenset({{{', '.join(sorted(map(spelled, value)))}}})"
    if not dataclasses.is_dataclass(value):
        return repr(value)
    given = [(it.name, part) for it in dataclasses.fields(value) if (part := getattr(value, it.name)) != it.default]
    return f"{type(value).__name__}({', '.join(f'{name}={spelled(part)}' for name, part in given)})"


def checksum(script: Script) -> str:
    """An assisted card's begins with a dash, and is of the effects that it keeps."""
    digest = hashlib.sha256(spelled(canonical(script.effects)).encode()).hexdigest()[:8]
    return digest if script.automatic else "-" + digest * bool(script.effects)
