"""Declarations, Decks, banishing for a time, and bargains."""

from duelhall.effects import banishing, bargains, decks, declaring
from duelhall.effects.explain.actions import explain_action, explain_static
from duelhall.effects.explain.cards import explain_amount, explain_cards, explain_selection, qualifier
from duelhall.effects.explain.timing import explain_condition, explain_event, explain_until
from duelhall.effects.explain.words import COMPARISONS, PLAYERS, STATS, listed, possessive, spaced, with_article


@explain_action.register
def _declare(action: declaring.Declare) -> str:
    return spaced("declare", with_article(action.what), action.among and f"({listed(action.among)})")


@explain_selection.register
def _top_until(cards: decks.TopUntil) -> str:
    found = f"{explain_amount(cards.count)} {explain_cards(cards.fits)}"
    return f"cards from the top of {possessive(cards.whose)} Deck until there is {found} among them"


@explain_action.register
def _arrange(action: decks.Arrange) -> str:
    return f"put {explain_selection(action.cards)} {'under' if action.bottom else 'on top of'} the Deck in any order"


@explain_action.register
def _keep_watch(action: decks.KeepWatch) -> str:
    return f"{explain_until(action.until)}, {explain_static(action.reaction)}"


@explain_action.register
def _unless(action: bargains.Unless) -> str:
    price = explain_action(action.price).replace("your ", "their ")
    return f"unless {PLAYERS[action.player]} will {price}, {explain_action(action.action)}"


qualifier.register(declaring.AsDeclared, lambda _: "that fits what was declared")
qualifier.register(decks.Summonable, lambda it: f"that can be {'Special' if it.special else 'Normal'} Summoned")
explain_selection.register(decks.Shown, lambda it: f"each {explain_cards(it.cards)} that was seen")
explain_selection.register(banishing.BanishedByThis, lambda _: "what this card has banished")
explain_action.register(banishing.ReturnToField, lambda it: f"return {explain_selection(it.cards)} to the field")
explain_action.register(bargains.PayInSteps, lambda it: f"pay any multiple of {it.amount} LP")
explain_amount.register(bargains.PaidForThis, lambda _: "the LP paid for this card")
explain_amount.register(bargains.Excess, lambda it: f"{explain_amount(it.amount)} less {explain_amount(it.over)}")
explain_amount.register(
    bargains.Provided, lambda it: f"{explain_amount(it.amount)} (if {explain_condition(it.condition)})"
)
explain_condition.register(bargains.MovedSo, lambda it: f"it came here when {explain_event(it.on)}")
explain_selection.register(decks.Unearthed, lambda _: "the last card excavated")
explain_action.register(decks.ForEach, lambda it: f"for {explain_selection(it.cards)}, {explain_action(it.action)}")
explain_action.register(decks.TakeIntoHand, lambda it: f"take {explain_selection(it.cards)} into your hand")
explain_amount.register(bargains.Lots, lambda it: f"{explain_amount(it.amount)} ÷ {it.size}")


@explain_selection.register
def _totalling(cards: bargains.Totalling) -> str:
    total = f"{STATS[cards.stat]} is {COMPARISONS[cards.comparison]} {explain_amount(cards.total)}"
    return f"{explain_cards(cards.cards, many=True)} whose total {total}"
