# Gladiator Beast Attorix

from duelhall.effects.actions import Apply, SendToGrave
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import Resemble, SetStat, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    Lead(
        triggers=(On("summoned", This(), All(Cards((InArchetype("Gladiator Beast"), MONSTER))), any_tag=("special",)),)
    ),
    optional=True,
    cost=SendToGrave(
        Choose(Cards((InArchetype("Gladiator Beast"), MONSTER, Non(Named(OWN_NAME))), ("deck", "extra"), "you"))
    ),
    action=Apply(
        (
            SetStat(This(), ("level",), StatOf("level", Mention(Cards((MONSTER,)), done="sent"))),
            Resemble(This(), "name", Mention(Cards((MONSTER,)), done="sent")),
        ),
        Until("turn"),
    ),
    punctuated=True,
)
