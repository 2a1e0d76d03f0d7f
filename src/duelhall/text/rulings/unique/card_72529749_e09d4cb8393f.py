# Topologic Trisbaena
from duelhall.effects.actions import Banish, Damage
from duelhall.effects.amounts import Times
from duelhall.effects.bindings import CountFor
from duelhall.effects.columns import Linked
from duelhall.effects.selections import All, EventCard, Several, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER, joined

_POINTED_TO = Cards((MONSTER, Linked("pointed to", This())))
_BANISHING = Banish(Several((EventCard(), All(Cards((OfKind(("spell", "trap")),), FIELD)))))
READING = Ability(
    Lead(triggers=(On("summoned", All(_POINTED_TO), any_tag=("special",)),)),
    action=joined(_BANISHING, "and if you do", Damage(Times(500, CountFor(Touched())))),
    punctuated=True,
)
