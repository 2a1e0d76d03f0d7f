"""Verbs that differ from the usual ones in a detail."""

from duelhall.effects.actions import ChangePosition, FlipFaceUp, SendToGrave, Sequence, SpecialSummon
from duelhall.effects.hindsight import SummonBack
from duelhall.effects.terms import Cards, Position, per_term
from duelhall.effects.traits import Named
from duelhall.effects.variants import FlipQuietly, SendOffTheField, SetBack, SummonAsIfBy
from duelhall.engine import moving
from duelhall.engine.last_known import last_move
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.state import Piece
from duelhall.engine.summons.arrival import may_special_summon, special_summon
from duelhall.engine.use import Use
from duelhall.engine.verbs.cards import SendingToGrave
from duelhall.engine.verbs.field import Flipping, Turning
from duelhall.engine.verbs.registry import possible, verb
from duelhall.engine.verbs.summons import SpecialSummoning


@verb(FlipQuietly)
class FlippingQuietly(Flipping):
    def possible(self, use: Use, action: FlipFaceUp) -> bool:
        """What the effect "also" does is reason enough to activate it."""
        whole = use.plan.action if use.plan else None
        besides = [step.action for step in whole.rest if step.join == "also"] if isinstance(whole, Sequence) else []
        return super().possible(use, action) or any(possible(use, each) for each in besides if each is not action)

    def apply(self, use: Use, action: FlipFaceUp, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            moving.turn_face_up(use.game, piece)
            use.game.tell("position", piece.controller, "{0} is turned face-up.", piece)
        return nothing(pieces)


@verb(SetBack)
class SettingBack(Turning):
    def apply(self, use: Use, action: ChangePosition, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            moving.turn_face_down(use.game, piece)
        return nothing(pieces)


@verb(SendOffTheField)
class SendingOffTheField(SendingToGrave):
    def apply(self, use: Use, action: SendToGrave, pieces: list[Piece]) -> Flow[list[Piece]]:
        return nothing(self.send(use, pieces))


@verb(SummonAsIfBy)
class SummoningAsIfBy(SpecialSummoning):
    def accepts(self, use: Use, action: SpecialSummon, piece: Piece) -> bool:
        return super().accepts(use, _unconditional(action) if _waits_for(action, piece) else action, piece)

    def apply(self, use: Use, action: SpecialSummon, pieces: list[Piece]) -> Flow[list[Piece]]:
        summoned = yield from super().apply(use, action, pieces)
        for piece in summoned:
            piece.properly_summoned |= _waits_for(action, piece)
        return summoned


@per_term
def _unconditional(action: SpecialSummon) -> SpecialSummon:
    return SpecialSummon(action.cards, action.position, action.to, ignoring_conditions=True)


def _waits_for(action: SpecialSummon, piece: Piece) -> bool:
    assert isinstance(action, SummonAsIfBy)
    return any(limit.by_cards == Cards((Named(action.name),)) for limit in piece.book.summon_limits)


@verb(SummonBack)
class SummoningBack(SpecialSummoning):
    def accepts(self, use: Use, action: SpecialSummon, piece: Piece) -> bool:
        move = last_move(use.game, piece)
        if move is None or move.before is None or move.before.place != "monsters":
            return False
        room = use.game.rules.monster_zones(use.game, move.before.controller, piece, use.leaving)
        return bool(room) and may_special_summon(use.game, use.seat, piece, "effect", by=use)

    def apply(self, use: Use, action: SpecialSummon, pieces: list[Piece]) -> Flow[list[Piece]]:
        summoned = []
        for piece in pieces:
            if (move := last_move(use.game, piece)) and (was := move.before):
                position: Position = "defense" if was.defending else "attack"
                summoned += yield from special_summon(
                    use.game, use.seat, [piece], position, cause=use.piece, to=was.controller
                )
        return summoned
