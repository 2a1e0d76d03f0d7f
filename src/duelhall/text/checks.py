"""The last look at an effect: words that each made sense may together ask for what the vocabulary cannot say."""

from duelhall.effects.actions import Apply
from duelhall.effects.script import Effect
from duelhall.effects.selections import All, Choose, Extreme
from duelhall.effects.statics import CardStatic, Mark
from duelhall.text import phrases
from duelhall.text.abilities import Host
from duelhall.text.parsing.rules import Unclear


def check(effect: Effect, host: Host) -> None:
    for term in effect.walk():
        if type(term).__module__ == phrases.__name__:
            raise Unclear("these words do not go together")
        if isinstance(term, Choose | Extreme) and not term.cards.places:
            raise Unclear("it does not say where the cards are")
        if isinstance(term, Apply) and term.until is None and any(map(_needs_an_end, term.statics)):
            raise Unclear("it does not say for how long")


def _needs_an_end(static: object) -> bool:
    """What holds for particular cards ends when they leave the field, but nothing else would ever end."""
    if isinstance(static, Mark):
        return isinstance(static.cards, All) and static.rule != "negated"
    return not isinstance(static, CardStatic)
