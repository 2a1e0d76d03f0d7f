# Maniacal Servant

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count, Times
from duelhall.effects.selections import This
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    Apply(
        (Boost(This(), ("def",), Times(500, Count(Mention(Cards((MONSTER,)), plural=True, done="banished")))),),
        until=THIS_TURN,
    )
)
