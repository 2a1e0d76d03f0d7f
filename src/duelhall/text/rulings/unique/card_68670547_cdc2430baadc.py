# Paladin of the Cursed Dragon

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import LastMoved, OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    targets=(
        Choose(
            Cards(
                (
                    WithStat("level", "<=", 4),
                    OfType(("Zombie",)),
                    MONSTER,
                    LastMoved(On("moved", tags=("destroyed", "by battle"))),
                ),
                places=("grave",),
                whose="opponent",
            )
        ),
    ),
    action=SpecialSummon(Mention(target=True)),
    punctuated=True,
)
