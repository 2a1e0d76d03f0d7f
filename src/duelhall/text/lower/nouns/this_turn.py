"""Cards known by what they did this turn, or by what was done to them."""

from duelhall.effects.amounts import Count, TimesHappened
from duelhall.effects.selections import All, Each
from duelhall.effects.terms import Amount, Cards
from duelhall.effects.traits import OnlyIf
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.history import happened
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import definite, qualifier
from duelhall.text.lower.nouns.adjectives import having
from duelhall.text.lower.nouns.amounts import counted
from duelhall.text.rewriting import contains, merge, substitute
from duelhall.text.unclear import Unclear

# It stands in the gap of a relative clause.
definite("that-one", Each())

lately = Meaning[Events]("lately")
"""In its role."""


@lately.case("that:{bygone}(during:turn(this))")
def _this_turn(events: Events) -> Events:
    if not all(contains(on, Each) for on in events):
        raise Unclear("this does not describe the cards")
    return events


qualifier("{lately}", lambda events: having(OnlyIf(happened(events))), order=3)


@counted.case("{noun}({lately})", order=-1)
def _wherever_they_are(noun: Cards, events: Events) -> Amount:
    if noun.places:
        return Count(All(merge(noun, having(OnlyIf(happened(events))))))
    return TimesHappened(tuple(substitute(on, Each(), All(noun)) for on in events))
