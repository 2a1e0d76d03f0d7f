"""Putting a card in a Spell & Trap Zone, and choosing a zone."""

from __future__ import annotations

from collections.abc import Sequence

from duelhall.engine.model.events import Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece
from duelhall.engine.operations import moving
from duelhall.engine.operations.pipeline import happen
from duelhall.engine.query.zones import Row


def place(
    game: Game, pieces: Sequence[Piece], seat: int, face_up: bool, any_zone: bool = False, as_set: bool = False
) -> Flow[list[Piece]]:
    """Returns those that found a zone. With `as_set` they are Set, which is an event; otherwise only placed."""
    placed: list[Piece] = []

    def commit(game: Game, proposals: Sequence[Proposal]) -> Flow[list[Event]]:
        for each in proposals:
            if each.card and (yield from put_in_a_zone(game, each.card, seat, face_up, any_zone)):
                placed.append(each.card)
        return [Event("set", seat, piece.id) for piece in placed if as_set]

    yield from happen(game, [Proposal("set" if as_set else "placed", seat, piece) for piece in pieces], commit)
    return placed


def put_in_a_zone(game: Game, piece: Piece, seat: int, face_up: bool, any_zone: bool = False) -> Flow[bool]:
    """Part of a commit. False if there is no zone. With `any_zone`, any but the Field Zone will do for any card."""
    zones = game.rules.spell_zones(game, seat, None if any_zone else piece)
    if not zones:
        return False
    if replaced := [each for each in game.pile(seat, "spells") if each.zone == zones[0]]:
        yield from moving.send(game, replaced, "grave", seat)
    was_monster = piece.place == "monsters"
    moving.relocate(game, piece, "spells", seat, zones[0], face_up=face_up)
    piece.arrived = game.state.turn
    if was_monster:
        yield from moving.drop_what_it_held(game, piece, seat)
    return True


def choose_zone(game: Game, chooser: int, seat: int, row: Row, zones: Sequence[int], piece: Piece) -> Flow[int]:
    worth_asking = game.rules.zones_worth_asking(game, seat, piece, zones) if row == "monsters" else zones[:1]
    if len(worth_asking) > 1:
        options = [Option("zone", seat=seat, value=zone) for zone in worth_asking]
        return worth_asking[(yield Question("zone", chooser, row, options, about=piece))[0]]
    return worth_asking[0]
