# Lyrilusc - Sapphire Swallow

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(Exists(Cards((OfType(("Winged Beast",)), MONSTER), places=("monsters",), whose="you")),)),
    optional=True,
    action=SpecialSummon(
        Several(
            (
                ThisIn(Cards(places=("hand",), whose="you")),
                Choose(
                    Cards(
                        (WithStat("level", "==", 1), OfType(("Winged Beast",)), MONSTER), places=("hand",), whose="you"
                    )
                ),
            )
        )
    ),
    punctuated=True,
)
