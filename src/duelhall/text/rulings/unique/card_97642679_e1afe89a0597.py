# Dark Master - Zorc

from duelhall.effects.actions import Chance, Destroy, If, Sequence, Step
from duelhall.effects.conditions import Compare, Or
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, ThatAmount
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        Chance(6),
        (
            Step(
                "then",
                If(
                    Or((Compare(ThatAmount(sort="result"), "==", 1), Compare(ThatAmount(sort="result"), "==", 2))),
                    Destroy(All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
                    otherwise=If(
                        Or(
                            (
                                Compare(ThatAmount(sort="result"), "==", 3),
                                Compare(ThatAmount(sort="result"), "==", 4),
                                Compare(ThatAmount(sort="result"), "==", 5),
                            )
                        ),
                        Destroy(Choose(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
                        otherwise=If(
                            Or((Compare(ThatAmount(sort="result"), "==", 6),)),
                            Destroy(All(Cards((MONSTER,), places=("monsters",), whose="you"))),
                        ),
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
