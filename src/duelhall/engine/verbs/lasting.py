"""Verbs that leave something behind."""

from collections import Counter

from duelhall.effects.actions import Apply, Later, Sequence
from duelhall.effects.battle import LoseOwnGains, WouldTakeBattleDamage
from duelhall.effects.script import Plan
from duelhall.effects.selections import All, Choose, Paid
from duelhall.effects.statics import (
    THIS_TURN,
    Become,
    Boost,
    CardStatic,
    CountedAttacks,
    Decree,
    Mark,
    Resemble,
    SetStat,
    SwapStats,
    Until,
    binds,
)
from duelhall.effects.terms import Static, per_term
from duelhall.engine import lingering
from duelhall.engine.alterations import features_taken
from duelhall.engine.in_force import affects, decreed, marked
from duelhall.engine.meaning import holds, value_of
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import Accepts, enough, is_unknown_yet, pick
from duelhall.engine.verbs.registry import Verb, verb

_WAYS_TO_ATTACK = (
    "extra attacks",
    "extra attacks on monsters",
    "attacks each monster",
    "can attack directly",
)


_NO_DAMAGE_FROM_THIS_BATTLE = Apply((Decree("you", "no battle damage"),), Until("damage step"))


@verb(Apply)
class Applying(Verb[Apply]):
    def possible(self, use: Use, action: Apply) -> bool:
        first = action.statics[0]
        if _averts_nothing(use, action):
            return False
        if (
            not use.resolving
            and isinstance(first, Mark | CountedAttacks)
            and action.until == THIS_TURN
            and all(_is_too_late(use, it) for it in action.statics)
        ):
            return False
        return not binds(first) or not isinstance(first, CardStatic) or enough(use, first.cards, can_hold(use, first))

    def perform(self, use: Use, action: Apply) -> Flow[bool]:
        if _averts_nothing(use, action):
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
            left += [(static, [piece], _amount(use, static, piece)) for piece in pieces]
        for static, bound, amount in left:
            source = use.but(declared=features_taken(use, static)) if isinstance(static, Resemble) else use
            lingering.leave(source, static, action.until, bound, amount)
        if affected := list({piece: None for _, bound, _ in left for piece in bound or ()}):
            use.game.tell("affect", use.seat, "{0} takes effect.", use.piece, *affected)
        if any(isinstance(cards, Choose | All) for cards in chosen):
            use.it = affected
        return bool(left)


def _is_too_late(use: Use, static: Static) -> bool:
    """Whether it concerns only attacks that can no longer be made this turn."""
    if isinstance(static, CountedAttacks):
        return _battles_are_over(use)
    if not isinstance(static, Mark):
        return False
    game = use.game
    over = _battles_are_over(use)
    if static.rule == "cannot attack" and isinstance(static.cards, All) and not binds(static):
        return over or not any(game.rules.is_turn_of(game, seat) for seat in use.players(static.cards.cards.whose))
    battle_to_come = not over and not decreed(game, use.seat, "no battle phase")
    if static.rule == "cannot be destroyed by battle":
        return over and use.plan is not None and use.plan.action == Apply((static,), THIS_TURN)
    if static.rule == "must attack":
        return over
    return static.rule in _WAYS_TO_ATTACK and not (battle_to_come and game.rules.is_turn_of(game, use.seat))


def _battles_are_over(use: Use) -> bool:
    return use.game.state.phase in ("main2", "end")


def _averts_nothing(use: Use, action: Apply) -> bool:
    """Once damage is being calculated, it is known whether there is any to avoid."""
    battle = use.game.battle
    if battle is None or battle.step != "damage calculation" or action != _NO_DAMAGE_FROM_THIS_BATTLE:
        return False
    whole = use.plan.action if use.plan else None
    if action is not (whole.first if isinstance(whole, Sequence) else whole):
        return False
    return not holds(use, WouldTakeBattleDamage("you"))


