"""Digging in Decks, and looking at hidden cards."""

from duelhall.effects.actions import CardAction
from duelhall.effects.selections import Top
from duelhall.effects.terms import Action, Cards, Selection, Trait


class TopUntil(Top):
    """Down to the `count`th card that fits, which alone is bound. Nothing, if there are not so many."""

    fits: Cards = Cards()


class Shown(Selection):
    """Of the cards that this effect has seen, those that fit. Face-down ones count for what they are."""

    cards: Cards


class Arrange(CardAction):
    """Puts the cards on the top or the bottom of their Decks, in an order that the player chooses."""

    bottom: bool = False


class Summonable(Trait):
    """Nothing on the card forbids a Normal Summon or Set; or with `special`, it could be Special Summoned now."""

    special: bool = False


class ForEach(CardAction):
    """The action is done to the cards one by one, each bound in its turn."""

    action: Action
