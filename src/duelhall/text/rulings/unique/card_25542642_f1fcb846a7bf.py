# Phantom Knights' Fog Blade

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import All, Choose, Each
from duelhall.effects.statics import Negate, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(on_activation=True),
    targets=(Choose(Cards((OfKind(("effect",)), MONSTER), places=("monsters",))),),
    action=Sequence(
        Apply((Negate(Mention(Cards((Showing("face-up"), MONSTER)))),)),
        (
            Step("and", Apply((Prohibit(ATTACKS, cards=Mention(Cards((Showing("face-up"), MONSTER)))),))),
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On("attack", card=All(Cards((MONSTER,))), other=Each()),
                            cards=Mention(Cards((Showing("face-up"), MONSTER))),
                        ),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
