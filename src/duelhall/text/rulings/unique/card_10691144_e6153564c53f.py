# Mirror of the Ice Barrier

from duelhall.effects.actions import Apply, Banish
from duelhall.effects.amounts import AtMost, Count
from duelhall.effects.chains import Resolving
from duelhall.effects.declaring import ChooseNumber
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Reaction
from duelhall.effects.terms import FIELD, Action, Cards, Place
from duelhall.effects.triggers import On
from duelhall.text.phrases import EVENTS_PLAYER, Ability, ThatAmount
from duelhall.text.rewriting import MONSTER, joined


def _in_kind(places: tuple[Place, ...], answer: Action) -> Reaction:
    culprit = All(Cards((MONSTER, Resolving())))
    on = On(
        "moved",
        All(Cards(whose="you")),
        culprit,
        "opponent",
        ("by effect",),
        origins=places,
        destinations=("banished",),
    )
    return Reaction(on, answer)


def _up_to_two(places: tuple[Place, ...]) -> Reaction:
    return _in_kind(places, Banish(Choose(Cards((), places, EVENTS_PLAYER), most=2)))


_HAND = Cards((), ("hand",), EVENTS_PLAYER)
_BLINDLY = joined(
    ChooseNumber(AtMost(Count(All(_HAND)), 2)), "and", Banish(Choose(_HAND, ThatAmount("number"), random=True))
)
READING = Ability(action=Apply((_in_kind(("hand",), _BLINDLY), _up_to_two(FIELD), _up_to_two(("grave",))), THIS_TURN))
