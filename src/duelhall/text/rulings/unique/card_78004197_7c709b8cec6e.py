# Goldd, Wu-Lord of Dark World

from duelhall.effects.actions import Destroy, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import Provided
from duelhall.effects.conditions import MovedSo, Or
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), tags=("discarded", "by effect"), destinations=("grave",)),)),
    targets=(
        Choose(
            Cards(places=FIELD, whose="opponent"),
            count=0,
            most=Provided(
                Or(
                    (
                        MovedSo(
                            On(
                                "moved",
                                card=This(),
                                player="opponent",
                                tags=("discarded", "by effect"),
                                origins=("hand",),
                                destinations=("grave",),
                            )
                        ),
                    )
                ),
                2,
            ),
        ),
    ),
    action=Sequence(SpecialSummon(This()), (Step("then", Destroy(Mention(plural=True, target=True))),)),
    punctuated=True,
)
