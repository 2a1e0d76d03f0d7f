"""Banishing, and coming back from it."""

from duelhall.effects.actions import Banish
from duelhall.effects.banishing import BanishedByThis, ReturnToField
from duelhall.effects.terms import Position
from duelhall.engine import moving, zones
from duelhall.engine.meaning.asking import SELECTIONS
from duelhall.engine.placing import place_spell
from duelhall.engine.protection import may_banish
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.state import Piece
from duelhall.engine.summons.arrival import put_on_field
from duelhall.engine.use import Use
from duelhall.engine.verbs.cards import Sending
from duelhall.engine.verbs.choosing import CardVerb
from duelhall.engine.verbs.registry import verb

_POSITIONS: tuple[Position, ...] = ("attack", "defense", "set")


@verb(Banish)
class Banishing(Sending[Banish]):
    purpose = "banish"
    to = "banished"

    def accepts(self, use: Use, action: Banish, piece: Piece) -> bool:
        if piece.place in ("banished", "nowhere") or (action.face_down and "token" in piece.card.kinds):
            return False
        return may_banish(use.game, use.seat, piece)

    def apply(self, use: Use, action: Banish, pieces: list[Piece]) -> Flow[list[Piece]]:
        stood = {it: (it.controller, 2 if not it.face_up else it.defending) for it in pieces if it.on_field}
        self.send(use, pieces, face_up=not action.face_down)
        for piece in pieces:
            piece.note("banished by", use.piece.id)
            if piece in stood:
                piece.note("left the side of", stood[piece][0])
                piece.note("left in position", _POSITIONS[stood[piece][1]])
        return nothing(pieces)


@SELECTIONS.add
def _banished_by_this(selection: BanishedByThis, use: Use) -> list[Piece]:
    banished = (piece for seat in use.game.state.seats for piece in seat.piles["banished"])
    return [piece for piece in banished if use.piece.id in piece.noted("banished by")]


@verb(ReturnToField)
class Returning(CardVerb[ReturnToField]):
    def accepts(self, use: Use, action: ReturnToField, piece: Piece) -> bool:
        return piece.place == "banished" and (piece.came_from == "hand" or bool(piece.noted("left in position")))

    def apply(self, use: Use, action: ReturnToField, pieces: list[Piece]) -> Flow[list[Piece]]:
        """With no zone to come back to, it goes to the GY."""
        game = use.game
        for piece in pieces:
            if piece.came_from == "hand":
                moving.send(game, [piece], "hand", use.seat)
                continue
            seat, ways = int(piece.noted("left the side of")[-1]), piece.ways
            position = next(each for each in _POSITIONS if each == piece.noted("left in position")[-1])
            if piece.came_from == "spells":
                if not place_spell(game, piece, seat, face_up=position != "set"):
                    moving.send(game, [piece], "grave", seat)
            elif free := game.rules.main_monster_zones(game, seat):
                zone = yield from zones.choose(game, seat, seat, "monsters", free, piece)
                put_on_field(game, piece, seat, zone, position, ways)
                piece.arrived, piece.keeper = -1, piece.owner
                game.tell("position", seat, "{0} returns to the field.", piece)
            else:
                moving.send(game, [piece], "grave", seat)
        game.changed()
        return [piece for piece in pieces if piece.on_field]
