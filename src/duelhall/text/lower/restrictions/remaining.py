"""Spells and Traps that stay on the field, though their kind does not."""

from duelhall.effects.actions import Destroy
from duelhall.effects.script import Continuous
from duelhall.effects.selections import This
from duelhall.effects.terms import Action
from duelhall.effects.triggers import On
from duelhall.effects.turns import Remains
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.reactions import Nth, counting
from duelhall.text.phrases import Mention, Whole
from duelhall.text.unclear import Unclear


def _until(time: Nth) -> Whole:
    return whole(Remains(""), Continuous("", (counting(time, Destroy(This())),), ("spells",)))


remaining = Meaning[Whole]("remaining")
remaining("remain(subject:{~this card} on:field)", whole(Remains("")))


@remaining.case("but(1:{remaining} 2:{action}(during:{nth phase}))")
def _until_destroyed(_: Whole, done: Action, time: Nth) -> Whole:
    if done != Destroy(Mention()):
        raise Unclear("it does not say how the card leaves")
    return _until(time)


statement("{remaining}(after:{~this activation})", lambda said: said)
statement(
    "{remaining}(for:turn(some:#number of:{player}))",
    lambda _, count, whose: _until((On("phase", player=whose, tags=("end",)), count)),
)
