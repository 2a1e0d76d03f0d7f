# Time Machine

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=All(Cards((MONSTER,))), tags=("destroyed", "by battle"), destinations=("grave",)),),
        when=True,
    ),
    action=SpecialSummon(Mention(Cards((MONSTER,))), as_it_stood=True),
    punctuated=True,
)
