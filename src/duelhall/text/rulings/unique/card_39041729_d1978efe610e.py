# Spacetime Transcendence

from duelhall.effects.actions import Apply, Banish, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import StatOf
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import ANY_NUMBER, Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Banish(
        Choose(Cards((OfType(("Dinosaur",)), MONSTER), places=("grave",), whose="you"), count=2, most=ANY_NUMBER)
    ),
    action=Sequence(
        SpecialSummon(
            Choose(
                Cards(
                    (
                        OfType(("Dinosaur",)),
                        MONSTER,
                        WithStat("level", "==", StatOf("level", Mention(Cards((MONSTER,)), done="banished"))),
                    ),
                    places=("hand", "grave"),
                    whose="you",
                )
            )
        ),
        (Step("and if you do", Apply((Prohibit(ATTACKS, cards=Mention()),), until=THIS_TURN)),),
    ),
    punctuated=True,
)
