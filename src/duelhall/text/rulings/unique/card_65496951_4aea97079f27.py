# Vaalmonica Disarmonia

from duelhall.effects.actions import PlaceCounters, Sequence, Step
from duelhall.effects.counters import CanHold
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InZone, Showing
from duelhall.text.phrases import Ability, Bullets

READING = Ability(
    action=Sequence(
        PlaceCounters(
            Choose(
                Cards((InZone("pendulum"), CanHold("Resonance"), Showing("face-up")), places=("spells",), whose="you")
            ),
            "Resonance",
        ),
        (Step("then", Bullets(False)),),
    )
)
