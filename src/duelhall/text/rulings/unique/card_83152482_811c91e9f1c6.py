# Union Carrier

from duelhall.effects.actions import Apply, If
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import LastMoved, Sharing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel, Touched
from duelhall.text.rewriting import MONSTER

_NAMESAKES = All(Cards((MONSTER, Sharing("name", Touched()))))
READING = Sequel(
    If(
        Is(Touched(), Cards((LastMoved(On("moved", origins=("deck",))),))),
        Apply((Prohibit(On("summoned", _NAMESAKES, player="you", tags=("special",))),), THIS_TURN),
    )
)
