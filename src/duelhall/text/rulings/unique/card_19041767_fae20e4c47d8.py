# Gemini Summoner

from duelhall.effects.actions import NormalSummon, OneOf, PayLP
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("end",), whose="opponent"),)),
    optional=True,
    cost=PayLP(500),
    action=OneOf(
        (
            NormalSummon(Choose(Cards((OfKind(("gemini",)), MONSTER), places=("hand",), whose="you")), or_set=True),
            NormalSummon(
                Choose(Cards((Showing("face-up"), OfKind(("gemini",)), MONSTER), places=("monsters",), whose="you"))
            ),
        ),
        (),
    ),
    punctuated=True,
)
