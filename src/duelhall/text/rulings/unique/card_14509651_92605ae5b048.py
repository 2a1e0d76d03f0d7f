# Curse Necrofear

from duelhall.effects.actions import Sequence, SpecialSummon, Step, ToDeck
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    targets=(Choose(Cards((OfType(("Fiend",)), MONSTER), places=("banished",), whose="you"), count=3),),
    action=Sequence(
        SpecialSummon(ThisIn(Cards(places=("hand",), whose="you"))),
        (Step("and if you do", ToDeck(Mention(Cards((MONSTER,), places=("banished",)), plural=True))),),
    ),
    punctuated=True,
)
