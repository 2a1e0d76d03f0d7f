# Flower Cardian Lightflare
from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, EventCard
from duelhall.effects.statics import Negate, Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

_YOURS = All(Cards((InArchetype("Flower Cardian"), MONSTER), ("monsters",), "you"))
_THEIRS = All(Cards((MONSTER,), ("monsters",), "opponent"))


def _negated(other: bool) -> Apply:
    return Apply((Negate(EventCard(other)),), Until("battle"))


READING = Standing(
    (
        Reaction(On("attack", _YOURS, _THEIRS), _negated(other=True)),
        Reaction(On("attack", _THEIRS, _YOURS), _negated(other=False)),
        Reaction(On("before damage calculation", _YOURS, _THEIRS), _negated(other=True)),
    )
)
