"""Putting a card in a Spell & Trap Zone, and choosing a zone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from duelhall.effects.actions import PlaceScale
from duelhall.effects.script import Activated
from duelhall.effects.terms import kinds_in
from duelhall.engine.model.events import Departure, Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, Question, nothing
from duelhall.engine.model.state import FIELD_ZONE, Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving
from duelhall.engine.operations.pipeline import happen
from duelhall.engine.query.zones import Row


def place(
    game: Game,
    pieces: Sequence[Piece],
    seat: int,
    face_up: bool,
    any_zone: bool = False,
    as_set: bool = False,
    note: str = "",
) -> Flow[list[Piece]]:
    """Returns those that found a zone, where each gets the `note`. With `as_set` they are Set, and not just placed."""
    placed: list[Piece] = []
    before = {piece: Departure.of(piece) for piece in pieces}

    def commit(game: Game, proposals: Sequence[Proposal]) -> Flow[list[Event]]:
        for each in proposals:
            if each.card and (yield from put_in_a_zone(game, each.card, seat, face_up, any_zone)):
                placed.append(each.card)
                if note:
                    each.card.note(note)
                    game.changed()
        return [it.event(before[it.card]) for it in proposals if it.card and it.card in placed and (as_set or face_up)]

    yield from happen(game, [Proposal("set" if as_set else "placed", seat, piece) for piece in pieces], commit)
    return placed


def put_in_a_zone(game: Game, piece: Piece, seat: int, face_up: bool, any_zone: bool = False) -> Flow[bool]:
    """Part of a commit. False if there is no zone. With `any_zone`, any but the Field Zone will do for any card."""
    zones = game.rules.spell_zones(game, seat, None if any_zone else piece)
    if not zones:
        return False
    if face_up and PlaceScale in piece.book.kinds and not piece.card.is_monster:
        zones = _sparing_the_last_scale(game, piece, zones)
    zone = zones[0]
    if game.waiting.minding_columns:
        zone = yield from choose_zone(game, seat, seat, "spells", zones, piece)
    if replaced := [each for each in game.pile(seat, "spells") if each.zone == zone]:
        yield from moving.send(game, replaced, "grave", seat)
    was_monster = piece.place == "monsters"
    moving.relocate(game, piece, "spells", seat, zone, face_up=face_up)
    piece.arrived = game.state.turn
    if was_monster:
        for material in game.hosted(piece, "materials"):
            piece.note("had material", material.id)
        yield from moving.drop_what_it_held(game, piece, seat)
    return True


def _sparing_the_last_scale(game: Game, piece: Piece, zones: list[int]) -> list[int]:
    """A card whose activation is to fill a Pendulum Zone does not itself take the only one."""
    activations = (it for it in piece.book.script.effects if isinstance(it, Activated) and it.kind == "card")
    scales = [zone for zone in zones if zone in game.rules.pendulum_zones]
    if len(scales) != 1 or not any(PlaceScale in kinds_in(it) for it in activations):
        return zones
    return [zone for zone in zones if zone not in scales] or zones


def zones_open_to(use: Use, piece: Piece | None, seat: int | None = None) -> list[int]:
    """The Spell & Trap Zones that an effect could fill. A card that is still in the hand will take one itself."""
    game, seat = use.game, use.seat if seat is None else seat
    free = game.rules.spell_zones(game, seat, piece, use.leaving)
    if use.is_card and use.piece.place == "hand" and seat == use.seat:
        own = game.rules.spell_zones(game, seat, use.piece)
        if own and set(own) <= set(free) and FIELD_ZONE not in own:
            free.remove(own[0])
    return free


def choose_zone(game: Game, chooser: int, seat: int, row: Row, zones: Sequence[int], piece: Piece) -> Flow[int]:
    if row == "monsters":
        worth_asking = game.rules.zones_worth_asking(game, seat, piece, zones)
    else:
        worth_asking = zones if game.waiting.columns_matter(seat, piece) else zones[:1]
    if len(worth_asking) > 1:
        options = [Option("zone", seat=seat, value=zone) for zone in worth_asking]
        return worth_asking[(yield Question("zone", chooser, row, options, about=piece))[0]]
    return worth_asking[0]


def change_zones(game: Game, zones: Mapping[Piece, int]) -> Flow[list[Event]]:
    """Monsters go to other zones of their fields, all at once or not at all, and stay the same cards."""

    def commit(game: Game, proposals: Sequence[Proposal]) -> Flow[list[Event]]:
        if len(proposals) < len(zones):
            return nothing([])
        for monster, zone in zones.items():
            monster.zone = zone
            game.pile(monster.controller, "monsters").sort(key=lambda piece: piece.zone)
            game.card_moved(monster, "monsters")
        return nothing([each.event() for each in proposals])

    return happen(game, [Proposal("changed zone", monster.controller, monster) for monster in zones], commit)
