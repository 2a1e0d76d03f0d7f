# Gizmek Naganaki, the Sunrise Signaler

from duelhall.effects.actions import SpecialSummon, Tribute
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Choose, Each
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Tribute(
        Choose(
            Cards(
                (OfType(("Machine",)), MONSTER, WithStat("atk", "==", StatOf("def", Each()))),
                places=("monsters",),
                whose="you",
            )
        )
    ),
    action=SpecialSummon(
        Choose(
            Cards(
                (
                    OfType(("Machine",)),
                    MONSTER,
                    WithStat("atk", "==", StatOf("def", Each())),
                    WithStat("level", "<", StatOf("level", Mention(Cards((MONSTER,)), done="tributed"))),
                ),
                places=("deck",),
                whose="you",
            )
        )
    ),
    punctuated=True,
)
