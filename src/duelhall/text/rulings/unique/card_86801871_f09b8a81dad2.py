# Cobra Jar

from duelhall.effects.actions import Damage, Later
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(
    Later(
        On(
            "moved",
            card=Mention(Cards((Named("Poisonous Snake Token"),)), done="summoned"),
            tags=("destroyed", "by battle"),
        ),
        Damage(500),
        for_each=True,
    )
)
