# Crush Card Virus

from duelhall.effects.actions import Apply, By, Destroy, May, Reveal, Sequence, Step, Tribute
from duelhall.effects.decks import Shown
from duelhall.effects.selections import All, Choose, Several
from duelhall.effects.statics import Amend, Replace, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Tribute(
        Choose(Cards((OfAttribute(("DARK",)), MONSTER, WithStat("atk", "<=", 1000)), places=("monsters",), whose="you"))
    ),
    action=Sequence(
        Apply(
            (
                Replace(On("damage", player="opponent", tags=("by battle",)), Amend(0)),
                Replace(On("damage", player="opponent", tags=("by effect",)), Amend(0)),
            ),
            until=Until("turn", next=True),
        ),
        (
            Step(
                "also",
                Reveal(
                    Several(
                        (
                            All(Cards(places=("hand",), whose="opponent")),
                            All(Cards((MONSTER,), places=("monsters",), whose=THEY)),
                        )
                    ),
                    look=True,
                ),
            ),
            Step("and if you do", Destroy(Shown(Cards((MONSTER, WithStat("atk", ">=", 1500)))))),
            Step(
                "then",
                May(
                    By(
                        "opponent",
                        Destroy(
                            Choose(Cards((MONSTER, WithStat("atk", ">=", 1500)), places=("deck",), whose=THEY), most=3)
                        ),
                    ),
                    player="opponent",
                ),
            ),
        ),
    ),
    punctuated=True,
)
