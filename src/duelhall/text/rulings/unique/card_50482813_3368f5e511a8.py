# Speedroid Fuki-Modoshi Piper

from duelhall.effects.actions import Reveal, Sequence, Step, ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.decks import Arrange
from duelhall.effects.selections import All, Choose, Excavated, This, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfAttribute
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Other, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal", "special")),)),
    optional=True,
    action=Sequence(
        Reveal(Top(Count(All(Cards((Other(), OfAttribute(("WIND",)), MONSTER), places=("monsters",), whose="you"))))),
        (
            Step("and", ToHand(Yours(Choose(Cards((Among(Excavated()),), places=("deck",), whose="you"))))),
            Step("also", Arrange(Excavated(), bottom=True)),
        ),
    ),
    punctuated=True,
)
