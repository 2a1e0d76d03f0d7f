"""Sentences that make something hold while the card stays."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, If, OneOf, PayLP
from duelhall.effects.amounts import LifePoints
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.selections import Equipped, Foe, This
from duelhall.effects.statics import InsteadOfDestruction, Mark, Reaction
from duelhall.effects.terms import Action, Cards, Condition, Who
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import happened
from duelhall.text.grammar.events import Events, suffered
from duelhall.text.grammar.joining import excepting
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import SUBJECT, said_of
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Standing, ThisIn
from duelhall.text.rewriting import changed, placed

holding = Rule[Standing]("holding", "what holds")
holding("{static} [{but not}]", lambda statics, trait: Standing(excepting(Apply(statics), trait).statics))
holding("{predicates}", lambda predicate: Standing(said_of(This(), predicate)))
holding(
    "if {definite} battles a monster , neither [monster] can be destroyed by that battle",
    lambda card: Standing(tuple(Mark(each, "cannot be destroyed by battle") for each in (card, Foe(card)))),
)
holding(
    "<change {every} to|{every} is changed to> [face-up] {=attack|defense} Position",
    lambda cards, side: Standing(
        said_of(cards, (Mark(SUBJECT, "turned to attack" if side == "attack" else "turned to defense"),))
    ),
)
holding(
    "you can activate this card from your hand",
    Standing((Mark(ThisIn(Cards(places=("hand",))), "can be activated from the hand"),)),
)
holding(
    "after resolving a card effect that targets {this card} , {verb}",
    lambda card, action: Standing((Reaction(On("resolved", other=card), action),)),
)
holding("unaffected by {effects}", lambda source: Standing((Mark(This(), "unaffected", source),)))

circumstance = Rule[Condition]("circumstance", "a condition")
circumstance("{proviso}", lambda condition: condition)
circumstance("{during} [only]", lambda time: time)
circumstance("<if|when|while> {battle}", lambda battle: battle)
circumstance("while {state}", lambda state: Is(This(), state))
circumstance("while equipped to a monster", Is(Equipped(), Cards()))
circumstance(
    "[during] the turn [that] {definite} <is|was> {passives}", lambda card, events: happened(suffered(card, events))
)

standing = Rule[Standing]("standing", "what holds")
standing("{holding}", lambda holding: holding)
standing("{holding} [,] {circumstance} [[,] {circumstance}]", lambda holding, *more: _provided(holding, *more))
standing("{circumstance} , {standing}", lambda condition, standing: _provided(standing, condition))


def _provided(standing: Standing, *conditions: Condition | None) -> Standing:
    return changed(standing, conditions=(*standing.conditions, *filter(None, conditions)))


@standing.reads("{holding} <, also [,]|[,] and|[,] but> {standing}")
def _and_also(one: Standing, other: Standing) -> Standing:
    if other.conditions:
        raise Unclear("the condition may or may not go with both")
    return Standing(one.statics + other.statics)


threat = Rule[str]("threat")
threat("by battle", "battle")
threat("by [a] card effect", "effect")
threat("by battle or [by] [a] card effect", "either")

holding(
    "if {described} would be destroyed [{threat}] , [{=you can}] {verb} instead",
    lambda cards, by, can, action: Standing((InsteadOfDestruction(placed(cards), action, by or "either", bool(can)),)),
)

often = Rule[int]("often")
often("once per turn | the first time", 1)
often("twice per turn", 2)
holding(
    "{often} , {subject} cannot be destroyed by battle"
    "| {often} {described} would be destroyed by battle each turn , it is not destroyed",
    lambda times, cards: Standing((Mark(placed(cards), "cannot be destroyed by battle", times=times),)),
)


@holding.reads(
    "each time {event} , [immediately] {verb} <when that <Spell|card> [Card] resolves|immediately after it resolves>"
)
def _on_resolving(events: Events, action: Action) -> Standing:
    if any(on.event != "activated" for on in events):
        raise Unclear("nothing here resolves")
    return Standing(tuple(Reaction(changed(on, event="resolved"), action) for on in events))


@holding.reads(
    "[once per turn ,] during [each of] <{whose}|the> {=standby|end} Phase , "
    "<[you must] {price+words} [{=(this is not optional)}] [,] or <destroy this card|this card is destroyed>"
    "|destroy this card unless you {price+words}>"
)
def _upkeep(whose: Who | None, phase: Any, price: Said, forced: str | None) -> Standing:
    choice: Action = OneOf((price.meaning, Destroy(This())), (price.words, "destroy this card"))
    if forced:
        if not isinstance(price.meaning, PayLP):
            raise Unclear("it is not clear when this cannot be paid")
        choice = If(Compare(LifePoints("you"), ">=", price.meaning.amount), price.meaning, Destroy(This()))
    return Standing((Reaction(On("phase", player=whose or "both", tags=(phase,)), choice),))


statement("{standing}", lambda standing: standing)