def can_hold(use: Use, static: CardStatic) -> Accepts:
    does_more = use.resolving or bool(use.plan and _statics_by_selection(use.plan)[type(static.cards)] > 1)

    def accepts(piece: Piece) -> bool:
        now = use.game.now(piece)
        if isinstance(static, Mark):
            if static.rule == "attacks again in a row":
                return _can_follow_up(use, piece, static)
            if static.rule != "negated":
                return (
                    use.resolving
                    or static.rule not in ("extra attacks", "can attack directly")
                    or not marked(use.game, piece, static.rule)
                )
            has_effects = "monster" not in now.kinds or "effect" in now.kinds
            return (piece.face_up or not piece.on_field) and (does_more or (has_effects and not now.negated))
        if piece.on_field and not piece.face_up:
            return False
        if not use.resolving and _changes_nothing(use, static, piece):
            return False
        if not does_more and isinstance(static, SetStat) and static.amount == 0 and _comes_first(use, static):
            return any(now.stat(stat) for stat in static.stats) or (
                static.stats == ("def",) and "link" not in now.kinds
            )
        if isinstance(static, Boost | SetStat):
            in_play = piece.on_field or not {"atk", "def"} & set(static.stats)
            return in_play and any(now.stat(stat) is not None for stat in static.stats)
        return not isinstance(static, SwapStats) or now.stat("def") is not None

    return accepts


def _can_follow_up(use: Use, monster: Piece, mark: Mark) -> bool:
    game, battle = use.game, use.game.battle
    if battle is None or battle.attacker is not monster or monster in battle.doomed:
        return False
    foes = (it for seat in game.rules.opponents(game, monster.controller) for it in game.pile(seat, "monsters"))
    if mark.against and all(it in battle.doomed for it in foes):
        return False
    if mark.times and (len(monster.attacked) > mark.times or marked(game, monster, "extra attacks")):
        return False
    return not (monster.defending or marked(game, monster, "cannot attack"))


@per_term
def _statics_by_selection(plan: Plan) -> Counter[type]:
    terms = plan.action.walk() if plan.action else ()
    return Counter(type(term.cards) for term in terms if isinstance(term, CardStatic))


def _nothing_but_boosts(use: Use) -> list[Boost]:
    """Those of the effect, if it does nothing else."""
    statics = use.plan.action.statics if use.plan and isinstance(use.plan.action, Apply) else ()
    boosts = [it for it in statics if isinstance(it, Boost)]
    return boosts if len(boosts) == len(statics) else []


def _comes_first(use: Use, static: Static) -> bool:
    return use.plan is not None and isinstance(use.plan.action, Apply) and use.plan.action.statics[0] is static


def _changes_nothing(use: Use, static: Static, piece: Piece) -> bool:
    now = use.game.now(piece)
    match static:
        case SetStat(_, ("level",), amount) if not is_unknown_yet(use, amount) and Paid() not in static.walk():
            return now.level == _amount(use, static, piece)
        case Boost(_, stats) if "level" not in stats and (boosts := _nothing_but_boosts(use)):
            return all(not is_unknown_yet(use, it.amount) and _amount(use, it, piece) == 0 for it in boosts)
        case Boost(_, ("level",), _, loses):
            return loses and now.level == 1
        case Resemble(_, "name", model) if model and not is_unknown_yet(use, model):
            return features_taken(use, static) == (now.name,)
        case Become(_, name, monster_type, attribute, tuner):
            same = name in (None, now.name) and monster_type in (None, now.monster_type)
            return same and attribute in (None, now.attribute) and (not tuner or "tuner" in now.kinds)
    return False


def _amount(use: Use, static: Static, piece: Piece) -> int:
    if isinstance(static, CountedAttacks):
        return value_of(use.but(each=piece), static.count)
    return value_of(use.but(each=piece), static.amount) if isinstance(static, Boost | SetStat) else 0


@verb(Later)
class Postponing(Verb[Later]):
    def possible(self, use: Use, action: Later) -> bool:
        return not (action.on.event == "attack" and action.until == THIS_TURN and _battles_are_over(use))

    def perform(self, use: Use, action: Later) -> Flow[bool]:
        lingering.leave(use, action, action.until, use.it, use.game.state.turn + action.next_turn)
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
