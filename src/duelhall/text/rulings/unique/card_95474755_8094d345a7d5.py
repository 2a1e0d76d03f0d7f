# Number 89: Diablosis the Mind Hacker
from duelhall.effects.actions import Banish
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, This, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OwnedBy, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    Lead(
        triggers=(
            On(
                "moved",
                All(Cards((OwnedBy("opponent"),), whose="opponent")),
                tags=("unseen",),
                destinations=("banished",),
            ),
        ),
        conditions=(Is(This(), Cards(places=("monsters", "spells"))),),
        outside_damage_step=True,
    ),
    optional=True,
    action=Banish(
        Top(Count(All(Cards((Showing("face-down"),), ("banished",), "opponent"))), "opponent"), face_down=True
    ),
    punctuated=True,
)
