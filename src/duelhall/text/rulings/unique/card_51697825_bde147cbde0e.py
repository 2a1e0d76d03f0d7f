# Jack-In-The-Hand
from duelhall.effects.actions import By, Reveal, Sequence, ShuffleDeck, Step, ToHand
from duelhall.effects.bindings import Bound
from duelhall.effects.group_rules import Unlike
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, WithStat
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

_ONE = Choose(Cards((Among(Bound("revealed")),), ("deck",)))
READING = Ability(
    action=Sequence(
        Reveal(
            Choose(Cards((WithStat("level", "==", 1), MONSTER), ("deck",), "you"), 3, rules=(Unlike("name"),)),
            binding="revealed",
        ),
        (
            Step("and if you do", By("opponent", ToHand(_ONE, yours=True))),
            Step("and if you do", ToHand(_ONE)),
            Step("also", ShuffleDeck()),
        ),
    )
)
