"""One form for all the terms that mean the same, and its checksum."""

import dataclasses
import hashlib
from typing import Any

from duelhall.effects.conditions import And, Or
from duelhall.effects.script import Script
from duelhall.effects.terms import Term
from duelhall.effects.traits import Either

UNORDERED = {
    "traits", "conditions", "places", "origins", "destinations", "not_from", "kinds", "monster_types", "attributes",
    "ways", "tags", "any_tag", "no_tag", "times", "stats", "triggers", "limits", "forbidden", "only_by", "alike",
    "different",
}  # fmt: skip
"""Fields whose tuples are sets."""
PRINTED = {"text": "", "labels": ()}
"""Fields that only quote the card."""
INVENTED = {"group"}
"""Fields that hold a name which the compiler made up: all that matters is where the same one stands."""


def canonical(value: Any) -> Any:
    """Of a term or a tuple of them. Two that mean the same have equal canonical forms, which are terms again."""
    return _canonical(value, {})


def _canonical(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, tuple):
        return tuple(_canonical(part, names) for part in value)
    if not isinstance(value, Term):
        return value
    fields = {}
    for field, part in vars(value).items():
        if field in INVENTED and isinstance(part, str) and part:
            part = names.setdefault(part, str(len(names) + 1))
        part = _canonical(PRINTED.get(field, part), names)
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
