# Maniacal Servant

from duelhall.effects.actions import Banish
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import ANY_NUMBER, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("standby",), whose="opponent"),)),
    optional=True,
    action=Banish(Choose(Cards((OfAttribute(("DARK",)), MONSTER), places=("grave",), whose="you"), most=ANY_NUMBER)),
)
