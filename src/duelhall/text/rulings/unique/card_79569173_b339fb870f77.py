# Seismic Shockwave

from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, Showing
from duelhall.effects.triggers import On
from duelhall.effects.zones import ChooseZones
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(
                    Cards((Showing("face-up"), OfType(("Dinosaur",)), MONSTER), places=("monsters",), whose="you")
                ),
                tags=("destroyed",),
                destinations=("grave",),
            ),
        ),
        when=True,
        on_activation=True,
        outside_damage_step=True,
    ),
    action=ChooseZones("spells", "opponent", 3),
    punctuated=True,
)
