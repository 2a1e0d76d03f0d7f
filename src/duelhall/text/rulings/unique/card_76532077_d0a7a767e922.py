# Bottomless Shifting Sand

from duelhall.effects.actions import Destroy
from duelhall.effects.conditions import During
from duelhall.effects.selections import Extreme
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("end",), whose="opponent"),)),
    action=Destroy(Extreme(Cards((Showing("face-up"), MONSTER), places=("monsters",)), "atk", True, every=True)),
)
