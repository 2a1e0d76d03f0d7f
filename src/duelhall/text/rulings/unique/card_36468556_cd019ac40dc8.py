# Ceasefire

from duelhall.effects.actions import Damage, FlipFaceUp, Sequence, Step
from duelhall.effects.amounts import Count, Times
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, OfKind, Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Exists(
                Cards(
                    (
                        Either(
                            (
                                Fitting(Cards((Showing("face-down"), Showing("defense"), MONSTER))),
                                Fitting(Cards((OfKind(("effect",)), MONSTER))),
                            )
                        ),
                    ),
                    places=FIELD,
                )
            ),
        )
    ),
    action=Sequence(
        FlipFaceUp(All(Cards((Showing("face-down"), Showing("defense"), MONSTER), places=("monsters",))), quietly=True),
        (Step("also", Damage(Times(500, Count(All(Cards((OfKind(("effect",)), MONSTER), places=("monsters",))))))),),
    ),
    punctuated=True,
)
