# Rescue-ACE Monitor

from duelhall.effects.actions import SpecialSummon, Tribute
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Named, Non, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        triggers=(On("activated", card=All(Cards((MONSTER,))), player="opponent", origins=FIELD),),
        when=True,
        quick=True,
    ),
    optional=True,
    cost=Tribute(
        ThisIn(
            Cards(
                (Either((Fitting(Cards(places=("hand",))), Fitting(Cards((Showing("face-up"),), places=FIELD)))),),
                places=("hand", "monsters", "spells"),
                whose="you",
            )
        )
    ),
    targets=(
        Choose(Cards((InArchetype("Rescue-ACE"), MONSTER, Non(Named(OWN_NAME))), places=("grave",), whose="you")),
    ),
    action=SpecialSummon(Mention()),
    punctuated=True,
)
