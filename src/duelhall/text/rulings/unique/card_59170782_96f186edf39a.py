# Mermail Abysstrite

from duelhall.effects.actions import Detach
from duelhall.effects.battle import AppropriateTargets, Retarget
from duelhall.effects.chains import SoleTarget
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, merge

_WARD = Cards((Showing("face-up"), InArchetype("Mermail"), MONSTER), ("monsters",), "you")
_AIMED = On(
    "activated", All(Cards((OfKind(("spell", "trap")),))), All(merge(_WARD, Cards((SoleTarget(),)))), "opponent"
)
READING = Ability(
    Lead(
        triggers=(_AIMED, On("attack", other=All(_WARD), player="opponent", tags=("targeted",))),
        when=True,
        conditions=(Exists(Cards((Among(This()), Among(AppropriateTargets())), ("monsters",))),),
        quick=True,
        outside_damage_step=True,
    ),
    optional=True,
    cost=Detach(This()),
    action=Retarget(This()),
    punctuated=True,
)
