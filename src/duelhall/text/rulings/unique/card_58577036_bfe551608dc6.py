# Reasoning

from duelhall.effects.actions import If, Reveal, SendToGrave, Sequence, Step
from duelhall.effects.conditions import Is
from duelhall.effects.decks import Summonable, TopUntil
from duelhall.effects.selections import All, Excavated
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, WithStat
from duelhall.text.phrases import Mention, Sequel, ThatAmount
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    Sequence(
        Reveal(TopUntil(fits=Cards((MONSTER, Summonable())))),
        (
            Step(
                "then",
                If(
                    Is(Mention(Cards((MONSTER,))), Cards((WithStat("level", "==", ThatAmount(sort="result")),))),
                    SendToGrave(All(Cards((Among(Excavated()),), places=("deck",)))),
                ),
            ),
        ),
    )
)
