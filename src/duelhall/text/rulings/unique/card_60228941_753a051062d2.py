# Snoww, Unlight of Dark World

from duelhall.effects.actions import Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.amounts import Provided
from duelhall.effects.conditions import MovedSo, Or
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), tags=("discarded", "by effect"), destinations=("grave",)),)),
    targets=(
        Choose(
            Cards((MONSTER,), places=("grave",), whose="opponent"),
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
                1,
            ),
        ),
    ),
    action=Sequence(
        ToHand(Yours(Choose(Cards((InArchetype("Dark World"),), places=("deck",), whose="you")))),
        (Step("then", SpecialSummon(Mention(target=True), position="defense")),),
    ),
    punctuated=True,
)
