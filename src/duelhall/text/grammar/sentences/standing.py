"""Sentences that make something hold while the card stays."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, If, OneOf, PayLP, PlaceCounters
from duelhall.effects.amounts import Difference, LifePoints
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import All, EquipCards, Equipped, Foe, This
from duelhall.effects.statics import Boost, Reaction, Unnegatable
from duelhall.effects.terms import Action, Cards, Condition, Selection, Stat, Who
from duelhall.effects.traits import Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import happened
from duelhall.text.grammar.events import Events, suffered
from duelhall.text.grammar.joining import done_by, excepting
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import SUBJECT, Statics, said_of
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Battling, Capped, Proviso, Rider, Standing, ThisIn
from duelhall.text.rewriting import MONSTER, changed, contains
from duelhall.text.shorthand import Decree, Mark

holding = Rule[Standing]("holding", "what holds", "this card gains 500 ATK")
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
holding(
    "unaffected by card effects , except {plain noun}",
    lambda noun: Standing((Mark(This(), "unaffected", Cards((Non(as_trait(noun)),))),)),
)
holding("unaffected by {effects}", lambda source: Standing((Mark(This(), "unaffected", source),)))

circumstance = Rule[Condition]("circumstance", "a condition", "while you control a monster")
circumstance("{proviso}", lambda condition: condition)
circumstance("{during} [only]", lambda time: time)
circumstance("<if|when|while> {battle}", lambda battle: battle)
circumstance("while {state}", lambda state: Is(This(), state))
circumstance("while equipped to a monster", Is(Equipped(), Cards()))
circumstance("while attacking", Battling(This(), "attacking"))
circumstance("<when|while> battling {indefinite}", lambda foe: Battling(This(), "either", All(foe)))
circumstance("when battling that Type of monster", Battling(This(), "either", All(Cards((MONSTER, AsDeclared())))))
circumstance("while equipped with a {plain noun}", lambda noun: Is(EquipCards(This()), noun))
circumstance(
    "[during] the turn [that] {definite} <is|was> {passives}", lambda card, events: happened(suffered(card, events))
)

standing = Rule[Standing]("standing", "what holds", "this card gains 500 ATK")
standing("{holding}", lambda holding: holding)
standing("{holding} [,] {circumstance} [[,] {circumstance}]", lambda holding, *more: _provided(holding, *more))
standing("{circumstance} , {standing}", lambda condition, standing: _provided(standing, condition))


def _provided(standing: Standing, *conditions: Condition | None) -> Standing:
    return changed(standing, conditions=(*standing.conditions, *filter(None, conditions)))


@standing.reads("{holding} , {holding} <, also [,]|[,] and> {standing}")
def _three_things(one: Standing, two: Standing, rest: Standing) -> Standing:
    return _and_also(one, _and_also(two, rest))


@standing.reads("{holding} <, also [,]|[,] and|[,] but> {standing}")
def _and_also(one: Standing, other: Standing) -> Standing:
    if other.conditions:
        raise Unclear("the condition may or may not go with both")
    return Standing(one.statics + other.statics)


@holding.reads(
    "each time {event} , [immediately] {verb} <when that <Spell|card> [Card] resolves|immediately after it resolves> "
    "[(max [.] {number})]"
)
def _on_resolving(events: Events, action: Action, most: int | None) -> Standing:
    if most:
        if not isinstance(action, PlaceCounters):
            raise Unclear("only counters have a most")
        action = Capped(action, most)
    if any(on.event != "activated" for on in events):
        raise Unclear("nothing here resolves")
    return Standing(tuple(Reaction(changed(on, event="resolved"), action) for on in events))


@holding.reads("each time {event} , immediately after it resolves , the player that activated it {verb+words}")
def _after_resolving(events: Events, said: Said) -> Standing:
    return _on_resolving(events, done_by(THEY, said), None)


@holding.reads(
    "[once per turn ,] during [each of] <{whose}|the> {=standby|end} Phase , "
    "<[you must] {cost+words} [{=(this is not optional)}] [,] or <destroy this card|this card is destroyed>"
    "|destroy this card unless you {cost+words}>"
)
def _upkeep(whose: Who | None, phase: Any, price: Said, forced: str | None) -> Standing:
    ways = price.meaning if isinstance(price.meaning, OneOf) else OneOf((price.meaning,), (price.words,))
    choice: Action = OneOf((*ways.actions, Destroy(This())), (*ways.labels, "destroy this card"))
    if forced:
        if not isinstance(price.meaning, PayLP):
            raise Unclear("it is not clear when this cannot be paid")
        choice = If(Compare(LifePoints("you"), ">=", price.meaning.amount), price.meaning, Destroy(This()))
    return Standing((Reaction(On("phase", player=whose or "both", tags=(phase,)), choice),))


@holding.reads("after {this card} <is|was> {passives} , {resolution}")
def _from_then_on(card: Selection, events: Events, action: Action) -> Standing:
    if not isinstance(action, Apply):
        raise Unclear("only something that lasts can follow “after”")
    return Standing(tuple(Reaction(on, action) for on in suffered(card, events)))


@standing.reads("if {battle} , {static} until the end of the Damage Step")
def _throughout_the_battle(battle: Battling, statics: Statics) -> Standing:
    if battle.role != "either" or not all(isinstance(it, Decree | Mark) for it in statics):
        raise Unclear("it does not say when in the battle")
    return Standing(statics, (battle,))


statement("{standing}", lambda standing: standing)

holding("this monster attacks your opponent's LP directly", Standing((Mark(This(), "can attack directly"),)))
holding("take control of {definite}", lambda card: Standing((Mark(card, "controlled"),)))


@standing.reads("in addition , {holding}")
def _more_of_an_equip(more: Standing) -> Standing:
    if not contains(more, Equipped):
        raise Unclear("it may belong to the effect before it, or be one of its own")
    return more


@standing.reads("<if|while> {condition} , {subject} gains {stats} equal to the difference")
def _by_the_difference(condition: Condition, cards: Selection, stats: tuple[Stat, ...]) -> Standing:
    compared = [part for part in condition.walk() if isinstance(part, Compare)]
    if len(compared) != 1:
        raise Unclear("it is not clear which amount is meant")
    gap = Difference(compared[0].amount, compared[0].other)
    return Standing(said_of(cards, (Boost(SUBJECT, stats, gap),)), (condition,))


# As a sentence by itself, old wording means the whole turn by this.
statement(
    "<your monsters|monsters you control> cannot attack this turn",
    Rider("last", oaths=(Mark(All(Cards((MONSTER,), ("monsters",), "you")), "cannot attack"),)),
)
statement("this effect cannot be negated", Proviso(Unnegatable()))
