# Uniflora, Mystical Beast of the Forest

from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step, Tribute
from duelhall.effects.conditions import And, Exists, Not
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Non, OfType
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        conditions=(
            And(
                (
                    Exists(Cards((MONSTER,), places=("grave",), whose="you")),
                    Not(Exists(Cards((MONSTER, Non(OfType(("Beast",)))), places=("grave",), whose="you"))),
                )
            ),
        )
    ),
    optional=True,
    cost=Tribute(This()),
    action=Sequence(
        SpecialSummon(
            Choose(Cards((OfType(("Beast",)), MONSTER, Non(Named(OWN_NAME))), places=("hand", "grave"), whose="you"))
        ),
        (Step("and if you do", Apply((Prohibit(ATTACKS, cards=Mention()),), until=THIS_TURN)),),
    ),
    punctuated=True,
)
