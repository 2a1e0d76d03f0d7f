"""A Battle Phase that is known by what happens in it."""

from duelhall.effects.battle import InBattle
from duelhall.effects.conditions import During, Exists, Happened, Or
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards, Condition, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.conditions.periods import period
from duelhall.text.lower.leads.timing import timing
from duelhall.text.phrases import Battling, Lead
from duelhall.text.rewriting import changed, merge
from duelhall.text.unclear import Unclear


@timing.case("during:battle-phase(that:{battling})")
def _in_which_it_battles(battle: Battling) -> Lead:
    """It has battled, or is about to."""
    if battle.role != "either" or not isinstance(battle.card, All) or battle.foe:
        raise Unclear("it is not clear which battle is meant")
    now = Exists(merge(battle.card.cards, Cards((InBattle(),), ("monsters",))))
    return Lead(conditions=(During(("battle",)), Or((Happened(On("damage calculation", battle.card)), now))))


@period.case("{period}(during:turn(of:{player}))", order=1)
def _of_that_turn(time: Condition, whose: Who) -> Condition:
    if not isinstance(time, During) or time.whose != "both":
        raise Unclear("it is given two times")
    return changed(time, whose=whose)
