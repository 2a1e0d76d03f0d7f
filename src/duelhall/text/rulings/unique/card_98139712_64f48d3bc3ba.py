# Skull Invitation

from duelhall.effects.actions import Damage
from duelhall.effects.amounts import Times
from duelhall.effects.bindings import CountFor
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, EventCard, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (
        Reaction(
            On("moved", card=All(Cards()), destinations=("grave",)),
            Damage(Times(300, CountFor(EventCard())), player="both"),
            Is(This(), Cards(places=("spells",))),
        ),
    )
)
