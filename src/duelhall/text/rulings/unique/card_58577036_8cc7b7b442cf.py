# Reasoning

from duelhall.effects.actions import SendToGrave, Sequence, SpecialSummon, Step
from duelhall.effects.selections import Excavated
from duelhall.text.phrases import Sequel

READING = Sequel(
    Sequence(SpecialSummon(Excavated(last=True)), (Step("also", SendToGrave(Excavated())),)), join="otherwise"
)
