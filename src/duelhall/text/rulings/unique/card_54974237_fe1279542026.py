# Eradicator Epidemic Virus

from duelhall.effects.actions import Apply, Destroy, Reveal, Sequence, Step, Tribute
from duelhall.effects.decks import Shown
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Choose, EventCard, Several
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, OfKind, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Sequence(
        Tribute(
            Choose(
                Cards((OfAttribute(("DARK",)), MONSTER, WithStat("atk", ">=", 2500)), places=("monsters",), whose="you")
            )
        ),
        (Step("and", Declare("type of card", among=("Spell", "Trap"))),),
    ),
    action=Sequence(
        Apply(
            (
                Reaction(
                    On("drew", player="opponent"),
                    Sequence(Reveal(EventCard(), look=True), (Step("also", Destroy(Shown(Cards((AsDeclared(),))))),)),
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
                            All(Cards((OfKind(("spell", "trap")),), places=("spells",), whose="opponent")),
                        )
                    ),
                    look=True,
                ),
            ),
            Step("also", Destroy(Shown(Cards((AsDeclared(),))))),
        ),
    ),
    punctuated=True,
)
