# Kuraz the Light Monarch
from duelhall.effects.actions import By, Destroy, Draw, May, Sequence, Step
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, LastMoved
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import ANYWHERE

READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("normal", "special")),), when=True),
    optional=True,
    targets=(Choose(Cards(places=("monsters", "spells")), most=2),),
    action=Sequence(
        Destroy(Mention(plural=True, target=True)),
        (
            Step(
                "and if you do",
                By(
                    "both",
                    May(
                        Draw(
                            Count(
                                All(
                                    Cards(
                                        (
                                            Among(Mention(plural=True, done="destroyed")),
                                            LastMoved(On("moved", All(Cards((), FIELD, "you")))),
                                        ),
                                        ANYWHERE,
                                    )
                                )
                            )
                        )
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
