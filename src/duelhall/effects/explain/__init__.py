"""What the engine will do, in plain words."""

from duelhall.effects.script import Script
from duelhall.effects.terms import Action, Cards


def explain(script: Script) -> list[str]:
    return [effect.text for effect in script.effects]


def explain_action(action: Action) -> str:
    return type(action).__name__


def explain_cards(cards: Cards) -> str:
    return "card"
