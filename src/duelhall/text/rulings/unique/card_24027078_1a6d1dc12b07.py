# Morgan, the Enchantress of Avalon

from duelhall.effects.actions import Destroy, NegateActivation, SendToGrave, Sequence, Step
from duelhall.effects.conditions import And, Exists
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("activated", player="opponent"),),
        when=True,
        conditions=(
            And(
                (
                    Exists(Cards((InArchetype("Noble Knight"), MONSTER), places=("monsters",), whose="you")),
                    Exists(
                        Cards(
                            (InArchetype("Noble Arms"), OfKind(("equip",)), OfKind(("spell",))),
                            places=("spells",),
                            whose="you",
                        )
                    ),
                )
            ),
        ),
        quick=True,
    ),
    optional=True,
    cost=SendToGrave(ThisIn(Cards(places=("hand",), whose="you"))),
    action=Sequence(
        Destroy(
            Choose(
                Cards(
                    (InArchetype("Noble Arms"), OfKind(("equip",)), OfKind(("spell",))), places=("spells",), whose="you"
                )
            )
        ),
        (Step("and if you do", NegateActivation()),),
    ),
    punctuated=True,
)
