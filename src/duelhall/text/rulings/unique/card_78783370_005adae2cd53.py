# Barrel Behind the Door

from duelhall.effects.actions import Apply
from duelhall.effects.chains import Would
from duelhall.effects.selections import All, Each, EventCard
from duelhall.effects.statics import Amend, Replace, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("activated", card=All(Cards((OfKind(("spell", "trap")), Would("damage you")))), tags=("card",)),
            On("activated", card=All(Cards((MONSTER, Would("damage you"))))),
        ),
        when=True,
    ),
    action=Apply(
        (
            Replace(
                On("damage", card=Each(), player="you", tags=("by effect",)), Amend(player="other"), cards=EventCard()
            ),
        ),
        until=Until("chain"),
    ),
    punctuated=True,
)
