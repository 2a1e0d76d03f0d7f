# Soul Exchange

from duelhall.effects.actions import Apply
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.summons import MustBeTributed
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER,), places=("monsters",), whose="opponent")),),
    action=Apply((MustBeTributed(Mention(target=True)),), until=THIS_TURN),
    punctuated=True,
)
