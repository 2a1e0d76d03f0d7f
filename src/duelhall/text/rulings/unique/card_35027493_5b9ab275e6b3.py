# Deck Devastation Virus

from duelhall.effects.actions import Apply, Destroy, Reveal, Sequence, Step, Tribute
from duelhall.effects.decks import Shown
from duelhall.effects.selections import All, Choose, EventCard, Several
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Tribute(
        Choose(Cards((OfAttribute(("DARK",)), MONSTER, WithStat("atk", ">=", 2000)), places=("monsters",), whose="you"))
    ),
    action=Sequence(
        Apply(
            (
                Reaction(
                    On("drew", player="opponent"),
                    Sequence(
                        Reveal(EventCard(), look=True),
                        (Step("also", Destroy(Shown(Cards((MONSTER, WithStat("atk", "<=", 1500)))))),),
                    ),
                ),
            ),
            until=Until("turn", whose="opponent", count=3),
        ),
        (
            Step(
                "also",
                Reveal(
                    Several(
                        (
                            All(Cards(places=("hand",), whose="opponent")),
                            All(Cards((MONSTER,), places=("monsters",), whose="opponent")),
                        )
                    ),
                    look=True,
                ),
            ),
            Step("also", Destroy(Shown(Cards((MONSTER, WithStat("atk", "<=", 1500)))))),
        ),
    ),
    punctuated=True,
)
