# Shien's Daredevil

from duelhall.effects.actions import PlaceCounters, RemoveCounters, Sequence, Step
from duelhall.effects.counters import CanHold
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), CanHold("Bushido")), places=FIELD)),),
    action=Sequence(RemoveCounters(This(), "Bushido"), (Step("then", PlaceCounters(Mention(target=True), "Bushido")),)),
    punctuated=True,
)
