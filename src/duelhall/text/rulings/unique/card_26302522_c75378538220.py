# Blast Sphere

from duelhall.effects.actions import Damage, Destroy, Sequence, Step
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import During, Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import Equipped
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        limits=(Limit(per="stay"),), conditions=(During(("standby",), whose="opponent"), Is(Equipped(), Cards()))
    ),
    action=Sequence(
        Destroy(Equipped()),
        (
            Step(
                "and if you do",
                Damage(StatOf("atk", Mention(Cards((MONSTER,)), done="destroyed"), last_known="on the field")),
            ),
        ),
    ),
    punctuated=True,
)
