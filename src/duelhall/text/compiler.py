"""A whole card."""

from functools import cache

from duelhall.cards.card import Card
from duelhall.effects.script import Script, Unread


@cache
def compile_card(card: Card) -> Script:
    texts = [card.pendulum_text, "" if card.is_monster and "normal" in card.kinds else card.text]
    return Script(card, unread=tuple(Unread(text, 0, "no sentence begins like this") for text in texts if text))
