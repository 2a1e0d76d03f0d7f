"""A quiet point's state as plain JSON, and back. It holds no compiled effect, so it outlives the compiler.

Fields are kept by name, and only where they differ from their defaults: a new field with a default needs no migration.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, Field, dataclass, fields, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from duelhall.cards.card import Card
from duelhall.effects.actions import Later, Tie
from duelhall.effects.bindings import names_in
from duelhall.effects.script import Script
from duelhall.effects.terms import Term
from duelhall.engine.model.events import Event
from duelhall.engine.model.playbook import playbook
from duelhall.engine.model.state import Expiry, Lingering, Outcome, Piece, Seat, State
from duelhall.engine.play import clauses
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError

VERSION = 2

Json = dict[str, Any]
Compiler = Callable[[Card], Script]

_NESTED = ("seats", "pieces", "lingering", "history", "outcome", "memory")
_EVENTS = TypeAdapter(list[Event])
_MOMENTS = {"__all__": {"moment"}}
"""They are counted afresh whenever a game is resumed, and mean nothing past a quiet point."""


class PositionError(DuelhallError):
    """What was stored is no position that this release can read."""


class NewerPositionError(PositionError):
    """A later release can, so it must not be treated as damaged."""


@dataclass(frozen=True, slots=True)
class Restored:
    state: State
    lost: list[Card]
    """The cards whose lingering effects were dropped, since their text no longer compiles to that clause."""


def dump(state: State, compile_card: Compiler) -> Json:
    """Cards are named by `card_key`; whoever stores the position keeps their facts."""
    memory: type = type(state.memory)
    return {
        "version": VERSION,
        **_flat(state, _NESTED),
        "seats": [_dump_seat(seat) for seat in state.seats],
        "pieces": [{"card": card_key(it.card), **_flat(it, ("id", "card", "book"))} for it in state.pieces],
        "lingering": [_dump_lingering(state, each, compile_card) for each in state.lingering],
        "history": _EVENTS.dump_python(state.history, mode="json", exclude=_MOMENTS, exclude_defaults=True),
        "outcome": state.outcome and _flat(state.outcome),
        "memory": state.memory and _adapter(memory).dump_python(state.memory, mode="json"),
    }


def load(position: Json, cards: Mapping[str, Card], compile_card: Compiler, memory: type | None = None) -> Restored:
    """`memory` is the class of the format's own state."""
    try:
        if position["version"] > VERSION:
            raise NewerPositionError("This game was saved by a newer Duelhall. Upgrade to open it.")
        restored = _load(position, cards, compile_card, memory)
        if position["version"] < 2:
            _name_the_nameless(restored.state)
        return restored
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise PositionError("A saved position is damaged.") from error


def _load(position: Json, cards: Mapping[str, Card], compile_card: Compiler, memory: type | None) -> Restored:
    scripts = {key: compile_card(cards[key]) for key in {piece["card"] for piece in position["pieces"]}}
    pieces = [
        _build(Piece, piece, id=number, card=cards[piece["card"]], book=playbook(scripts[piece["card"]]))
        for number, piece in enumerate(position["pieces"])
    ]
    named = [
        (each["term"], _build(Lingering, each, term=Term(), expiry=each["expiry"] and _build(Expiry, each["expiry"])))
        for each in position["lingering"]
    ]
    lingering, unfound = clauses.restored(named, scripts, position["version"])
    lost = [pieces[each.source[0]].card for each in unfound]
    state = _build(
        State,
        position,
        seats=[_load_seat(seat, pieces) for seat in position["seats"]],
        pieces=pieces,
        lingering=lingering,
        history=_EVENTS.validate_python(position["history"]),
        outcome=position["outcome"] and _build(Outcome, position["outcome"]),
        memory=memory and _adapter(memory).validate_python(position["memory"]),
    )
    lying = sorted(piece.id for seat in state.seats for pile in seat.piles.values() for piece in pile)
    if lying != list(range(len(pieces))):
        raise ValueError("a card is in no pile, or in two")
    return Restored(state, lost)


def _name_the_nameless(state: State) -> None:
    """In version 1 a card had one tie, and a lingering effect spoke of one group of cards."""
    for piece in state.pieces:
        names = [it.name for effect in piece.book.script.effects for it in effect.walk() if isinstance(it, Tie)]
        piece.ties = tuple((name, tie[-2], tie[-1]) for name in names[:1] for tie in piece.ties)
    for at, each in enumerate(state.lingering):
        waits = isinstance(each.term, Later)
        closure = (((each.bound or ()) if waits else each.targets, 0),) * len(names_in(each.term))
        state.lingering[at] = replace(each, bound=None if waits else each.bound, closure=closure)


def _dump_seat(seat: Seat) -> Json:
    piles = {place: [piece.id for piece in pile] for place, pile in seat.piles.items() if pile}
    return {**_flat(seat, ("piles",)), "piles": piles}


def _load_seat(stored: Json, pieces: list[Piece]) -> Seat:
    piles = {place: [pieces[number] for number in pile] for place, pile in stored["piles"].items()}
    seat: Seat = _build(Seat, stored, piles=Seat("").piles | piles)
    return seat


# Lingering effects


def _dump_lingering(state: State, lingering: Lingering, compile_card: Compiler) -> Json:
    return {
        **_flat(lingering, ("term", "expiry")),
        "term": clauses.name_of(state, lingering, compile_card),
        "expiry": lingering.expiry and _flat(lingering.expiry),
    }


# Any dataclass


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def _defaults(kind: type, without: Collection[str] = ()) -> dict[str, object]:
    def default(field: Field[object]) -> object:
        return field.default if field.default_factory is MISSING else field.default_factory()

    return {field.name: default(field) for field in fields(kind) if field.name not in without}


def _flat(thing: object, without: tuple[str, ...] = ()) -> Json:
    kind: type = type(thing)
    defaults = _defaults(kind, without).items()
    return {name: value for name, default in defaults if (value := getattr(thing, name)) != default}


def _build(kind: type, stored: Json, /, **made: object) -> Any:
    """A stored field that the class has lost since is ignored."""
    known = _defaults(kind)
    return kind(
        **{name: _frozen(value) for name, value in stored.items() if name in known and name not in made}, **made
    )


def _frozen(value: object) -> object:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return dict(value) if isinstance(value, dict) else value
