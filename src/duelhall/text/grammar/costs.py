"""What may be paid, and how payments are joined."""

from duelhall.effects.actions import (
    Banish,
    ChangePosition,
    DeclareLevel,
    Detach,
    Discard,
    PayLP,
    RemoveCounters,
    Reveal,
    SendToGrave,
    ToDeck,
    ToHand,
    Tribute,
)
from duelhall.effects.terms import Action, Trait
from duelhall.text.grammar.joining import excepting, one_or_other
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.rewriting import joined

_PAYABLE = (
    DeclareLevel,
    Discard,
    Tribute,
    Banish,
    SendToGrave,
    PayLP,
    Detach,
    RemoveCounters,
    Reveal,
    ToHand,
    ToDeck,
    ChangePosition,
)

price = Rule[Action]("price", "a cost", "discard 1 card")


@price.reads("{verb} [{but not}]")
def _payable(action: Action, exception: Trait | None) -> Action:
    if not isinstance(action, _PAYABLE):
        raise Unclear("this cannot be a cost")
    return excepting(action, exception)


cost = Rule[Action]("cost", "a cost", "discard 1 card")
cost("{price}", lambda action: action)
cost("{price} <[,] and|, then|,> {cost}", lambda one, others: joined(one, "and", others))
cost("[either] {price+words} [,] or {price+words}", one_or_other)
