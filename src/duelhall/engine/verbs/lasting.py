"""Verbs that leave something behind."""

from duelhall.effects.actions import Apply, Later
from duelhall.effects.battle import LoseOwnGains
from duelhall.effects.statics import (
    THIS_TURN,
    Boost,
    CardStatic,
    Resemble,
    binds,
)
from duelhall.effects.terms import Static
from duelhall.engine import lingering
from duelhall.engine.alterations import features_taken
from duelhall.engine.in_force import affects
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import enough, pick
from duelhall.engine.verbs.futility import amount_for, averts_nothing, battles_are_over, can_hold, comes_too_late
from duelhall.engine.verbs.registry import Verb, verb


@verb(Apply)
class Applying(Verb[Apply]):
    def possible(self, use: Use, action: Apply) -> bool:
        first = action.statics[0]
        if averts_nothing(use, action) or (not use.resolving and comes_too_late(use, action)):
            return False
        return not binds(first) or not isinstance(first, CardStatic) or enough(use, first.cards, can_hold(use, first))

    def perform(self, use: Use, action: Apply) -> Flow[bool]:
        if averts_nothing(use, action):
            return False
        chosen: dict[object, list[Piece]] = {}
        left: list[tuple[Static, list[Piece] | None, int]] = []
        for static in action.statics:
            if not isinstance(static, CardStatic) or not binds(static):
                left.append((static, None, 0))
                continue
            # "It gains ... and cannot ..." chooses once.
            if static.cards not in chosen:
                chosen[static.cards] = yield from pick(use, static.cards, "affect", can_hold(use, static))
            pieces = [piece for piece in chosen[static.cards] if affects(use, piece)]
            left += [(static, [piece], amount_for(use, static, piece)) for piece in pieces]
        for static, bound, amount in left:
            source = use.but(declared=features_taken(use, static)) if isinstance(static, Resemble) else use
            lingering.leave(source, static, action.until, bound, amount)
        if affected := list({piece: None for _, bound, _ in left for piece in bound or ()}):
            use.game.tell("affect", use.seat, "{0} takes effect.", use.piece, *affected)
        use.bind(action, affected)
        return bool(left)


@verb(Later)
class Postponing(Verb[Later]):
    def possible(self, use: Use, action: Later) -> bool:
        return not (action.on.event == "attack" and action.until == THIS_TURN and battles_are_over(use))

    def perform(self, use: Use, action: Later) -> Flow[bool]:
        lingering.leave(use, action, action.until, None, use.game.state.turn + action.next_turn)
        return nothing(True)


@verb(LoseOwnGains)
class LosingGains(Verb[LoseOwnGains]):
    def perform(self, use: Use, action: LoseOwnGains) -> Flow[bool]:
        state, piece = use.game.state, use.piece
        own = (piece.bond, ((piece.id, piece.stay),))
        state.lingering = [
            it for it in state.lingering if not isinstance(it.term, Boost) or (it.source, it.bound) != own
        ]
        use.game.changed()
        return nothing(True)
