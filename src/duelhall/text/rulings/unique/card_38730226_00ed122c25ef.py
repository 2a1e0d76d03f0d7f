from duelhall.effects.actions import Apply, Draw
from duelhall.effects.conditions import Exists, Not
from duelhall.effects.granting import Grant
from duelhall.effects.script import Activated, Continuous, Limit, Plan
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole

# The Agent of Wisdom - Mercury


_STANDBY = On("phase", player="you", tags=("standby",))
_DRAW = Activated("", "trigger", (Plan(Draw(1)),), ("monsters",), (_STANDBY,), optional=False, limits=(Limit(),))
_READY = Reaction(
    On("phase", player="opponent", tags=("end",)),
    Apply((Grant(This(), (_DRAW,)),), Until("standby", "you")),
    Not(Exists(Cards(places=("hand",), whose="you"))),
)

READING = Whole((Continuous("", (_READY,), ("monsters",)),))
