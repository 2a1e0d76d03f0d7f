# Acid Trap Hole

from duelhall.effects.actions import ChangePosition, Destroy, FlipFaceUp, If, Sequence, Step
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-down"), Showing("defense"), MONSTER), places=("monsters",))),),
    action=Sequence(
        FlipFaceUp(Mention()),
        (
            Step(
                "then",
                If(
                    Compare(StatOf("def", Mention()), "<=", 2000),
                    Destroy(Mention()),
                    otherwise=If(Compare(StatOf("def", Mention()), ">", 2000), ChangePosition(Mention(), "set")),
                ),
            ),
        ),
    ),
    punctuated=True,
)
