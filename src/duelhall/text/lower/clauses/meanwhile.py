"""What is applied only while something holds, or is done each time that something happens."""

from duelhall.effects.actions import Apply, If, Sequence
from duelhall.effects.battle import InBattle
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import During, Is, Not
from duelhall.effects.history import HasStayed
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.statics import (
    THIS_TURN,
    Prohibit,
    Replace,
    Until,
    subject_of,
)
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Selection, Static, Who
from duelhall.effects.traits import Among, Holding, Showing
from duelhall.text.lower.clauses.times import binds_a_player, only_during
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.lower.meanings import action
from duelhall.text.phrases import THEY, Battling, Mention, ThatBattle, ThisIn
from duelhall.text.rewriting import changed, contains
from duelhall.text.unclear import Unclear


@action.case("{statics}(while:{stay})")
def _while_it_stays(statics: tuple[Static, ...], card: Selection) -> Action:
    if not isinstance(card, Mention):
        return Apply(statics, Until("this card leaves"))
    if all(isinstance(subject_of(it), Mention) for it in statics):
        return Apply(statics)  # What is applied to a card ends with its stay in any case.
    still_there = Is(changed(card, target=False), Cards((Showing("face-up"),), FIELD))
    return only_during(statics, still_there, Until("no longer so"))


@action.case("{statics}(while:have(subject:it object:#counter(a)))")
def _while_it_has_one(statics: tuple[Static, ...], counter: str) -> Action:
    has_one = Is(Mention(), Cards((Holding(counter),)))
    return Apply(tuple(changed(it, during=has_one) for it in statics), Until("no longer so"))


@action.case("{action}(while:{stay}.!fronted)", order=2)
def _restricted_meanwhile(done: Action, card: Selection) -> Action:
    """A time at the end of a last restriction is that restriction's alone."""
    last = done.rest[-1] if isinstance(done, Sequence) else None
    if not (last and isinstance(last.action, Apply) and all(map(binds_a_player, last.action.statics))):
        raise Unclear("nothing here lasts for a time")
    if last.action.until:
        raise Unclear("it is given two times")
    assert isinstance(done, Sequence)
    return changed(done, rest=(*done.rest[:-1], changed(last, action=_while_it_stays(last.action.statics, card))))


@action.case("{statics}(if:{battling}.fronted(during:turn(this)))", order=4)
def _in_its_battles(statics: tuple[Static, ...], battle: Battling) -> Action:
    others = {part for it in statics for part in it.walk() if isinstance(part, Mention)} - {Mention(), battle.card}
    if battle.role == "attacked" or battle.direct or isinstance(battle.card, All) or others:
        raise Unclear("it is not clear which battle is meant")
    attacks = (Among(Battler("attacker")),) if battle.role == "attacking" else ()
    fights = Is(battle.card, Cards((InBattle(as_noun(battle.foe) if battle.foe else None), *attacks)))
    held = (changed(it, during=None) if it.during == ThatBattle() else it for it in statics)
    return only_during(tuple(held), fights, THIS_TURN)


@action.case("{statics}(unless:{condition}.!fronted)", order=3)
def _barred_unless(statics: tuple[Static, ...], condition: Condition) -> Action:
    if isinstance(condition, AtActivation):
        return If(Not(condition), Apply(statics))
    if not all(isinstance(it, Prohibit) and it.on.event == "activated" and it.cards for it in statics):
        raise Unclear("the condition may be judged once, or all the time")
    return changed(only_during(statics, Not(condition), THIS_TURN), until=None)


@action.case("{statics}({duration} while:{stay})", order=3)
def _no_longer_than_this_card(statics: tuple[Static, ...], until: Until, card: Selection) -> Action:
    if isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    return only_during(statics, HasStayed(), until)


@action.case("{statics}({duration} while:{condition}.!fronted)", order=4)
def _only_while(statics: tuple[Static, ...], until: Until, condition: Condition) -> Action:
    if contains(condition, This, ThisIn, Mention):
        raise Unclear("it is not clear which card is meant")
    return only_during(statics, condition, until)


@action.case("{statics}(during:draw-phase(of:{player} next))")
def _at_the_next_draw(statics: tuple[Static, ...], whose: Who) -> Action:
    players = {it.on.player for it in statics if isinstance(it, Replace) and it.on.event == "drew"}
    if len(players) != 1 or whose not in (THEY, *players):
        raise Unclear("it may last for the phase, or happen in it")
    whose = players.pop()
    return only_during(statics, During(("draw",), whose), Until("standby", whose, next=True))
