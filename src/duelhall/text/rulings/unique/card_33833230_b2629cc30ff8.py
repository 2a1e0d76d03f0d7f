# Performapal Seal Eel

from duelhall.effects.actions import Apply
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="opponent")),),
    action=Apply((Negate(Mention(Cards((Showing("face-up"), MONSTER)))),), until=THIS_TURN),
    punctuated=True,
)
