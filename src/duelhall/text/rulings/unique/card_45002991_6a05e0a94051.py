# Crusadia Equimax

from duelhall.effects.actions import Apply, Tribute
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, PointedTo
from duelhall.effects.statics import THIS_TURN, Negate
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Either, InArchetype, Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), quick=True),
    optional=True,
    cost=Tribute(
        Choose(
            Cards(
                (Either((InArchetype("Crusadia"), InArchetype("World Legacy"))), MONSTER, Among(PointedTo())),
                places=("monsters",),
            )
        )
    ),
    targets=(Choose(Cards((Showing("face-up"),), places=FIELD, whose="opponent")),),
    action=Apply((Negate(Mention()),), until=THIS_TURN),
    punctuated=True,
)
