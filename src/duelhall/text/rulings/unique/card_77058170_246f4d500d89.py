# Underclock Taker
from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.columns import Linked
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead((Limit(),)),
    optional=True,
    targets=(
        Choose(Cards((Showing("face-up"), MONSTER, Linked("pointed to", This())), ("monsters",))),
        Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),
    ),
    action=Apply((Boost(Targets(1), ("atk",), StatOf("atk", Targets(0)), loses=True),), THIS_TURN),
    punctuated=True,
)
