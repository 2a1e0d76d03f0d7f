# Air Cracking Storm

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, Battler, Equipped
from duelhall.effects.statics import Attacks, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((MONSTER,), whose="opponent")),
                other=All(Cards((Among(Equipped()), Among(Battler("attacker"))))),
                tags=("destroyed", "by battle"),
            ),
        ),
        when=True,
    ),
    optional=True,
    action=Apply((Attacks(Equipped(), 2),), until=Until("battle")),
    punctuated=True,
)
