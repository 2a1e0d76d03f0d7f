# Gravekeeper's Oracle

from itertools import combinations

from duelhall.effects.actions import Apply, Destroy, Sequence, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.conditions import Is
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.summons import MadeOf, MadeWith
from duelhall.effects.terms import Action, Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER, changed

_THEIRS = Cards((MONSTER,), ("monsters",), "opponent")
_EFFECTS: tuple[Action, ...] = (
    Apply((Boost(This(), ("atk",), Times(StatOf("level", MadeOf(This()), last_known="on the field"), 100)),)),
    Destroy(All(changed(_THEIRS, traits=(Showing("face-down"), MONSTER)))),
    Apply((Boost(All(_THEIRS, currently=True), ("atk", "def"), 2000, loses=True),)),
)


def _in_turn(first: Action, *rest: Action) -> Plan:
    enough = Is(This(), Cards((MadeWith(Cards((InArchetype("Gravekeeper's"),)), 1 + len(rest)),)))
    return Plan(Sequence(first, tuple(Step("after that", it) for it in rest)) if rest else first, condition=enough)


_PLANS = tuple(_in_turn(*some) for count in (1, 2, 3) for some in combinations(_EFFECTS, count))
READING = Whole(
    (
        Activated(
            "",
            "trigger",
            _PLANS,
            ("monsters",),
            (On("summoned", This(), any_tag=("tribute",)),),
            when=True,
            needs=("every part",),
        ),
    )
)
