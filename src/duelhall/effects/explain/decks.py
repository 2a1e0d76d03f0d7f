"""Declarations, Decks, and banishing for a time."""

from duelhall.effects import banishing, decks, declaring
from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import explain_amount, explain_cards, explain_selection, qualifier
from duelhall.effects.explain.words import listed, possessive, spaced, with_article


@explain_action.register
def _declare(action: declaring.Declare) -> str:
    sort = action.of.traits and f"of {with_article(explain_cards(action.of))}"
    return spaced("declare", with_article(action.what), sort, action.among and f"({listed(action.among)})")


@explain_selection.register
def _top_until(cards: decks.TopUntil) -> str:
    found = f"{explain_amount(cards.count)} {explain_cards(cards.fits)}"
    return f"cards from the top of {possessive(cards.whose)} Deck until there is {found} among them"


@explain_action.register
def _arrange(action: decks.Arrange) -> str:
    return f"put {explain_selection(action.cards)} {'under' if action.bottom else 'on top of'} the Deck in any order"


qualifier.register(declaring.AsDeclared, lambda _: "that fits what was declared")
qualifier.register(decks.Summonable, lambda it: f"that can be {'Special' if it.special else 'Normal'} Summoned")
explain_selection.register(decks.Shown, lambda it: f"each {explain_cards(it.cards)} that was seen")
explain_selection.register(banishing.BanishedByThis, lambda _: "what this card has banished")
explain_action.register(
    banishing.ReturnToField,
    lambda it: (
        f"return {explain_selection(it.cards)} to where it was"
        + (f", in {it.position.title()} Position" if it.position else "")
    ),
)
explain_action.register(decks.ForEach, lambda it: f"for {explain_selection(it.cards)}, {explain_action(it.action)}")
explain_action.register(declaring.ChooseNumber, lambda it: f"choose a number from 1 to {explain_amount(it.most)}")
