"""The same thing befalls several cards at once."""

from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.text.lower.events.layers import Events, befalling, layer, overlay
from duelhall.text.lower.meanings import events


@events.case("{move}(subject:{noun}(count:#number(or-more)) at-the-same-time)")
def _at_once(moves: Events, noun: Cards, least: int) -> Events:
    return overlay(befalling(moves, All(noun)), layer(least=least))
