# Eldlich the Mad Golden Lord

from duelhall.effects.actions import Apply, Sequence, Step, TakeControl, Tribute
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import Choose, Each
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Tribute(Choose(Cards((OfType(("Zombie",)), MONSTER), places=("monsters",), whose="you"))),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="opponent")),),
    action=Sequence(
        TakeControl(Mention()),
        (
            Step(
                "and if you do",
                Apply(
                    (Prohibit(ATTACKS, cards=Mention()), Prohibit(On("activated", card=Each()), cards=Mention())),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
