# Wightbaking

from duelhall.effects.actions import Discard, ToHand
from duelhall.effects.group_rules import Unlike
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Mentions, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined
from duelhall.text.rulings.unique import OWN_NAME

_SERVANTS = (MONSTER, Either((Named("Skull Servant"), Mentions("Skull Servant"))), Non(Named(OWN_NAME)))
_TWO = Choose(Cards(_SERVANTS, ("deck",), "you"), 2, rules=(Unlike("name"),))
READING = Ability(
    Lead(triggers=(On("moved", This(), destinations=("grave",)),)),
    optional=True,
    action=joined(ToHand(_TWO), "then", Discard(Choose(Cards((), ("hand",), "you")))),
    punctuated=True,
)
