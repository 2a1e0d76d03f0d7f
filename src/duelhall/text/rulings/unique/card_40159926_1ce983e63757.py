# Mirror Resonator

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.materials import PassesFor
from duelhall.effects.remembering import Remember, Remembered
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing, WithStat
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined

_AS_THAT = PassesFor(This(), "synchro", Cards((WithStat("level", "==", Remembered("Level")),)), must=True)
READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    action=joined(
        Remember("Level", StatOf("level", Targets(), original=True)), "and if you do", Apply((_AS_THAT,), THIS_TURN)
    ),
    punctuated=True,
)
