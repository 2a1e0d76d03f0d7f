# Dark Room of Nightmare

from duelhall.effects.actions import Damage
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        triggers=(On("damage", card=All(Cards((Non(Named(OWN_NAME)),))), player="opponent", tags=("by effect",)),)
    ),
    action=Damage(300),
)
