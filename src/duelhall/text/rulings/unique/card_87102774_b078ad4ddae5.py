# Golden Ladybug

from duelhall.effects.actions import Apply, GainLP, Reveal
from duelhall.effects.chains import OpenHand
from duelhall.effects.conditions import During
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import joined

READING = Ability(
    Lead(conditions=(During(("standby",), "you"),)),
    optional=True,
    cost=joined(
        Reveal(ThisIn(Cards((), ("hand",), "you"))), "and", Apply((OpenHand("you", only_this=True),), THIS_TURN)
    ),
    action=GainLP(500),
    punctuated=True,
)
