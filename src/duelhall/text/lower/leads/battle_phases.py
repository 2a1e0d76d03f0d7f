"""A Battle Phase that is known by what happens in it."""

from duelhall.effects.conditions import During, Happened
from duelhall.effects.selections import All
from duelhall.effects.terms import Condition, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.conditions.periods import period
from duelhall.text.lower.leads.timing import timing
from duelhall.text.phrases import Battling, Lead
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear


@timing.case("during:battle-phase(that:{battling})")
def _in_which_it_battles(battle: Battling) -> Lead:
    if battle.role != "either" or not isinstance(battle.card, All) or battle.foe:
        raise Unclear("it is not clear which battle is meant")
    return Lead(conditions=(During(("battle",)), Happened(On("damage calculation", battle.card))))


@period.case("{period}(during:turn(of:{player}))", order=1)
def _of_that_turn(time: Condition, whose: Who) -> Condition:
    if not isinstance(time, During) or time.whose != "both":
        raise Unclear("it is given two times")
    return changed(time, whose=whose)
