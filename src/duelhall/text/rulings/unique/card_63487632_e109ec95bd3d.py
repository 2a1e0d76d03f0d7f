# Dragunity Arma Leyvaten

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.equips import WasEquippedTo
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=This(), player="opponent", tags=("by effect",), destinations=("grave",)),), when=True
    ),
    optional=True,
    targets=(Choose(Cards((MONSTER, WasEquippedTo(Cards((Among(This()),)))), places=("grave",))),),
    action=SpecialSummon(Mention(Cards((MONSTER,), places=("grave",)))),
)
