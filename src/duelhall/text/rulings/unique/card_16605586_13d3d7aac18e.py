# Destiny HERO - Denier

from duelhall.effects.actions import Select, Sequence, Step, ToDeck
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal", "special")),)),
    optional=True,
    action=Sequence(
        Select(
            Choose(
                Cards(
                    (
                        InArchetype("Destiny HERO"),
                        MONSTER,
                        Either(
                            (
                                Fitting(Cards(places=("deck", "grave"), whose="you")),
                                Fitting(Cards(places=("banished",))),
                            )
                        ),
                    ),
                    places=("deck", "grave", "banished"),
                    whose="you",
                )
            )
        ),
        (Step("and", ToDeck(Mention(), where="top")),),
    ),
    punctuated=True,
)
