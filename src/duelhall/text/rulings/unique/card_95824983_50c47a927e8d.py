# Electric Jellyfish

from duelhall.effects.actions import Apply, May, NegateEffect, Sequence, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("activated", card=All(Cards((MONSTER,))), player="opponent"),
            On("activated", card=All(Cards((OfKind(("spell",)),))), player="opponent"),
        ),
        when=True,
        conditions=(Exists(Cards((Named("Umi"),), places=FIELD)),),
        quick=True,
    ),
    optional=True,
    action=Sequence(NegateEffect(), (Step("then", May(Apply((Boost(This(), ("atk", "def"), 600),)))),)),
    punctuated=True,
)
