# Scrap-Iron Scarecrow

from duelhall.effects.actions import ChangePosition, NegateAttack, Sequence, Step
from duelhall.effects.selections import All, Battler, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, PUBLIC

READING = Ability(
    lead=Lead(triggers=(On("attack", card=All(Cards((MONSTER,), whose="opponent"))),), when=True),
    targets=(Choose(Cards((Among(Battler("attacker")),), places=PUBLIC)),),
    action=Sequence(NegateAttack(), (Step("after that", ChangePosition(This(), "set")),)),
    punctuated=True,
)
