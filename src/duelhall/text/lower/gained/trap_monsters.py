"""Traps that Summon themselves as monsters."""

from dataclasses import replace
from typing import Any

from duelhall.cards.card import Card
from duelhall.effects.actions import Apply, SummonAsMonster
from duelhall.effects.selections import This
from duelhall.effects.statics import Resemble
from duelhall.effects.terms import Action, Position, Trait
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action
from duelhall.text.lower.restrictions.remarks import remark
from duelhall.text.lower.verbs.summoning import whole_facts
from duelhall.text.lower.verbs.tokens import FOR_NOW
from duelhall.text.phrases import Amendment, WithItsEffects
from duelhall.text.rewriting import joined

still_a_trap = Meaning[bool]("still a trap")
still_a_trap("be(subject:card(this) also still object:trap(a))", True)
still_a_trap("treated(subject:card(this) not as:trap(a))", False)
remark("{still a trap}", lambda still: Amendment(SummonAsMonster, meaning="still a trap" if still else ""))

as_monster = Meaning[SummonAsMonster]("summon as a monster")


@as_monster.case(
    "summon(way:special object:card(this) [in:{position}] as:monster(a {=normal|effect} aside:{facts})"
    " [aside:{still a trap}])"
)
def _as_monster(position: Position | None, kind: Any, facts: Card, still: bool | None) -> SummonAsMonster:
    kinds = facts.kinds | {kind, *(("trap", "continuous") if still else ())}
    return SummonAsMonster(replace(facts, kinds=kinds), position)


action("{summon as a monster}", lambda summon: summon)


@action.case(
    "summon(way:special object:card(this) as:monster(a normal aside:{listed facts} with:and(that 1:type 2:attribute)))"
)
def _as_declared(listed: tuple[Trait, ...]) -> Action:
    body = _as_monster(None, "normal", whole_facts((FOR_NOW["type"], FOR_NOW["attribute"], *listed)), None)
    return joined(body, "and if you do", Apply((Resemble(This(), "type"), Resemble(This(), "attribute"))))


action("{summon as a monster}({~with effects})", WithItsEffects)
