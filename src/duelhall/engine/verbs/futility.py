"""Whether a lasting effect would change anything. One that would not cannot be activated."""

from collections import Counter

from duelhall.effects.actions import Apply, Sequence
from duelhall.effects.amounts import Count, StatOf
from duelhall.effects.battle import WouldTakeBattleDamage
from duelhall.effects.script import Plan
from duelhall.effects.selections import All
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
from duelhall.effects.terms import Static, kinds_in, per_term
from duelhall.engine.alterations import features_taken
from duelhall.engine.in_force import decreed, marked
from duelhall.engine.meaning import holds, value_of
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import Accepts, is_unknown_yet

_WAYS_TO_ATTACK = (
    "extra attacks",
    "extra attacks on monsters",
    "attacks each monster",
    "can attack directly",
)


_NO_DAMAGE_FROM_THIS_BATTLE = Apply((Decree("you", "no battle damage"),), Until("damage step"))


def comes_too_late(use: Use, action: Apply) -> bool:
    return action.until == THIS_TURN and all(_is_too_late(use, it) for it in action.statics)


def _is_too_late(use: Use, static: Static) -> bool:
    """Whether it concerns only attacks that can no longer be made this turn."""
    if isinstance(static, CountedAttacks):
        return battles_are_over(use)
    if not isinstance(static, Mark):
        return False
    game = use.game
    over = battles_are_over(use)
    if static.rule == "cannot attack" and isinstance(static.cards, All) and not binds(static):
        return over or not any(game.rules.is_turn_of(game, seat) for seat in use.players(static.cards.cards.whose))
    battle_to_come = not over and not decreed(game, use.seat, "no battle phase")
    if static.rule == "cannot be destroyed by battle":
        return over and use.plan is not None and use.plan.action == Apply((static,), THIS_TURN)
    if static.rule == "must attack":
        return over
    return static.rule in _WAYS_TO_ATTACK and not (battle_to_come and game.rules.is_turn_of(game, use.seat))


def battles_are_over(use: Use) -> bool:
    return use.game.state.phase in ("main2", "end")


def averts_nothing(use: Use, action: Apply) -> bool:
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
        if not use.resolving and isinstance(static, SetStat) and static.amount == 0 and _all_hangs_on(use, static):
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
    """Those of the effect, if it does nothing else. A Spell or Trap may count its cards as it resolves."""
    if use.is_card and use.plan and Count in kinds_in(use.plan):
        return []
    statics = use.plan.action.statics if use.plan and isinstance(use.plan.action, Apply) else ()
    boosts = [it for it in statics if isinstance(it, Boost)]
    return boosts if len(boosts) == len(statics) else []


def _all_hangs_on(use: Use, static: Static) -> bool:
    """Whether the effect does nothing else, or only "if it does"."""
    action = use.plan.action if use.plan else None
    if isinstance(action, Sequence) and all(step.join in ("and if you do", "then") for step in action.rest):
        action = action.first
    return isinstance(action, Apply) and action.statics == (static,)


def _changes_nothing(use: Use, static: Static, piece: Piece) -> bool:
    now = use.game.now(piece)
    match static:
        case SetStat(_, ("level",), amount) if not is_unknown_yet(use, amount) and not use.rests_on_cost(static):
            return amount_for(use, static, piece) in (now.level, 0)
        case SetStat(_, ("atk",), StatOf("atk") as amount) if _all_hangs_on(use, static):
            return not is_unknown_yet(use, amount) and now.atk == amount_for(use, static, piece)
        case Boost(_, stats) if "level" not in stats and (boosts := _nothing_but_boosts(use)):
            return all(not is_unknown_yet(use, it.amount) and amount_for(use, it, piece) == 0 for it in boosts)
        case Boost(_, ("level",), _, loses):
            return loses and now.level == 1
        case Resemble(_, "name", model) if model and not is_unknown_yet(use, model):
            return features_taken(use, static) == (now.name,)
        case Become(_, name, monster_type, attribute, tuner):
            same = name in (None, now.name) and monster_type in (None, now.monster_type)
            return same and attribute in (None, now.attribute) and (not tuner or "tuner" in now.kinds)
    return False


def amount_for(use: Use, static: Static, piece: Piece) -> int:
    if isinstance(static, CountedAttacks):
        return value_of(use.but(each=piece), static.count)
    return value_of(use.but(each=piece), static.amount) if isinstance(static, Boost | SetStat) else 0
