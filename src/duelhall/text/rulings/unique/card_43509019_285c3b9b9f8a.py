# Toon Defense

from duelhall.effects.battle import RedirectAttack
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "attack",
                card=All(Cards((MONSTER,), whose="opponent")),
                other=All(
                    Cards(
                        (Showing("face-up"), WithStat("level", "<=", 4), OfKind(("toon",)), MONSTER),
                        places=("monsters",),
                        whose="you",
                    )
                ),
            ),
        ),
        when=True,
    ),
    optional=True,
    action=RedirectAttack(),
    punctuated=True,
)
