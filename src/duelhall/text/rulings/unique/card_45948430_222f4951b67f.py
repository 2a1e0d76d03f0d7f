# Super Soldier Synthesis

from duelhall.effects.actions import RitualSummon
from duelhall.effects.group_rules import Including
from duelhall.effects.materials import ExtraMaterials
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute
from duelhall.text.phrases import Amendment
from duelhall.text.rewriting import MONSTER

_SENT = Cards((OfAttribute(("LIGHT", "DARK")), MONSTER), ("hand", "deck"), "you")
_PAIRS = (
    (Cards((OfAttribute(("LIGHT",)),)), Cards((OfAttribute(("DARK",)),))),
    (Cards(places=("hand",)), Cards(places=("deck",))),
)
READING = Amendment(
    RitualSummon,
    (
        ("tributes", Cards()),  # None is Tributed.
        ("also", (ExtraMaterials("ritual", _SENT),)),
        ("rules", tuple(Including(sort) for pair in _PAIRS for sort in pair)),
        ("levels", 8),
        ("exactly", True),
        ("most", 2),
    ),
)
