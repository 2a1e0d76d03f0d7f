"""How often a monster may attack, and attacking again in a row."""

from duelhall.effects.actions import Apply
from duelhall.effects.battle import (
    AttacksInARow,
    OneAttacker,
)
from duelhall.effects.selections import Battler
from duelhall.effects.statics import Attacks, Until
from duelhall.effects.terms import Action, Amount, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.clauses.abilities import ability
from duelhall.text.lower.clauses.joining import JOINS
from duelhall.text.lower.meanings import action, sentence, statics
from duelhall.text.lower.statics.subjects import (
    SUBJECT,
    Statics,
    in_one_breath,
    predicate,
)
from duelhall.text.phrases import Ability, Lead, Mention, Sentence, together
from duelhall.text.rewriting import changed, joined
from duelhall.text.unclear import Unclear

each_battle_phase = Meaning[None]("each battle phase")
each_battle_phase("during|in:battle-phase([each|same])", None)

allowance = Meaning[Attacks]("allowance of attacks", "a number of attacks")
allowance("make(can object:attack(second|2))", Attacks(SUBJECT, 2))
allowance("attack(can often:twice)", Attacks(SUBJECT, 2))
allowance("make(can object:attack(count:#number([up-to])))", lambda count: Attacks(SUBJECT, count))
allowance("attack(can often:times(count:#number))", lambda count: Attacks(SUBJECT, count))
allowance(
    "attack(can often:times(count:a-number) <up-to:{amount}, compared:equal(to:{amount})>)",
    lambda count: Attacks(SUBJECT, count),
)
allowance(
    "{allowance of attacks}(on|object:monster([a] [of:opponent]))", lambda attacks: changed(attacks, on_monsters=True)
)
allowance(
    "make(can <object:attack(on:monster) up-to:{amount}, object:attack on:monster(up-to:{amount})>)",
    lambda count: Attacks(SUBJECT, count, on_monsters=True),
)
allowance("make(can object:attack(up-to:{amount}))", lambda count: Attacks(SUBJECT, count))
allowance("gain(object:attack(count:1 additional) {per})", lambda count: _more(count))
predicate("{allowance of attacks}([{each battle phase}])", lambda attacks, _: (attacks,))


@in_one_breath.case("{said in one breath}({each battle phase})", order=1)
def _of_the_attacks_alone(said: Statics, _: None) -> Statics:
    if not isinstance(said[-1], Attacks):
        raise Unclear("it may hold only in the Battle Phase")
    return said


def _more(count: Amount) -> Attacks:
    return Attacks(SUBJECT, count, extra=True)


statics("attack(subject:monster(count:1(only)) can {each battle phase})", lambda _: (OneAttacker("both"),))
statics(
    "attack(subject:{player} can with:monster(count:1(only)) {each battle phase})", lambda who, _: (OneAttacker(who),)
)

statics("{attacking}(subject:you can only with:monster(count:1))", lambda _: (OneAttacker("you"),))

# Again in a row. A second attack can follow only the first, where "again" can follow any.

again = Meaning[AttacksInARow]("another attack")
again(
    "make(object:attack({=second|another} [on:{=monster}(a [of:opponent])]))",
    lambda which, monster: AttacksInARow(SUBJECT, bool(monster), which == "second"),
)
again("{another attack}(on:monster(a [of:opponent]))", lambda attack: changed(attack, on_monster=True))
again(
    "attack(again [object:{=monster}(a of:opponent)] [often:{=once}])",
    lambda monster, once: AttacksInARow(SUBJECT, bool(monster), bool(once)),
)

in_a_row = Meaning[Action]("in a row", "“can attack again in a row”")
in_a_row("{in a row}(even-if:leave(subject:card(this) object:field))", lambda done: done)


@in_a_row.case("{another attack}(subject:{definite} can in-a-row)")
def _in_a_row(attack: AttacksInARow, card: Selection) -> Action:
    return Apply((changed(attack, cards=Battler("yours") if card == Mention() else card),), Until("battle"))


occasion = Meaning[Ability]("occasion to attack again")
occasion("{in a row}", lambda done: Ability(action=done))
occasion("{in a row}(if:{victory}(past))", lambda done, won: Ability(Lead(triggers=won), action=done))
occasion("sentence(effect:{occasion to attack again} [colon])", lambda offered: offered)
occasion("{occasion to attack again}({lead})", lambda it, lead: changed(it, lead=together(lead, it.lead)), order=1)


@sentence.case("{occasion to attack again}")
def _may_attack_again(offered: Ability) -> Sentence:
    """ "It can" is the player's choice, which is made once the battle has been fought."""
    if (lead := offered.lead) == Lead():
        raise Unclear("nothing says when this happens")
    if not (lead.triggers or lead.moment):
        lead = changed(lead, moment="after damage calculation")
    return changed(offered, lead=lead, optional=True, punctuated=True)


ability(
    "sentence(colon cost:{preparation} effect:{in a row})",
    lambda prepared, done: changed(prepared, action=done, punctuated=True),
)
action(
    "{=also|and-if-you-do|then}(1:{action} 2:{in a row})", lambda word, first, more: joined(first, JOINS[word], more)
)
