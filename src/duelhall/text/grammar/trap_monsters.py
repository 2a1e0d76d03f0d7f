"""Traps that Summon themselves as monsters."""

from dataclasses import replace
from typing import Any

from duelhall.cards.card import Card
from duelhall.effects.actions import SummonAsMonster
from duelhall.effects.terms import Action, Position
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import (
    Ability,
    Amendment,
    Lead,
    Sentence,
)
from duelhall.text.rewriting import changed, joined

still_a_trap = Rule[bool]("still a trap")
still_a_trap("this card is also still a Trap [Card]", True)
still_a_trap("this card is not treated as a Trap [Card]", False)


def _as_trap(summon: SummonAsMonster, still: bool | None) -> SummonAsMonster:
    monster = summon.monster
    return changed(summon, monster=replace(monster, kinds=monster.kinds | {"trap", "continuous"})) if still else summon


@statement.reads(
    "[{lead} :] Special Summon this card [in {position}] as a {=normal|effect} Monster {facts} [({still a trap})] "
    "[{join} {actions}]"
)
def _as_monster(
    lead: Lead | None,
    position: Position | None,
    kind: Any,
    facts: Card,
    still: bool | None,
    join: str | None,
    more: Action | None,
) -> Ability:
    summon = _as_trap(SummonAsMonster(replace(facts, kinds=facts.kinds | {kind}), position), still)
    return Ability(changed(lead or Lead(), on_activation=True), action=joined(summon, join, more) if more else summon)


@remark.reads("{still a trap}")
def _afterwards(still: bool) -> Sentence:
    return Amendment(SummonAsMonster, meaning="still a trap" if still else "")
