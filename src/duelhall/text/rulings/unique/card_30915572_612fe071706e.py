# Gallis the Star Beast

from duelhall.effects.actions import Damage, Destroy, If, Reveal, SendToGrave, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.conditions import Is
from duelhall.effects.selections import This, Top
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Reveal(ThisIn(Cards(places=("hand",), whose="you"))),
    action=Sequence(
        SendToGrave(Top()),
        (
            Step(
                "then",
                If(
                    Is(Mention(), Cards((MONSTER,))),
                    Sequence(
                        Damage(Times(StatOf("level", Mention()), 200)),
                        (Step("and", SpecialSummon(ThisIn(Cards(places=("hand",), whose="you")))),),
                    ),
                    otherwise=Destroy(This()),
                ),
            ),
        ),
    ),
    punctuated=True,
)
