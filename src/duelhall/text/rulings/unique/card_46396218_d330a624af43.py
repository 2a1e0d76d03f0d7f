# Azamina Ilia Silvia

from duelhall.effects.amounts import EventAmount, Times
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Standing(
    (
        Replace(
            On("damage", card=Each(), tags=("by battle",)),
            Amend(Times(EventAmount(), 2)),
            cards=All(
                Cards((InArchetype("Azamina"), MONSTER, Non(Named(OWN_NAME))), places=("monsters",), whose="you")
            ),
        ),
    )
)
