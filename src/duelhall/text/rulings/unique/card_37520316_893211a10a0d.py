# Mind Control

from duelhall.effects.actions import Apply, Sequence, Step, TakeControl
from duelhall.effects.patterns import DECLARES_AN_ATTACK
from duelhall.effects.selections import Choose, Each
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER,), places=("monsters",), whose="opponent")),),
    action=Sequence(
        TakeControl(Mention(target=True), until=THIS_TURN),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        Prohibit(DECLARES_AN_ATTACK, cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("tributed",)), cards=Mention()),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
