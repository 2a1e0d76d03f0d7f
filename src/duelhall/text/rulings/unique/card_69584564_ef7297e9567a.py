# Fragrance Storm

from duelhall.effects.actions import Destroy, Draw, If, May, Reveal, Sequence, Step
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((OfType(("Plant",)), MONSTER), ("monsters",))),),
    action=Sequence(
        Destroy(Mention(target=True)),
        (
            Step("and if you do", Draw()),
            Step(
                "then",
                If(
                    Is(Mention(Cards(), done="drawn"), Cards((OfType(("Plant",)), MONSTER))),
                    May(Sequence(Reveal(Mention()), (Step("and", Draw()),))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
