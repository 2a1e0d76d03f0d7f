"""A rough rating of a card in any format, from its stats and compiled effects, and never its name.

A plain 1500 ATK monster rates 3, and destroying a monster of one's choice about 4.
"""

from collections.abc import Iterable
from functools import lru_cache

from duelhall.cards.card import Card
from duelhall.draft.effect_weights import needs_partners, net_worth, worth
from duelhall.effects.script import Activated, Continuous, Effect, Procedure, Script, SummonLimit, TributeRule
from duelhall.effects.summary import summary
from duelhall.text import compile_card

_TRIBUTE = 1.5
_A_MONSTERS_EFFECTS = 0.5
"""They come on top of a body, which is the action's main purpose."""
_NEXT_EFFECT = 0.4
BEST_EFFECT = 7.5
"""However large its numbers, an effect can do little more than clear a field."""
_CHANCES = {
    "flipped": 0.8, "moved": 0.7, "damage": 0.5, "damage step starts": 0.5, "before damage calculation": 0.5,
    "after damage calculation": 0.6, "damage step ends": 0.6,
}  # fmt: skip
"""Of a trigger's event coming about, where that is in doubt."""


def assisted(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not compile_card(card).automatic]


@lru_cache(maxsize=16384)
def rate(card: Card) -> float:
    """An assisted card counts only for its stats, since a bot will not carry out its text."""
    script = compile_card(card)
    talent = effects_rating(script)
    if not card.is_monster:
        return talent
    body = max(card.atk or 0, 0.65 * (card.defense or 0)) / 500
    price = summoning_price(script)
    return 0 if price is None else body + _A_MONSTERS_EFFECTS * talent - price


@lru_cache(maxsize=16384)
def effects_rating(script: Script) -> float:
    values = sorted((_effect(effect) for effect in script.effects if script.automatic), reverse=True)
    return sum(value * (_NEXT_EFFECT if value > 0 and place else 1) for place, value in enumerate(values))


def summoning_price(script: Script) -> float | None:
    """Of getting a monster onto the field. None if a drafted deck could not be counted on to."""
    card, effects = script.card, script.effects
    procedures = [it for it in effects if isinstance(it, Procedure) and it.to == "you" and not needs_partners(it)]
    prices = [0.4 * bool(it.condition) + 0.3 - 0.7 * worth(summary(it).courses[0].cost) for it in procedures]
    if card.in_extra_deck:
        # Two monsters of any kind are easier to find than a Tuner, and far easier than a Fusion's Spell.
        return None if "fusion" in card.kinds or not effects else _TRIBUTE * (3 if "synchro" in card.kinds else 2)
    barred = "ritual" in card.kinds or any(isinstance(it, SummonLimit) and "normal" in it.forbidden for it in effects)
    if not barred:
        tributes = 0 if card.level <= 4 else 1 if card.level <= 6 else 2
        rules = [it for it in effects if isinstance(it, TributeRule)]
        required = [it.tributes for it in rules if it.required]
        prices += [_TRIBUTE * it.tributes + 0.5 * bool(it.condition) for it in rules if not needs_partners(it)]
        prices.append(_TRIBUTE * max(required, default=tributes))
    return min(prices, default=None)


def _effect(effect: Effect) -> float:
    if not isinstance(effect, Activated | Continuous):
        return 0
    summed = summary(effect)
    value = max(map(net_worth, summed.courses))
    value *= max((_CHANCES.get(on.event, 0.9) for on in summed.needs.events), default=1)
    if isinstance(effect, Activated) and effect.optional:
        value = max(value, 0)
    return min(value, BEST_EFFECT) * (0.1 if needs_partners(effect) else 0.7 if summed.needs.condition else 1)
