# Ring of Magnetism

from duelhall.effects.battle import MustTarget
from duelhall.effects.selections import All, Equipped
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        MustTarget(
            All(Cards((MONSTER,), places=("monsters",), whose="opponent")), Cards((Among(Equipped()),)), only=True
        ),
    )
)
