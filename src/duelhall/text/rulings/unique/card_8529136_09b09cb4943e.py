# Scrap Fist
from duelhall.effects.actions import Apply, Destroy
from duelhall.effects.amounts import EventAmount, Times
from duelhall.effects.battle import InBattle, Piercing
from duelhall.effects.conditions import Is
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All, Choose, EventCard, Targets
from duelhall.effects.statics import THIS_TURN, Amend, Prohibit, Reaction, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

_WARRIOR = Targets()
_FOE = Cards((MONSTER,), whose="opponent")
_FIGHTS = Is(_WARRIOR, Cards((InBattle(_FOE),), ("monsters",), "you"))
_RULES = (
    Prohibit(On("activated", player="opponent"), during=_FIGHTS),
    Piercing(_WARRIOR, during=_FIGHTS),
    Replace(On("damage", player="opponent", tags=("by battle",)), Amend(Times(EventAmount(), 2)), during=_FIGHTS),
    Prohibit(IS_DESTROYED_BY_BATTLE, _WARRIOR, during=_FIGHTS),
    Reaction(On("damage step ends", _WARRIOR, All(_FOE)), Destroy(EventCard(other=True))),
)
_TARGET = Choose(Cards((Showing("face-up"), Named("Junk Warrior")), ("monsters",), "you"))
READING = Whole((Activated("", "card", (Plan(Apply(_RULES, THIS_TURN), targets=(_TARGET,)),)),))
