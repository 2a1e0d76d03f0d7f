# Artifact Failnaught

from duelhall.effects.conditions import During
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.effects.zones import SetAsSpell
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("special",)),), conditions=(During(whose="opponent"),)),
    optional=True,
    targets=(Choose(Cards((InArchetype("Artifact"), MONSTER), places=("grave",), whose="you")),),
    action=SetAsSpell(Mention(target=True)),
    punctuated=True,
)
