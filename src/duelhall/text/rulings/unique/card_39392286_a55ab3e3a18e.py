# Harpie Perfumer
from duelhall.effects.actions import If, May, ToHand
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Mentions, Non, OfKind, Sharing, WithStat
from duelhall.text.phrases import Mention, Sequel, Yours
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    If(
        AtActivation(Exists(Cards((WithStat("level", ">=", 5), InArchetype("Harpie"), MONSTER), ("monsters",), "you"))),
        May(
            ToHand(
                Yours(
                    Choose(
                        Cards(
                            (
                                OfKind(("spell", "trap")),
                                Mentions("Harpie Lady Sisters"),
                                Non(Sharing("name", Mention(done="added"))),
                            ),
                            ("deck",),
                            "you",
                        )
                    )
                )
            )
        ),
    )
)
