"""The names by which views and saved games speak of printed cards."""

from functools import lru_cache
from hashlib import blake2b

from duelhall.cards.card import Card
from duelhall.engine.play.view.shapes import CardKey


@lru_cache(maxsize=4096)
def card_key(card: Card) -> CardKey:
    """Made of the card's own facts, so that it tells nothing of a Deck. Saved logs hold these: keep the recipe."""
    facts: tuple[object, ...] = (card.passcode, card.name, card.text, card.attribute, card.monster_type)
    facts += (card.size, card.atk, card.defense)
    if card.origin != "printed":
        facts += (card.origin, card.pendulum_text)
    return blake2b(repr(facts).encode(), digest_size=6).hexdigest()
