"""Limits on the field: zones that cannot be used, and what may stand in the others."""

from duelhall.effects.terms import Action
from duelhall.effects.zones import (
    AtOnce,
    ChooseZones,
    NoFaceDownMonsters,
    OneSortOnly,
    OtherSortsGo,
    SummonInDefense,
    ZonesClosed,
)
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Standing

row = Rule[str]("row")
row("[Main] Monster [Card] Zones", "monsters")
row("Spell & Trap [Card] Zones", "spells")

zone_choice = Rule[Action]("zone choice")
zone_choice(
    "<choose|select> {how many} [of {whose}] unused {row} [on the field]",
    lambda number, whose, row: ChooseZones(row, whose or "both", *number),
)
deed("{zone choice}", lambda action: action)
holding("{zone choice}", lambda action: Standing((AtOnce(action),)))
holding("<those|that|the selected> zones cannot be used", Standing((ZonesClosed(),)))

holding(
    "{player} can only control 1 {=type|attribute} of monster",
    lambda who, feature: Standing((OneSortOnly(who, feature),)),
)
holding("send all other face-up monsters they control to the GY", Standing((OtherSortsGo(),)))

holding("<monsters|Monster Cards> cannot be Set or flipped face-down", Standing((NoFaceDownMonsters(),)))
holding(
    "if a {head} would be Set , it must be Normal Summoned in face-up Defense Position", Standing((SummonInDefense(),))
)
holding("{static} (but you can [Normal] Set)", Standing)
