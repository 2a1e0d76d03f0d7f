# By Order of the Emperor

from duelhall.effects.actions import Draw, NegateActivation, Sequence, Step
from duelhall.effects.chains import SetOffBy
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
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
    optional=True,
    action=Sequence(NegateActivation(), (Step("then", Draw(player="its controller")),)),
    punctuated=True,
)
