# Stone Statue of the Aztecs

from duelhall.effects.amounts import EventAmount, Times
from duelhall.effects.selections import All, Battler, Each, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (
        Replace(
            On("damage", card=Each(), other=All(Cards((Among(Battler("attacker")),))), tags=("by battle",)),
            Amend(Times(EventAmount(), 2)),
            cards=This(),
        ),
    )
)
