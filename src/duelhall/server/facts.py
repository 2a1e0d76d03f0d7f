"""A card's facts, as the page is told them."""

from functools import lru_cache
from typing import get_args

from duelhall.cards.card import Arrow, Card, Kind
from duelhall.effects.explain import explain
from duelhall.engine.play.view.keys import card_key
from duelhall.server.messages import CardInfo
from duelhall.text import compile_card


@lru_cache(maxsize=4096)
def card_info(card: Card) -> CardInfo:
    script = compile_card(card)
    return CardInfo(
        key=card_key(card),
        passcode=card.passcode,
        name=card.name,
        kinds=[kind for kind in get_args(Kind) if kind in card.kinds],
        text=card.text,
        pendulum_text=card.pendulum_text,
        attribute=card.attribute,
        monster_type=card.monster_type,
        size=card.size,
        atk=card.atk,
        defense=card.defense,
        scale=card.scale,
        arrows=[arrow for arrow in get_args(Arrow) if arrow in card.arrows],
        automatic=script.automatic,
        understood=explain(script),
        unread=[unread.sentence for unread in script.unread],
        origin=card.origin,
    )
