"""Damage, LP and draws."""

from duelhall.effects.selections import All, Battler
from duelhall.effects.terms import Cards, Selection, Who
from duelhall.effects.traits import Among, Showing
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.causes import BY_BATTLE, BY_EFFECT
from duelhall.text.lower.events.layers import Events, as_noun, layer, of_a_card, overlay
from duelhall.text.lower.meanings import events
from duelhall.text.phrases import Other, Piercer
from duelhall.text.rewriting import contains, merge
from duelhall.text.unclear import Unclear

DIRECT = layer(tags=("direct",))

damage = Meaning[Events]("kind of damage", "damage")
damage("damage", (On("damage"),))
damage("battle-damage", overlay((On("damage"),), BY_BATTLE))
damage("effect-damage", overlay((On("damage"),), BY_EFFECT))
damage("{kind of damage}({source of damage})", overlay)

source = Meaning[Events]("source of damage")
"""In its role."""
source("from|by:attack(direct [of:{player}])", lambda whose: overlay(DIRECT, whose and _of(All(Cards(whose=whose)))))
source(
    "by:attack(object:monster(a of:opponent))",
    overlay(of_a_card(Among(Battler("attacker"))), layer(no_tag=("direct",))),
)

source("from:{battle of a card}", lambda battles: battles, order=-1)
source("by:battle(with:monster(a))", overlay(BY_BATTLE, layer(no_tag=("direct",))), order=-1)
source("to:lp(of:you)", layer(player="you"))
source("from:{described}", lambda card: _of(card))


def _of(card: Selection) -> Events:
    if contains(card, Other):
        raise Unclear("it is not clear which card is meant")
    return layer(card=card)


@source.case("from|by:{cause}")
def _caused(why: Events) -> Events:
    if why == layer(any_tag=("by battle", "by effect")):
        return layer()
    if any(on.tags != ("by effect",) and (on.tags, on.other) != (("by battle",), None) for on in why):
        raise Unclear("no event tells this of damage")
    return tuple(it for on in why for it in overlay(layer(tags=on.tags, card=on.other), _of_a_card_of(on.player)))


source("from:or(1:{battle of a card} 2:{cause})", lambda battles, why: battles + _caused(why), order=-1)


def _of_a_card_of(whose: Who) -> Events | None:
    return None if whose == "both" else layer(card=All(Cards(whose=whose)))


harm = Meaning[Events]("harm")
harm("take(subject:{player} object:{kind of damage})", lambda who, taken: overlay(taken, layer(player=who)))
harm(
    "inflict(subject:{described} object:{kind of damage} [to:{player}])",
    lambda card, dealt, who: overlay(dealt, layer(card=card, player=who or "both")),
)
harm("{harm}({source of damage})", overlay)
harm("inflicted(subject:{kind of damage})", lambda dealt: dealt)
events("{harm}", lambda done: done)

events(
    "draw(subject:{player} [object:card(a)] for:draw(of:{player} way:normal) [during:draw-phase(of:{player})])",
    lambda who, *_: (On("drew", player=who, no_tag=("by effect",)),),
)
events("gain(subject:{player} object:lp)", lambda who: (On("lp gained", player=who),))


@events.case("draw(subject:{player} object:{described})")
def _draws(who: Who, card: Selection) -> Events:
    return (On("drew", None if card == All(Cards()) else card, player=who),)


its_battle = Meaning[Events]("battle of a card")
its_battle("battle|attack(involving:{described})", lambda card: overlay(BY_BATTLE, _of(card) + layer(other=card)))
events("attack(subject:{described} successfully directly)", lambda card: (On("damage", card, tags=("direct",)),))


@events.case("inflict(subject:{described} object:battle-damage by:effect(this))")
@events.case("inflict(subject:you object:battle-damage to:opponent by:effect(this))")
def _pierces(card: Selection | None = None) -> Events:
    source = All(merge(as_noun(card) if card else None, Cards((Piercer(),))))
    return (On("damage", source, All(Cards((Showing("defense"),))), "opponent", ("by battle",)),)
