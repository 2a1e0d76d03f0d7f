# Ectoplasmer

from duelhall.effects.actions import By, Damage, Sequence, Step, Tribute
from duelhall.effects.amounts import Half, StatOf
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("end",)),)),
    action=By(
        "turn player",
        Sequence(
            Tribute(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="you"))),
            (
                Step(
                    "and if you do",
                    Damage(Half(StatOf("atk", Mention(Cards((MONSTER,)), done="tributed"), original=True))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
