"""Verbs that stop, skip or turn aside what is under way."""

from typing import Any

from duelhall.effects.actions import EndBattlePhase, NegateActivation, NegateAttack, NegateEffect, NegateSummon, Unless
from duelhall.effects.battle import RedirectAttack
from duelhall.effects.chains import NegateSummonOrActivation
from duelhall.effects.selections import All
from duelhall.effects.terms import Action
from duelhall.effects.triggers import On
from duelhall.effects.turns import GiveUpDraw, Skip
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, sentence
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import changed, joined

action("negate(object:activation([<that, of:it, of:card|spell|trap(the|that)>]))", NegateActivation())
action("negate(object:and(1:activation 2:effect([of:card(the|that)]) [of:it]))", NegateActivation())
action(
    "negate(object:effect.!plural([<that [activated], that of:opponent [activated], of:card(that)>]))",
    NegateEffect(),
    order=-1,
)
action("negate(object:summon([that] [way:{ways}]))", lambda _: NegateSummon())
action("negate(object:or(<1:summon([way:special]) 2:activation, 1:activation 2:summon>))", NegateSummonOrActivation())
action("negate(object:attack([<that, of:it, of:monster(that)>]))", NegateAttack())
action("give-up(object:draw(of:you way:normal) [during:turn(this)])", GiveUpDraw())
action("end(object:battle-phase([this]) [after:damage-step])", EndBattlePhase())

action("change|switch(object:target(the attack) to:{definite})", RedirectAttack)
action(
    "and(1:change|switch(object:target(the attack) to:{definite}) 2:conduct|proceed(object|to:damage-calculation))",
    lambda card: RedirectAttack(card, at_once=True),
)

action(
    "skip(object:{skippable}(of:{player} next [count:#number] [after:activation]))",
    lambda phase, whose, count: Skip(phase, whose, count or 1),
)
action(
    "skip(object:{skippable}(of:turn(of:{player} next)))",
    lambda phase, whose: Skip(phase, whose, next_turn=True),
)

action("skip(object:battle-phase(of:you next after:activation))", Skip("battle", waits=True))

skippable = Meaning[Any]("skippable", "a phase")
skippable("{=draw-phase|standby-phase|battle-phase}", lambda phase: phase.removesuffix("-phase"))
skippable("main-phase(count:1)", "main1")


action(
    "or(1:{cost}(subject:opponent can) 2:negated(subject:effect(that)))",
    lambda price: Unless("opponent", price, NegateEffect()),
    order=-1,
)

# As old cards say it, with what is negated in place of a trigger

countering = Meaning[Ability]("countering")
countering(
    "and(1:negate(<object:activation(of:{whole activation}), object:and(1:activation 2:effect of:{whole activation})>)"
    " 2:{action})",
    lambda events, more: Ability(
        Lead(triggers=events, when=True), action=joined(NegateActivation(), "and if you do", more)
    ),
)
countering(
    "and(1:negate(object:summon(of:{indefinite})) 2:{action})",
    lambda noun, more: Ability(
        Lead(triggers=(On("summoned", All(noun)),), when=True), action=joined(NegateSummon(), "and if you do", more)
    ),
)


@countering.case("also|and(1:{cost} 2:{countering})", "{cost}(purpose:{countering})")
def _at_a_cost(cost: Action, negation: Ability) -> Ability:
    return changed(negation, cost=cost, optional=True)


sentence("sentence(effect:{countering})", lambda it: it)
