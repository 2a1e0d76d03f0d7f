# Outer Entity Nyarla

from duelhall.effects.actions import Apply
from duelhall.effects.selections import This
from duelhall.effects.statics import Resemble
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    Apply(
        (
            Resemble(This(), "type", Mention(Cards((MONSTER,))), original=True),
            Resemble(This(), "attribute", Mention(Cards((MONSTER,))), original=True),
        )
    ),
    "then",
)
