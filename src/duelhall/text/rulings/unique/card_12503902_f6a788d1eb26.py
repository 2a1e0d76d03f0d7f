# Rare Metalmorph

from duelhall.effects.actions import Apply, NegateEffect, Sequence, Step
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Boost, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(on_activation=True),
    targets=(Choose(Cards((OfType(("Machine",)), MONSTER), places=("monsters",))),),
    action=Sequence(
        Apply(
            (Boost(Mention(Cards((OfType(("Machine",)), MONSTER))), ("atk",), 500),), until=Until("this card leaves")
        ),
        (
            Step(
                "also",
                Apply(
                    (
                        BeforeResolving(
                            On("activated", card=All(Cards((OfKind(("spell",)),))), other=Mention(Cards((MONSTER,)))),
                            NegateEffect(),
                            once=True,
                        ),
                    ),
                    until=Until("this card leaves"),
                ),
            ),
        ),
    ),
    punctuated=True,
)
