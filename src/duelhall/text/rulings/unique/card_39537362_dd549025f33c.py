# Ordeal of a Traveler

from duelhall.effects.actions import By, If, Reveal, Select, Sequence, Step, ToHand
from duelhall.effects.conditions import Is, Not
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Battler, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        limits=(Limit(per="battle"),),
        triggers=(On("attack", card=All(Cards((MONSTER,), whose="opponent"))),),
        when=True,
    ),
    optional=True,
    action=Sequence(
        Select(Choose(Cards(places=("hand",), whose="you"), chooser="opponent", random=True)),
        (
            Step("and", By("opponent", Declare("type of card", among=("Monster", "Spell", "Trap")))),
            Step("and", Reveal(Touched())),
            Step("also", If(Not(Is(Touched(), Cards((AsDeclared(),)))), ToHand(Battler("attacker")))),
        ),
    ),
    punctuated=True,
)
