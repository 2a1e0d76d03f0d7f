"""Verbs that leave something behind."""

from dataclasses import replace

from duelhall.effects.actions import Apply, Later
from duelhall.effects.selections import All
from duelhall.effects.statics import Become, Boost, CardStatic, Mark, SetStat, SwapStats
from duelhall.effects.terms import Static
from duelhall.engine import lingering
from duelhall.engine.in_force import affects
from duelhall.engine.meaning import value_of
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import Accepts, enough, pick
from duelhall.engine.verbs.registry import Verb, verb


@verb(Apply)
class Applying(Verb[Apply]):
    def possible(self, use: Use, action: Apply) -> bool:
        first = action.statics[0]
        return not _binds(first) or not isinstance(first, CardStatic) or enough(use, first.cards, can_hold(use, first))

    def perform(self, use: Use, action: Apply) -> Flow[bool]:
        chosen: dict[object, list[Piece]] = {}
        left: list[tuple[Static, list[Piece] | None, int]] = []
        for static in action.statics:
            if not isinstance(static, CardStatic) or not _binds(static):
                left.append((static, None, 0))
                continue
            # "It gains ... and cannot ..." chooses once.
            if static.cards not in chosen:
                chosen[static.cards] = yield from pick(use, static.cards, "affect", can_hold(use, static))
            pieces = [piece for piece in chosen[static.cards] if affects(use, piece)]
            left += [(static, [piece], _amount(use, static, piece)) for piece in pieces]
        for static, bound, amount in left:
            lingering.leave(use, static, action.until, bound, amount)
        if chosen:
            use.it = list({piece: None for _, bound, _ in left for piece in bound or ()})
            if use.it:
                use.game.tell("affect", use.seat, "{0} takes effect.", use.piece, *use.it)
        return bool(left)


def _binds(static: Static) -> bool:
    """Whether it holds for the cards that are there now, and not for whichever fit later."""
    open_ended = isinstance(static, CardStatic) and isinstance(static.cards, All)
    changes_card = isinstance(static, Boost | SetStat | SwapStats | Become)
    return not open_ended or changes_card or (isinstance(static, Mark) and static.rule == "negated")


def can_hold(use: Use, static: CardStatic) -> Accepts:
    def accepts(piece: Piece) -> bool:
        now = use.game.now(piece)
        if isinstance(static, Mark):
            if static.rule != "negated":
                return True
            has_effects = "monster" not in now.kinds or "effect" in now.kinds
            return (piece.face_up or not piece.on_field) and (use.resolving or (has_effects and not now.negated))
        if piece.on_field and not piece.face_up:
            return False
        if isinstance(static, Boost | SetStat):
            in_play = piece.on_field or not {"atk", "def"} & set(static.stats)
            return in_play and any(now.stat(stat) is not None for stat in static.stats)
        return not isinstance(static, SwapStats) or now.stat("def") is not None

    return accepts


def _amount(use: Use, static: Static, piece: Piece) -> int:
    if isinstance(static, Boost):
        return value_of(use, static.amount)
    return value_of(replace(use, it=(piece,)), static.amount) if isinstance(static, SetStat) else 0


@verb(Later)
class Postponing(Verb[Later]):
    def perform(self, use: Use, action: Later) -> Flow[bool]:
        lingering.leave(use, action, action.until, use.it, use.game.state.turn + action.next_turn)
        return nothing(True)
