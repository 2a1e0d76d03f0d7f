"""Banishing, and coming back from it."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from duelhall.effects import patterns
from duelhall.effects.actions import Banish
from duelhall.effects.banishing import ReturnToField
from duelhall.effects.statics import Amend
from duelhall.effects.terms import Position
from duelhall.engine.model.events import Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, ask_cards
from duelhall.engine.model.state import Piece, Where
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving, placing
from duelhall.engine.operations.arrival import put_on_field
from duelhall.engine.operations.performing import verb
from duelhall.engine.operations.pipeline import happen
from duelhall.engine.operations.verbs.cards import Sending
from duelhall.engine.operations.verbs.choosing import CardVerb

_POSITIONS: tuple[Position, ...] = ("attack", "defense", "set")


@verb(Banish)
class Banishing(Sending[Banish]):
    purpose = "banish"
    to = "banished"

    def accepts(self, use: Use, action: Banish, piece: Piece) -> bool:
        if piece.place in ("banished", "nowhere") or (action.face_down and "token" in piece.card.kinds):
            return False
        return self.may_send(use, piece)

    def apply(self, use: Use, action: Banish, pieces: list[Piece]) -> Flow[list[Piece]]:
        stood = {it: (it.controller, 2 if not it.face_up else it.defending, it.keeper) for it in pieces if it.on_field}
        stood = {piece: how for piece, how in stood.items() if not _is_banished_on_leaving(use.game, piece)}
        pieces = yield from self.send(use, pieces, face_up=not action.face_down)
        for piece in pieces:
            piece.note("banished by", use.piece.id)
            if piece in stood:
                piece.note("left the side of", stood[piece][0])
                piece.note("left in position", _POSITIONS[stood[piece][1]])
                piece.note("kept by", stood[piece][2])
        return pieces


def _is_banished_on_leaving(game: Game, piece: Piece) -> bool:
    """Then that is what banishes it, and it does not come back."""
    return any(
        piece in cards and isinstance(rule.instead, Amend) and rule.instead.destination == "banished"
        for rule, _, cards in game.in_force.replacements.get("moved", ())
        if rule.on == patterns.LEAVES_THE_FIELD
    )


@verb(ReturnToField)
class Returning(CardVerb[ReturnToField]):
    def accepts(self, use: Use, action: ReturnToField, piece: Piece) -> bool:
        return piece.place == "banished" and (piece.came_from == "hand" or bool(piece.noted("left in position")))

    def apply(self, use: Use, action: ReturnToField, pieces: list[Piece]) -> Flow[list[Piece]]:
        """With no zone to come back to, it goes to the GY."""
        game = use.game
        for piece in (yield from _in_order_of_return(use, pieces)):
            if piece.came_from == "hand":
                yield from moving.send(game, [piece], "hand", use.seat)
                game.tell("note", use.seat, "{0} gives back the card that it banished.", use.piece)
                continue
            seat = int(piece.noted("left the side of")[-1])
            position = action.position or next(
                each for each in _POSITIONS if each == piece.noted("left in position")[-1]
            )
            if piece.came_from == "spells":
                if (yield from placing.place(game, [piece], seat, face_up=position != "set")):
                    game.tell("note", seat, "{0} returns to the field.", piece)
            elif piece.card.is_monster:  # A Trap has stopped being one.
                yield from happen(game, [Proposal("placed", seat, piece)], partial(_put_back, position))
            if not piece.on_field:
                yield from moving.send(game, [piece], "grave", seat)
        game.changed()
        return [piece for piece in pieces if piece.on_field]


def _in_order_of_return(use: Use, pieces: list[Piece]) -> Flow[list[Piece]]:
    """A player who has too few zones for their monsters picks those that come first."""
    first: list[Piece] = []
    for seat in use.players("both"):
        theirs = [it for it in pieces if it.came_from == "monsters" and it.noted("left the side of") == [seat]]
        if 0 < (room := len(use.game.rules.main_monster_zones(use.game, seat))) < len(theirs):
            first += yield from ask_cards(seat, "place", theirs, room, room, use)
    return list(dict.fromkeys(first + pieces))


def _put_back(position: Position, game: Game, proposals: Sequence[Proposal]) -> Flow[list[Event]]:
    seat, monster = proposals[0].seat, proposals[0].card
    if monster and (free := game.rules.main_monster_zones(game, seat)):
        zone = yield from placing.choose_zone(game, seat, seat, "monsters", free, monster)
        keeper = int(next(iter(monster.noted("kept by")), monster.owner))
        origin = next((it for it in get_args(Where) if it in monster.noted("had come from")), monster.came_from)
        put_on_field(game, monster, seat, zone, position, monster.ways)
        monster.arrived, monster.keeper, monster.came_from = -1, keeper, origin
        game.tell("position", seat, "{0} returns to the field.", monster)
    return []
