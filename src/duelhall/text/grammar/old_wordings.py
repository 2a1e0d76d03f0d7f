"""How cards were worded before colons and semicolons told their parts."""

from typing import Any

from duelhall.effects.actions import (
    Apply,
    Damage,
    Destroy,
    GainLP,
    NegateActivation,
    NegateEffect,
    ToDeck,
)
from duelhall.effects.conditions import During
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Cards, Who
from duelhall.effects.triggers import On
from duelhall.text.grammar.events import Events, destroys_by_battle, event
from duelhall.text.grammar.joining import actions, deed, postponed
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.subjects import effects, said_of
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Unclear
from duelhall.text.phrases import THEY, Ability, Lead, Mention, Sentence, Standing
from duelhall.text.rewriting import changed, joined, placed, somewhere
from duelhall.text.shorthand import SetBack

# Counters to an activation


def _countering(cost: Action | None, events: Events, action: Action) -> Ability:
    return Ability(Lead(triggers=events, when=True), optional=cost is not None, cost=cost, action=action)


@statement.reads("[{cost} <to|.>] negate the activation [and [the] effect] of {activations} [{join} {actions}]")
def _negating(cost: Action | None, events: Events, join: str | None, more: Action | None) -> Sentence:
    join = "and if you do" if join == "and" else join
    return _countering(cost, events, joined(NegateActivation(), join, more) if more else NegateActivation())


statement(
    "[{cost} <to|.>] negate the activation of {activations} and return it to its original position",
    lambda cost, events: _negating(cost, events, "and", SetBack(Mention(), "set")),
)
statement(
    "[{cost} <to|.>] negate the effect of {activations} that targets <1|a> {noun} and destroy <it|the {head}>",
    lambda cost, events, target, _: _countering(
        cost,
        tuple(changed(on, other=All(somewhere(target))) for on in events),
        joined(NegateEffect(), "and if you do", Destroy(Mention())),
    ),
)

# When

statement(
    "<this card can only be activated|you can only activate this card|activate only> when {condition}",
    lambda condition: Ability(Lead(conditions=(condition,), on_activation=True)),
)


@statement.reads("{deed} during each of {whose} {=standby|end} Phases")
def _in_each_phase(action: Action, whose: Who, phase: Any) -> Sentence:
    if isinstance(action, Apply):
        raise Unclear("it may last for the phase, or happen in it")
    if whose == THEY:
        if not isinstance(action, Damage | GainLP) or action.player != "opponent":
            raise Unclear("it is not clear who “they” are")
        whose = action.player
    return Ability(Lead(conditions=(During((phase,), whose),)), action=action)


event(
    "{described} destroys 1 {noun} and sends it to <the|their|your opponent's> GY as a result of battle",
    lambda winner, loser: destroys_by_battle(winner, All(loser), "sent"),
)
effects("the effect of a Spell , Trap , or Effect Monster [Card]", Cards())
holding(
    "destroy this card when it is targeted by {effects}",
    lambda source: Standing((Reaction(On("resolved", All(source), This()), Destroy(This())),)),
)

# What

actions("destroy {chosen} to {actions}", lambda cards, then: joined(Destroy(placed(cards)), "and if you do", then))
deed(
    "inflict {number} [points of] damage {victim} and {number} [points of] damage {victim}",
    lambda one, first, other, second: joined(Damage(one, first), "also", Damage(other, second)),
)
verb("return {definite} to {=the top|the bottom} of your opponent's Deck", lambda card, end: ToDeck(card, end[4:]))
deed(
    "{definite} {predicates} [,] and is returned to {their} <Extra|Fusion> Deck {later}",
    lambda card, predicate, _, time: joined(Apply(said_of(card, predicate)), "also", postponed(time, ToDeck(card))),
)
