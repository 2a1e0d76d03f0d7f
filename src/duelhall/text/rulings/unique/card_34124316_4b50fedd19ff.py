# Cyber Jar

from duelhall.effects.actions import By, Destroy, OneOf, Reveal, Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.decks import ForEach
from duelhall.effects.selections import All, Excavated, This, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Sequence(
        Destroy(All(Cards((MONSTER,), places=("monsters",)))),
        (
            Step(
                "then",
                By(
                    "both",
                    Sequence(
                        Reveal(Top(5, whose=THEY)),
                        (
                            Step(
                                "after that",
                                ForEach(
                                    All(
                                        Cards(
                                            (Among(Excavated()), WithStat("level", "<=", 4), MONSTER), places=("deck",)
                                        )
                                    ),
                                    OneOf(
                                        (
                                            SpecialSummon(Touched(), position="attack"),
                                            SpecialSummon(Touched(), position="set"),
                                        ),
                                        (),
                                    ),
                                ),
                            ),
                            Step("also", ToHand(Excavated())),
                        ),
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
