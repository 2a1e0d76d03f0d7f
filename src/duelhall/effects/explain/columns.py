"""Link Arrows, columns and neighbouring zones."""

from duelhall.effects import columns
from duelhall.effects.explain.actions import explain_action, explain_static
from duelhall.effects.explain.cards import (
    explain_amount,
    explain_cards,
    explain_one,
    explain_selection,
    explain_zone,
    qualifier,
)
from duelhall.effects.explain.words import possessive, spaced
from duelhall.effects.selections import All, Each
from duelhall.effects.zones import UnusedZones


@qualifier.register
def _linked(trait: columns.Linked) -> str:
    others = trait.others and explain_one(trait.others)
    if trait.count > 1 and isinstance(trait.others, All):
        return f"that {trait.count} or more {explain_cards(trait.others.cards, many=True)} point to"
    if trait.how == "pointed to":
        return f"that {others} points to"
    return (
        f"that points to {others}"
        if trait.how == "pointing"
        else spaced("that is", trait.how, others and f"to {others}")
    )


qualifier.register(columns.InColumn, lambda it: f"in {'or beside ' * it.reach}the column of {explain_one(it.of)}")
qualifier.register(columns.InCrowdedColumn, lambda it: f"in a column with {it.count} or more other cards")
qualifier.register(columns.NextTo, lambda it: f"next to {'its own' if it.cards == Each() else explain_one(it.cards)}")
qualifier.register(columns.InRowAt, lambda it: f"in the {it.spot} column")
explain_action.register(columns.KeepColumn, lambda _: "note this card's column")
explain_action.register(columns.MoveToZone, lambda it: f"move {explain_selection(it.cards)} to {explain_zone(it.zone)}")
explain_action.register(columns.SwitchZones, lambda it: f"switch the zones of {explain_selection(it.cards)}")
explain_static.register(columns.ZonesBarred, lambda it: f"you cannot Summon or Set in {explain_zone(it.zones)}")


@explain_amount.register
def _unused(amount: UnusedZones) -> str:
    row = "Main Monster" if amount.row == "monsters" else "Spell & Trap"
    return spaced("the number of", amount.whose != "both" and possessive(amount.whose), f"unused {row} Zones")


qualifier.register(columns.ActivatedIn, lambda it: f"activated in {explain_zone(it.zone)}")
