# Labrynth Labyrinth

from duelhall.effects.actions import Destroy, Limited, May
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.granting import RewriteEffect
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rulings.unique import OWN_NAME

_WELCOME = Cards((Showing("face-down"), InArchetype("Welcome Labrynth"), OfKind(("normal",)), OfKind(("trap",))))
# The card's limit on each of its effects is spent only if a card is chosen, which the Trap asks.
_MORE = May(Limited(Destroy(Choose(Cards(places=FIELD))), "added to a Trap", OWN_NAME))
READING = Standing(
    (BeforeResolving(On("activated", All(_WELCOME), player="you", tags=("card",)), RewriteEffect(_MORE, besides=True)),)
)
