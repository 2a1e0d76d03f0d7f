# Synchro Overtake

from duelhall.effects.actions import OneOf, Reveal, Select, Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, MentionedOn, Non, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention, Sworn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        Reveal(Choose(Cards((OfKind(("synchro",)), MONSTER), ("extra",), "you"))),
        (
            Step("and", Select(Choose(Cards((MentionedOn(Mention(), as_material=True),), ("deck", "grave"), "you")))),
            Step("and", OneOf((ToHand(Mention()), SpecialSummon(Mention())), ())),
            Step(
                "also",
                Sworn(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                All(Cards((Non(Fitting(Cards((OfKind(("synchro",)), MONSTER)))),))),
                                player="you",
                                tags=("special",),
                                origins=("extra",),
                            )
                        ),
                    )
                ),
            ),
        ),
    )
)
