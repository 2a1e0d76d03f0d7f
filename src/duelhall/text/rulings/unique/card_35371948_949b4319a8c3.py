# Trickstar Light Stage

from duelhall.effects.actions import Apply, By, If, Later, SendToGrave
from duelhall.effects.conditions import And, During, Not
from duelhall.effects.history import HasStayed
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, Each, Targets
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InZone, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import joined

_HELD = Prohibit(
    On("activated", Each()), Targets(must_still_fit=True), during=And((HasStayed(), Not(During(("end",)))))
)
_STILL_SET = All(Cards((Among(Targets()), Showing("face-down")), ("spells",)))
READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-down"), InZone("spell & trap")), ("spells",), "opponent")),),
    action=joined(
        Apply((_HELD,), THIS_TURN),
        "and if you do",
        Later(On("turn ends"), If(HasStayed(), By("opponent", SendToGrave(_STILL_SET))), THIS_TURN),
    ),
    punctuated=True,
)
