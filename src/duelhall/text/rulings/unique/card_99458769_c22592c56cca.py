# Reign-Beaux, Overlord of Dark World

from duelhall.effects.actions import Destroy, OneOf
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), other=This(), tags=("special",)),)),
    action=OneOf(
        (
            Destroy(All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
            Destroy(All(Cards((OfKind(("spell", "trap")),), places=("spells",), whose=THEY))),
        ),
        (),
    ),
    punctuated=True,
)
