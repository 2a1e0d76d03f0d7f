"""A number that the player chooses, of cards from the top of a Deck."""

from duelhall.effects.actions import CardAction, Sequence
from duelhall.effects.amounts import Count
from duelhall.effects.selections import Top
from duelhall.effects.terms import Action
from duelhall.text.lower.meanings import action, cards
from duelhall.text.phrases import Mention, UpTo
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear

cards(
    "card(<count:#number(up-to), up-to:{amount}> from:top(of:deck(of:{player})))",
    lambda most, whose: Top(UpTo(most), whose),
)


@action.case("{~and then}(1:choose(object:number(from:1(to:#number))) 2:{action})")
def _that_many_from_the_top(number: int, done: Action) -> Action:
    first = done.first if isinstance(done, Sequence) else done
    top = first.cards if isinstance(first, CardAction) else None
    if not isinstance(top, Top) or top.count != Count(Mention(plural=True)):
        raise Unclear("it does not say what the number is for")
    first = changed(first, cards=changed(top, count=UpTo(number)))
    return changed(done, first=first) if isinstance(done, Sequence) else first
