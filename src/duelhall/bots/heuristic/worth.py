"""What a card is worth, whatever the game. The unit is such that a plain 1500 ATK monster comes to about 1500."""

from collections.abc import Iterator
from functools import lru_cache

from duelhall.effects import actions
from duelhall.effects.script import Activated, Continuous, Procedure, Script, SummonLimit
from duelhall.effects.selections import All
from duelhall.effects.terms import Term
from duelhall.effects.traits import Among

A_CARD = 1100.0
"""One that has yet to be drawn, or that cannot be seen."""
THE_GAME = 50_000.0

REMOVAL = (
    actions.Destroy, actions.SendToGrave, actions.Discard, actions.Tribute, actions.Banish, actions.ToDeck,
    actions.ToHand,
)  # fmt: skip
_SUMMONS = (actions.SpecialSummon, actions.FusionSummon, actions.RitualSummon, actions.TakeControl)
_STOPS = (actions.NegateAttack, actions.NegateActivation, actions.NegateEffect, actions.NegateSummon)


@lru_cache(maxsize=4096)
def body(atk: int, defense: int = 0) -> float:
    """One strong monster beats two weak ones, up to the point where it beats everything."""
    power = max(atk, 0.7 * defense, 0)
    return 300 + min(power, 3000) ** 2 / 1800 + max(power - 3000, 0)


@lru_cache(maxsize=4096)
def talent(script: Script) -> float:
    """What a monster's effects add to it."""
    return 300.0 * min(2, sum(isinstance(effect, Activated | Continuous) for effect in script.effects))


@lru_cache(maxsize=4096)
def in_hand(script: Script) -> float:
    card = script.card
    if not card.is_monster:
        return max(promise(script), 900) if is_playable(script) else 0
    share = 0.6 if card.level <= 4 else 0.4 if card.level <= 6 else 0.25
    if any(isinstance(effect, Procedure) for effect in script.effects):
        share = 0.4
    elif "ritual" in card.kinds or any(isinstance(it, SummonLimit) and it.forbidden for it in script.effects):
        share = 0.15
    return share * body(card.atk or 0, card.defense or 0) + talent(script)


def is_playable(script: Script) -> bool:
    """Whether a bot could ever activate this Spell or Trap."""
    return any(isinstance(effect, Activated) and effect.kind == "card" for effect in script.effects)


@lru_cache(maxsize=4096)
def promise(script: Script) -> float:
    """What a Spell or Trap may be expected to do if it is kept for a good moment."""
    return max((_promise_of(term) for term in _deeds(script)), default=200)


def _deeds(script: Script) -> Iterator[Term]:
    for effect in script.effects:
        if isinstance(effect, Activated) and effect.kind == "card":
            yield from (term for plan in effect.plans if plan.action for term in plan.action.walk())


def _promise_of(term: Term) -> float:
    if isinstance(term, REMOVAL):
        cards = term.cards
        if isinstance(cards, All) and not any(isinstance(trait, Among) for trait in cards.cards.traits):
            return 4200 if "monsters" in cards.cards.places else 1200
        return 300 if isinstance(term, actions.ToHand | actions.ToDeck | actions.Discard) else 1500
    if isinstance(term, _SUMMONS):
        return 1600
    if isinstance(term, _STOPS):
        return 1100
    return 700 if isinstance(term, actions.Apply | actions.ChangePosition) else 200
