# Pulling the Rug

from duelhall.effects.actions import Destroy, NegateActivation, Sequence, Step
from duelhall.effects.chains import SetOffBy
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "activated",
                card=All(
                    Cards(
                        (MONSTER, Either((SetOffBy(On("summoned", card=All(Cards((MONSTER,))), any_tag=("normal",))),)))
                    )
                ),
            ),
        ),
        when=True,
    ),
    action=Sequence(NegateActivation(), (Step("and if you do", Destroy(Mention(Cards((MONSTER,))))),)),
    punctuated=True,
)
