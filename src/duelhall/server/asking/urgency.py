"""Which fast effects are as good later as now. Only one that changes nothing but LP, or nothing but stats, can be."""

from duelhall.effects.script import Activated, Continuous
from duelhall.effects.summary import changes, summary
from duelhall.effects.summary.changes import Change
from duelhall.effects.terms import Cards, Term
from duelhall.engine.model.battle import Battle
from duelhall.engine.model.game import Game
from duelhall.engine.model.use import Use
from duelhall.formats.scry.rules import Scry

_A_BOOST = 2
"""An attacker's ATK may be doubled in the Damage Step, when it is too late to gain LP."""


def can_wait(game: Game, use: Use) -> bool:
    ability = use.ability
    if ability is None or ability.by_hand or ability.speed == 1 or use.events or ability.effect.condition:
        return False
    effect, battle = ability.effect, game.battle
    if not (done := summary(effect).changes) or any(it.recurs for it in done) or _is_last_call(game, effect):
        return False
    if any(_may_interfere(link) for link in game.chain if link.seat != use.seat):
        return False
    if all(map(_is_of_stats, done)):
        return ability.in_damage_step != "never" and not (battle and battle.in_damage_step)
    if all(_is_of_lp(game, it) for it in done):
        return battle is None or not _is_at_stake(game, battle, use, effect)
    return False


def _is_last_call(game: Game, effect: Activated) -> bool:
    is_last_turn = isinstance(game.rules, Scry) and game.state.turn >= game.rules.settings.turns
    return game.state.phase == "end" and (is_last_turn or bool(effect.limits))


def _may_interfere(link: Use) -> bool:
    """It may do more than bring its own player cards, monsters or LP."""
    if link.ability is None or link.ability.by_hand:
        return True
    lasting = [it for it in link.piece.book.script.effects if link.is_card and isinstance(it, Continuous)]
    done = [change for effect in (link.ability.effect, *lasting) for change in summary(effect).changes]
    return not all(it.bearing == "helps" or isinstance(it, changes.Joining) for it in done) or any(
        isinstance(it, changes.CardQuality | changes.PlayerQuality) for it in done
    )


def _is_of_stats(change: Change) -> bool:
    return isinstance(change, changes.StatChange) and {"atk", "def"}.issuperset(change.stats)


def _is_of_lp(game: Game, change: Change) -> bool:
    """By an amount that no other player's move can raise, and that would put nobody out."""
    if not (isinstance(change, changes.Supply) and change.what == "lp"):
        return False
    if isinstance(amount := change.amount, Term):
        counted = [it for it in amount.walk() if isinstance(it, Cards)]
        return change.how == "gains" and bool(counted) and all(it.whose == "you" for it in counted)
    return change.how == "gains" or not any(0 < seat.lp <= amount for seat in game.state.seats)


def _is_at_stake(game: Game, battle: Battle, use: Use, effect: Activated) -> bool:
    """The battle could end the game, or take a card that the effect needs."""
    sides = (battle.seat, battle.defender)
    if use.seat in sides and (use.piece.place == "monsters" or any(isinstance(it, Cards) for it in effect.walk())):
        return True
    fighters = [game.now(it) for it in (battle.attacker, battle.target) if it and it.face_up]
    blow = _A_BOOST * max((it.atk for it in fighters), default=0)
    return any(0 < game.state.seats[seat].lp <= blow for seat in sides)
