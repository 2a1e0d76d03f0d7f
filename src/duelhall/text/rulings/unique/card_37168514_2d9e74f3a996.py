# Gorgonic Cerberus

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, This
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal",)),), when=True),
    optional=True,
    action=Apply(
        (SetStat(All(Cards((OfType(("Rock",)), MONSTER), places=("monsters",), whose="you")), ("level",), 3),)
    ),
    punctuated=True,
)
