"""How good a card is in a drafted deck, from its stats and compiled effects. A plain 1500 ATK monster rates 3."""

from collections.abc import Iterable
from functools import lru_cache

from duelhall.cards.card import Card
from duelhall.effects import actions
from duelhall.effects.script import Activated
from duelhall.text import compile_card

_GAINS = (actions.Destroy, actions.Banish, actions.SpecialSummon, actions.TakeControl, actions.Draw)


def assisted(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not compile_card(card).automatic]


@lru_cache(maxsize=16384)
def rate(card: Card) -> float:
    script = compile_card(card)
    effects = [effect for effect in script.effects if script.automatic and isinstance(effect, Activated)]
    deeds = [term for effect in effects for plan in effect.plans if plan.action for term in plan.action.walk()]
    talent = max((3.0 if isinstance(deed, _GAINS) else 1.0 for deed in deeds), default=0.0)
    if not card.is_monster:
        return talent
    tributes = 0 if card.level <= 4 else 1 if card.level <= 6 else 2
    return max(card.atk or 0, 0.7 * (card.defense or 0)) / 500 - 1.5 * tributes + talent / 2
