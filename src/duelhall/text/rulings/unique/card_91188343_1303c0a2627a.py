# The Agent of Mystery - Earth

from duelhall.effects.actions import If, ToHand
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Yours
from duelhall.text.rewriting import MONSTER, either
from duelhall.text.rulings.unique import OWN_NAME

_AGENT = Cards((InArchetype("The Agent"), MONSTER, Non(Named(OWN_NAME))), ("deck",), "you")
_MASTER = Cards((Named("Master Hyperion"),), ("deck",), "you")

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal",)),), when=True),
    optional=True,
    action=If(
        Exists(Cards((Named("The Sanctuary in the Sky"),), places=FIELD)),
        ToHand(Yours(Choose(either(_AGENT, _MASTER)))),
        otherwise=ToHand(Yours(Choose(_AGENT))),
    ),
    punctuated=True,
)
