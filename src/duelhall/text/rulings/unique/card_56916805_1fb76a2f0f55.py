# Energy Drain

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count, Times
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="you")),),
    action=Apply(
        (Boost(Mention(), ("atk", "def"), Times(200, Count(All(Cards(places=("hand",), whose="opponent"))))),),
        until=THIS_TURN,
    ),
    punctuated=True,
)
