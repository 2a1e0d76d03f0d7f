# Criosphinx

from duelhall.effects.actions import By, If, Select, SendToGrave, Sequence, Step
from duelhall.effects.bindings import CountFor
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead, Mention, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=All(Cards((MONSTER,))), no_tag=("drawn",), origins=FIELD, destinations=("hand",)),),
        when=True,
    ),
    action=Sequence(
        Select(Mention(Cards((MONSTER,)), done="returned")),
        (
            Step(
                "and if you do",
                By(
                    "both",
                    If(Compare(CountFor(Touched()), ">", 0), SendToGrave(Choose(Cards(places=("hand",), whose=THEY)))),
                ),
            ),
        ),
    ),
)
