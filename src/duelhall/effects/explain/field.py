"""Equip Cards, counters and zones."""

from duelhall.effects import counters, equips, zones
from duelhall.effects.explain.actions import explain_action, explain_static
from duelhall.effects.explain.cards import (
    explain_amount,
    explain_cards,
    explain_count,
    explain_known,
    explain_one,
    explain_selection,
    qualifier,
)
from duelhall.effects.explain.script import effect_words
from duelhall.effects.explain.timing import explain_condition
from duelhall.effects.explain.words import PLAYERS, possessive, spaced, with_article


@qualifier.register
def _equipped_with(trait: equips.EquippedWith) -> str:
    return f"equipped with {with_article(explain_cards(trait.cards))}"


@qualifier.register
def _was_equipped(trait: equips.WasEquippedTo) -> str:
    return f"that was equipped to {explain_known(trait.cards)}"


@explain_selection.register
def _own_equips(cards: equips.OwnEquips) -> str:
    return "the monster that this card has equipped to itself"


@explain_condition.register
def _equipped_itself(condition: equips.EquippedItself) -> str:
    return "this card was equipped by its own effect"


@effect_words.register
def _one_union(effect: equips.OneUnion) -> str:
    return "no monster can be equipped with both this card and another Union monster"


@explain_static.register
def _as_material(static: equips.CountsAsMaterial) -> str:
    return "this card can be detached as a material of the equipped monster"


@qualifier.register
def _can_hold(trait: counters.CanHold) -> str:
    return f"that can take {with_article(trait.counter)} Counter"


@explain_static.register
def _pays(static: counters.PaysInCounters) -> str:
    return f"once a turn, this card's {static.counter} Counters can pay for your other card's effect"


@explain_action.register
def _choose_zones(action: zones.ChooseZones) -> str:
    row = "Monster" if action.row == "monsters" else "Spell & Trap"
    zones = f"{possessive(action.whose)} unused {row} Zones"
    if not isinstance(action.count, int):
        return f"choose as many of {zones} as {explain_amount(action.count)}"
    return f"choose {explain_count(action.count, action.most)} of {zones}"


@explain_static.register
def _at_once(static: zones.AtOnce) -> str:
    return f"as this card comes face-up, {explain_action(static.action)}"


@explain_static.register
def _closed(static: zones.ZonesClosed) -> str:
    return "the chosen zones cannot be used"


@explain_static.register
def _one_sort(static: zones.OneSortOnly) -> str:
    if static.one_of_each:
        return f"{PLAYERS[static.player]} can control only 1 monster of each {static.feature.title()}"
    return f"{PLAYERS[static.player]} can control monsters of only 1 {static.feature.title()}"


@explain_static.register
def _others_go(static: zones.OtherSortsGo) -> str:
    return "their other face-up monsters go to the GY"


@explain_static.register
def _in_defense(static: zones.SummonInDefense) -> str:
    return "monsters can be Normal Summoned in face-up Defense Position"


@explain_action.register
def _place(action: zones.PlaceFaceUp) -> str:
    placing = f"place {explain_selection(action.cards)} face-up on {possessive(action.to)} field"
    return spaced(placing, action.continuous and f"as a Continuous {action.continuous.title()}")


@explain_action.register
def _set_as_spell(action: zones.SetAsSpell) -> str:
    return f"Set {explain_selection(action.cards)} as a Spell"


@effect_words.register
def _can_be_set(effect: zones.CanBeSetAsSpell) -> str:
    return "you may Set this card as a Spell"


@explain_static.register
def _no_more(static: zones.NoMoreMonstersThanYou) -> str:
    return "if you have a monster, your opponent cannot come to have more monsters than you"


@explain_action.register
def _rearrange(action: zones.Rearrange) -> str:
    return f"rearrange {explain_selection(action.cards)}"


@effect_words.register
def _placed_only_if(effect: zones.PlacedOnlyIf) -> str:
    return f"this card can be activated only if {explain_condition(effect.condition)}"


qualifier.register(equips.CanWear, lambda it: f"to which {explain_one(it.cards)} can be equipped")
qualifier.register(equips.UnionFor, lambda it: f"(one that its own effect could equip to {explain_one(it.monster)})")
