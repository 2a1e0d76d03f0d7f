"""Destruction that is replaced by something else, or escaped just once."""

from typing import Any, NamedTuple

from duelhall.effects.actions import Apply, RemoveCounters
from duelhall.effects.amounts import Count
from duelhall.effects.bindings import GIVEN
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Choose, This, Top
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.cards import so_often
from duelhall.text.grammar.statics.subjects import by_cards
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Mention,
    Other,
    Standing,
)
from duelhall.text.rewriting import changed, joined, placed, substitute, without
from duelhall.text.shorthand import InsteadOfDestruction


class Threat(NamedTuple):
    by: Any = "either"
    source: Cards | None = None


threat = Rule[Threat]("threat", "“by battle”")
threat("by battle | as a result of battle", Threat("battle"))
threat("by {effects}", lambda source: Threat("effect", by_cards(source)))
threat("by battle or [by] {effects}", lambda source: Threat("either", by_cards(source)))

endangered = Rule[InsteadOfDestruction]("endangered", "“would be destroyed”")
"""With its action still to be given."""


@endangered.reads("[{=once per turn} ,] if <{described}|{imperilled}> would be destroyed [{threat}]")
def _endangered(once: str | None, cards: Selection, threat: Threat | None) -> InsteadOfDestruction:
    by, source = threat or Threat()
    return InsteadOfDestruction(placed(cards), Action(), by, once_per_turn=bool(once), source=source)


Rule[Selection]("imperilled", "cards")("{noun}", All)


@holding.reads("{endangered} [while {this card} is {state}] , [{=you can}] {verb} [,] instead")
def _instead(
    danger: InsteadOfDestruction, this: Selection | None, state: Cards | None, can: str | None, action: Action
) -> Standing:
    if isinstance(danger.cards, All) and This() not in action.walk():
        for mention in [part for part in action.walk() if isinstance(part, Mention)]:
            action = substitute(action, mention, GIVEN)
        # The cards in danger are never there to be picked, which is all that "other" says.
        for noun in [part for part in action.walk() if isinstance(part, Cards) and Other() in part.traits]:
            action = substitute(action, noun, without(noun, Other()))
    conditions = (Is(this, state),) if this and state else ()
    return Standing((changed(danger, action=action, optional=bool(can)),), conditions)


@holding.reads("{endangered} , [{=you can}] {verb} [,] for each of <them|those {plain noun}> instead")
def _instead_for_each(danger: InsteadOfDestruction, can: str | None, action: Action, _: Cards | None) -> Standing:
    counted = next((it for it in action.walk() if isinstance(it, RemoveCounters | Top | Choose)), None)
    if counted is None or not isinstance(counted.count, int):
        raise Unclear("this cannot be done for each card")
    each = changed(counted, count=times(counted.count, Count(GIVEN)))
    action = each if isinstance(each, Action) else substitute(action, counted, each)
    return Standing((changed(danger, action=action, optional=bool(can)),))


@deed.reads("{verb} (if {definite} would ever be destroyed , {verb} instead)")
def _and_guarded(action: Action, card: Selection, instead: Action) -> Action:
    guard = InsteadOfDestruction(card, substitute(instead, Mention(), GIVEN))
    return joined(action, "and if you do", Apply((guard,)))


deed(
    "the first time {definite} would be {spared} this turn , it is not destroyed"
    "| once during this turn , {definite} cannot be {spared}",
    lambda card, marks: Apply(so_often(1, card, marks), THIS_TURN),
)
