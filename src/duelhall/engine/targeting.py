"""Which cards an effect may target."""

from collections.abc import Sequence

from duelhall.effects.actions import Apply, Attach, CardAction, Equip
from duelhall.effects.script import Plan
from duelhall.effects.selections import Targets, This
from duelhall.effects.statics import CardStatic, Mark
from duelhall.effects.terms import Action, Selection
from duelhall.engine.in_force import marked
from duelhall.engine.meaning import value_of
from duelhall.engine.questions import Flow
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import NO_LIMIT, CardVerb, candidates, choose, is_unknown_yet
from duelhall.engine.verbs.joining import required_parts
from duelhall.engine.verbs.lasting import can_hold
from duelhall.engine.verbs.registry import VERBS, possible


def can_target(use: Use, plan: Plan) -> bool:
    """Whether there are targets with which the plan's action is possible."""
    taken: list[Piece] = []
    for index, choice in enumerate(plan.targets):
        found, room = _targets(use, plan, index, ())
        count = max(value_of(use, choice.count), 1)
        if not is_unknown_yet(use, choice) and value_of(use, choice.most or choice.count) == 0:
            return False
        taken += [piece for piece in found if piece not in taken]
        needed = sum(value_of(use, earlier.count) for earlier in plan.targets[: index + 1])
        if min(len(found), room) < count or len(taken) < needed:
            return False
    return True


def target(use: Use, plan: Plan) -> Flow[None]:
    chosen: list[list[Piece]] = []
    for index, choice in enumerate(plan.targets):
        found, room = _targets(use, plan, index, [piece for group in chosen for piece in group])
        chosen.append((yield from choose(use, choice, "target", found, room)))
    use.targets = [[piece.bond for piece in group] for group in chosen]


def _targets(use: Use, plan: Plan, index: int, taken: Sequence[Piece]) -> tuple[list[Piece], int]:
    """The cards that the plan's verbs could work on, and how many of them at most."""
    game = use.game
    parts = list(required_parts(plan.action))
    doomed = game.battle.doomed if game.battle else ()
    # A mandatory effect must target even a card that it can do nothing to.
    choosy = use.ability is None or use.ability.effect.kind != "trigger" or use.ability.effect.optional

    def accepts(piece: Piece) -> bool:
        if piece in taken or piece in doomed or marked(game, piece, "cannot be targeted", use.piece):
            return False
        if not all(_can_take(use, part, index, piece) for part in parts):
            return False
        return not choosy or len(plan.targets) > 1 or _possible_with(use, plan, piece)

    rooms = [
        verb.room(use, part)
        for part in parts
        if isinstance(verb := VERBS[type(part)], CardVerb)
        and isinstance(part, CardAction)
        and _means(part.cards, index)
    ]
    return candidates(use, plan.targets[index], accepts), min(rooms, default=NO_LIMIT)


def _means(selection: Selection, index: int) -> bool:
    return isinstance(selection, Targets) and selection.index in (None, index)


def _can_take(use: Use, part: Action, index: int, piece: Piece) -> bool:
    verb = VERBS[type(part)]
    if isinstance(part, Equip | Attach) and _means(part.to, index):
        return piece.place == "monsters" and piece.face_up and not (part.cards == This() and piece is use.piece)
    if isinstance(part, CardAction) and isinstance(verb, CardVerb) and _means(part.cards, index):
        return verb.accepts(use, part, piece)
    if isinstance(part, Apply) and isinstance(first := part.statics[0], CardStatic) and _means(first.cards, index):
        comes_later = use.plan is not None and part is not next(required_parts(use.plan.action))
        return (comes_later and isinstance(first, Mark)) or can_hold(use, first)(piece)
    return True


def _possible_with(use: Use, plan: Plan, piece: Piece) -> bool:
    use.targets = [[piece.bond]]
    result = possible(use, plan.action)
    use.targets = ()
    return result
