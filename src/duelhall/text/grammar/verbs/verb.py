"""The rule that every verb adds its forms to, and the objects that several take."""

from duelhall.effects.terms import Action, Cards, Selection
from duelhall.text.grammar.selections import choose
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Mention, Uncounted
from duelhall.text.rewriting import changed, merge

verb = Rule[Action]("verb", "a verb", "draw 1 card")


source = Rule[Selection]("source", "cards", "1 monster from your GY")
"""Cards with the place that they are taken from, which for known cards only repeats what is known."""
source("{cards}", lambda cards: cards)
source(
    "[a number of] {plain noun} {qualifiers}", lambda *noun: changed(choose((1, None), merge(*noun)), count=Uncounted())
)


@source.reads("{definite} [directly] from {areas}")
def _known_from(card: Selection, area: Cards) -> Selection:
    if not isinstance(card, Mention):
        raise Unclear("the card's place is said twice")
    return changed(card, noun=merge(card.noun, area))


their = Rule[None]("their")
"""A card goes to its owner's hand, Deck or GY, whatever the text calls it."""
their("your", None)
their("{the owner's}", lambda _: None)

owners = Rule[None]("the owner's")
owners("the | their | its owner's | their owners' | the owner's | their respective owners'", None)

deck_end = Rule[str]("deck end")
deck_end("[the] {=top|bottom} of {their} [Main] Deck", lambda end, _: end)
