"""Trap Monsters in the Horde."""

from dataclasses import replace
from functools import lru_cache

from duelhall.effects.actions import SummonAsMonster
from duelhall.effects.script import Script
from duelhall.text import compile_card


@lru_cache(maxsize=4096)
def as_horde_card(script: Script) -> Script:
    """A Trap Monster is a monster throughout. Any other card is as it is printed."""
    for effect in script.effects:
        for term in effect.walk():
            if isinstance(term, SummonAsMonster):
                kinds = term.monster.kinds - {"trap", "spell", "continuous"}
                text = " ".join(other.text for other in script.effects if other is not effect)
                card = script.card
                monster = replace(term.monster, passcode=card.passcode, name=card.name, archetypes=card.archetypes)
                return compile_card(replace(monster, kinds=kinds, text=text))
    return script
