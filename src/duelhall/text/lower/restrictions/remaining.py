"""Spells and Traps that stay on the field, though their kind does not."""

from duelhall.effects.actions import Destroy
from duelhall.effects.script import Continuous
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.effects.turns import Remains
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.reactions import Nth, counting
from duelhall.text.phrases import Whole


def _until(time: Nth) -> Whole:
    return whole(Remains(""), Continuous("", (counting(time, Destroy(This())),), ("spells",)))


remaining = Meaning[Whole]("remaining")
remaining("remain(subject:{~this card} on:field)", whole(Remains("")))
remaining("but(1:{remaining} 2:destroy([subject:you must] object:it during:{nth phase}))", lambda _, time: _until(time))
statement("{remaining}(after:{~this activation})", lambda said: said)
statement(
    "{remaining}(for:turn(some:#number of:{player}))",
    lambda _, count, whose: _until((On("phase", player=whose, tags=("end",)), count)),
)
