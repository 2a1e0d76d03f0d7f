# Lighten the Load

from duelhall.effects.actions import Draw, Sequence, Step, ToDeck
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        ToDeck(Choose(Cards((WithStat("level", ">=", 7), MONSTER), places=("hand",), whose="you"))),
        (Step("then", Draw()),),
    ),
)
