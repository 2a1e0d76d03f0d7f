"""How often a monster may attack, and attacking again in a row."""

from duelhall.effects.actions import Apply
from duelhall.effects.battle import (
    AttacksInARow,
    OneAttacker,
)
from duelhall.effects.selections import Battler
from duelhall.effects.statics import Attacks, Until
from duelhall.effects.terms import Action, Amount, Selection, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Wording
from duelhall.text.lower.meanings import action, sentence, statics
from duelhall.text.lower.statics.subjects import (
    SUBJECT,
    Statics,
    predicate,
)
from duelhall.text.phrases import Ability, Lead, Mention, Sentence, together
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear

Wording("each battle phase", "during:battle-phase([each|same])")

number = Meaning[Amount]("number of attacks")
"""In its role."""
number("second", 2)
number("count:{at most}", lambda count: count)
number("up-to:{amount}", lambda count: count)

allowance = Meaning[Attacks]("allowance of attacks", "a number of attacks")
allowance("gain(object:attack(count:1 additional) {per})", lambda count: Attacks(SUBJECT, count, extra=True))
allowance("{allowance of attacks}(on|object:{~a foe})", lambda attacks: changed(attacks, on_monsters=True))
predicate("{allowance of attacks}([{~each battle phase}])", lambda attacks: (attacks,))


@allowance.case(
    "make(can object:attack({number of attacks}))",
    "attack(can often:{how often})",
    "attack(can often:times(count:a-number) up-to:{amount})",
)
def _so_many(count: Amount) -> Attacks:
    if count == 1:
        raise Unclear("every monster can attack once")
    return Attacks(SUBJECT, count)


@statics.case("{attacking}(subject:{player} can only with:monster(count:1) [{~each battle phase}])", order=-1)
def _one_attacker(how: On, who: Who) -> Statics:
    if "direct" in how.tags:
        raise Unclear("every attack is counted")
    return (OneAttacker(who),)


statics("attack(subject:monster(count:1) can only {~each battle phase})", (OneAttacker("both"),))

# Again in a row. A second attack can follow only the first, where "again" can follow any.

again = Meaning[AttacksInARow]("another attack")
again("make(object:attack({=second|another}))", lambda which: AttacksInARow(SUBJECT, second_only=which == "second"))
again("attack(again [often:{=once}])", lambda once: AttacksInARow(SUBJECT, second_only=bool(once)))
again("{another attack}(on|object:{~a foe})", lambda attack: changed(attack, on_monster=True))

in_a_row = Meaning[Action]("in a row", "“can attack again in a row”")
in_a_row("{in a row}({~even so})", lambda done: done)
action("{in a row}", lambda done: done)


@in_a_row.case("{another attack}(subject:{definite} can in-a-row)")
def _in_a_row(attack: AttacksInARow, card: Selection) -> Action:
    return Apply((changed(attack, cards=Battler("yours") if card == Mention() else card),), Until("battle"))


occasion = Meaning[Ability]("occasion to attack again")
occasion("{in a row}", lambda done: Ability(action=done))
occasion("{in a row}(if:{victory}(past))", lambda done, won: Ability(Lead(triggers=won), action=done))
occasion("sentence(effect:{occasion to attack again} [colon])", lambda offered: offered)
occasion("{occasion to attack again}({lead})", lambda it, lead: changed(it, lead=together(lead, it.lead)), order=1)


@sentence.case("{occasion to attack again}", order=-1)
def _may_attack_again(offered: Ability) -> Sentence:
    """ "It can" is the player's choice, which is made once the battle has been fought."""
    if (lead := offered.lead) == Lead():
        raise Unclear("nothing says when this happens")
    if not (lead.triggers or lead.moment):
        lead = changed(lead, moment="after damage calculation")
    return changed(offered, lead=lead, optional=True, punctuated=True)
