"""The modules that give the terms of `effects` their meanings, each by filling the tables for its own."""

from duelhall.engine import attacks, calculation, granting
from duelhall.engine.meaning import amounts, chains, columns, conditions, selections, traits
from duelhall.engine.meaning import battle as battle_meanings
from duelhall.engine.meaning import summons as summon_meanings
from duelhall.engine.summons import summon_verbs
from duelhall.engine.verbs import (
    attaching,
    banishing,
    battle,
    cards,
    counters,
    decks,
    declaring,
    field,
    hand_tools,
    joining,
    lasting,
    materials,
    points,
    stopping,
    summons,
    turns,
    zones,
)

MEANINGS = (
    amounts,
    attacks,
    battle_meanings,
    calculation,
    chains,
    columns,
    conditions,
    granting,
    selections,
    summon_meanings,
    traits,
)
VERBS = (
    attaching,
    banishing,
    battle,
    cards,
    counters,
    decks,
    declaring,
    field,
    hand_tools,
    joining,
    lasting,
    materials,
    points,
    stopping,
    summon_verbs,
    summons,
    turns,
    zones,
)
