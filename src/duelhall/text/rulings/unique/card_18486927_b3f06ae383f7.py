# Ancient Gear Gadget

from duelhall.effects.actions import Apply
from duelhall.effects.declaring import Declare
from duelhall.effects.script import Limit
from duelhall.effects.selections import This
from duelhall.effects.statics import THIS_TURN, Resemble
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    cost=Declare("card name", of=Cards((InArchetype("Gadget"), MONSTER))),
    action=Apply((Resemble(This(), "name"),), THIS_TURN),
    punctuated=True,
)
