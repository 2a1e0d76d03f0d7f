# Vendread Battlelord

from duelhall.effects.actions import Apply, Banish, Sequence, Step
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability

READING = Ability(
    optional=True,
    cost=Sequence(
        Banish(Choose(Cards((InArchetype("Vendread"),), places=("grave",), whose="you"))),
        (Step("and", Declare("type of card", among=("Monster", "Spell", "Trap"))),),
    ),
    action=Apply((Prohibit(On("activated", card=All(Cards((AsDeclared(),))), player="opponent")),), until=THIS_TURN),
    punctuated=True,
)
