# Magical Merchant

from duelhall.effects.actions import Reveal, SendToGrave, Sequence, Step, ToHand
from duelhall.effects.decks import TopUntil
from duelhall.effects.selections import Excavated, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Sequence(
        Reveal(TopUntil(fits=Cards((OfKind(("spell", "trap")),)))),
        (Step("then", ToHand(Yours(Mention(Cards())))), Step("also", SendToGrave(Excavated()))),
    ),
    punctuated=True,
)
