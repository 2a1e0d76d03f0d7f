"""What a card is worth, whatever the game. The unit is such that a plain 1500 ATK monster comes to about 1500."""

from functools import lru_cache

from duelhall.effects.script import Activated, Continuous, Procedure, Script, SummonLimit
from duelhall.effects.selections import All
from duelhall.effects.summary import changes, summary
from duelhall.effects.summary.references import described, is_particular

A_CARD = 1100.0
"""One that has yet to be drawn, or that cannot be seen."""
THE_GAME = 50_000.0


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
def on_the_field(script: Script, atk: int, defense: int) -> float:
    return body(atk, defense) + talent(script)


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
    activations = (it for it in script.effects if isinstance(it, Activated) and it.kind == "card")
    return max((_promise_of(change) for it in activations for change in summary(it).changes), default=200)


def _promise_of(change: changes.Change) -> float:
    match change:
        case changes.Sending(cards) if (source := described(cards)) and source.places == ("hand",):
            return 300
        case changes.Sending(All(phrase)) if not is_particular(phrase):
            return 4200 if "monsters" in phrase.places else 1200
        case changes.Sending(_, to):
            return 300 if to in ("hand", "deck") else 1500
        case changes.Arrival(how="summoned") | changes.MaterialSummon(needs_an_effect=True) | changes.ControlChange():
            return 1600
        case changes.Stop("attack" | "summon" | "activation" | "effect"):
            return 1100
        case changes.StatChange() | changes.CardQuality() | changes.PlayerQuality() | changes.Turning():
            return 700
    return 700 if change.recurs else 200
