"""Whole sentences that do something or make something hold."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, Equip, If, OneOf, PayLP, Select, SpecialSummon
from duelhall.effects.amounts import LifePoints
from duelhall.effects.conditions import CameBy, Compare, During, Happened, Is, Not
from duelhall.effects.script import Activated, Limit, Plan
from duelhall.effects.selections import All, Choose, Equipped, Foe, Several, Targets, This
from duelhall.effects.statics import InsteadOfDestruction, Mark, Reaction
from duelhall.effects.terms import Action, Cards, Condition, Selection, Trait, Who
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import happened
from duelhall.text.grammar.events import Events, suffered
from duelhall.text.grammar.joining import excepting
from duelhall.text.grammar.statics import SUBJECT, said_of
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Ability,
    Bullets,
    EquipOnly,
    Granting,
    Lead,
    Outcome,
    Sentence,
    Sequel,
    Standing,
    ThisIn,
    Whole,
)
from duelhall.text.rewriting import PUBLIC, changed, placed, somewhere

SENT = On("moved", This(), destinations=("grave",))

# Before the colon

clause = Rule[Lead]("clause", "a time or a condition")
clause("once per turn", Lead(limits=(Limit(),)))
clause("twice per turn | up to twice per turn", Lead(limits=(Limit(times=2),)))
clause("[up to] thrice per turn", Lead(limits=(Limit(times=3),)))
clause("once per Chain", Lead(limits=(Limit("chain"),)))
clause("once per battle", Lead(limits=(Limit("battle"),)))
clause("once while [this card is] face-up on the field", Lead(limits=(Limit("stay"),)))
clause("once per opponent's turn", Lead(limits=(Limit(),), conditions=(During((), "opponent"),)))
clause("once {during}", lambda time: Lead(limits=(Limit(),), conditions=(time,)))
clause(
    "{=when|if} [this card is] Summoned this way",
    lambda word: Lead(triggers=(On("summoned", This(), This(), tags=("special",)),), when=word == "when"),
)
clause("FLIP", Lead(triggers=(On("flipped", This()),)))
clause("when this card is activated", Lead(on_activation=True))
clause("during either player's {phase}", lambda times: Lead(conditions=(During(times),) if times else (), quick=True))
clause("{during}", lambda time: Lead(conditions=(time,)))
clause(
    "during the Standby Phase of the next turn after {this card} was {passive}",
    lambda card, events: _the_standby_phase_after(card, events, "both"),
)
clause(
    "during your next Standby Phase after {this card} was {passive}",
    lambda card, events: _the_standby_phase_after(card, events, "you"),
)
clause("{moment}", lambda moment: Lead(moment=moment))
clause(
    "during the End Phase of the turn [that] {definite} <is|was> {passives}",
    lambda card, events: Lead(conditions=(During(("end",)), happened(suffered(card, events)))),
)
clause(
    "at the start of <the|{whose}> Battle Phase",
    lambda whose: Lead(triggers=(On("phase", player=whose or "both", tags=("battle",)),)),
)
clause(
    "at the end of <the|{whose}> Battle Phase",
    lambda whose: Lead(triggers=(On("battle phase ends", player=whose or "both"),)),
)
clause("{=when|if|each time} {events}", lambda word, events: Lead(triggers=events, when=word == "when"))
clause("{=when|if} {battle}", lambda word, battle: Lead(conditions=(battle,), when=word == "when"))
clause("{proviso}", lambda condition: Lead(conditions=(condition,)))
clause("while equipped to a monster [by <this|its> effect]", Lead(conditions=(Is(Equipped(), Cards()),)))
clause("except [during] the turn <this card|it> was sent <to the GY|there>", Lead(conditions=(Not(Happened(SENT)),)))

aside = Rule[Lead]("aside", "“(Quick Effect)”")
aside(
    "(Quick Effect) | (this is a Quick Effect) | (in either player's turn) | in either player's turn", Lead(quick=True)
)
aside("(except during the Damage Step) | , except during the Damage Step", Lead(outside_damage_step=True))
aside("(except during the End Phase)", Lead(conditions=(Not(During(("end",))),)))


def _the_standby_phase_after(card: Selection, events: Events, whose: Who) -> Lead:
    on, *others = suffered(card, events)
    if others or on.event != "moved" or on.other or not on.destinations:
        raise Unclear("a card remembers only how it came to where it is")
    return Lead(conditions=(During(("standby",), whose), Is(This(), Cards(places=on.destinations)), CameBy(on, whose)))


def _together(one: Lead, other: Lead) -> Lead:
    if (one.triggers and other.triggers) or (one.moment and other.moment):
        raise Unclear("the effect has two triggers")
    return Lead(**{name: value + theirs if isinstance(value, tuple) else value or theirs
                   for (name, value), theirs in zip(vars(one).items(), vars(other).values(), strict=True)})  # fmt: skip


lead = Rule[Lead]("lead", "a time or a condition")
lead("{clause} | {aside}", lambda one: one)
lead("<{clause}|{aside}> [,] {lead}", _together)
lead("{clause} [,] and {condition}", lambda one, condition: _together(one, Lead(conditions=(condition,))))
lead(
    "{clause} [,] and {condition} [,] {lead}",
    lambda one, also, rest: _together(one, _together(Lead(conditions=(also,)), rest)),
)

# Before the semicolon

targets = Rule[tuple[Choose, ...]]("targets", "“target”")


@targets.reads("<target|select> {cards} [{but not}]")
def _targets(cards: Selection, exception: Trait | None) -> tuple[Choose, ...]:
    cards = excepting(Select(cards), exception).cards
    return tuple(_target(part) for part in (cards.parts if isinstance(cards, Several) else (cards,)))


def _target(cards: Selection) -> Choose:
    if isinstance(cards, All):
        raise Unclear("it does not say how many targets")
    if not isinstance(cards, Choose):
        return Choose(Cards((Among(cards),), PUBLIC))
    return changed(cards, cards=somewhere(cards.cards))


preparation = Rule[Ability]("preparation", "a cost or “target”")
preparation("{cost} [<[,] then|[,] and> {targets}]", lambda cost, targets: Ability(cost=cost, targets=targets or ()))
preparation("{targets} [<[,] then|[,] and> {cost}]", lambda targets, cost: Ability(cost=cost, targets=targets))

# After the colon

body = Rule[Ability]("body", "a verb")
body("{preparation} ; {resolution}", lambda ability, action: changed(ability, action=action, punctuated=True))
body(
    "{cost} to {targets} ; {resolution}",
    lambda cost, targets, action: Ability(Lead(), False, cost, targets, action, True),
)
body("activate this <effect|card> ; {resolution}", lambda action: Ability(action=action, punctuated=True))
body(
    "{cost} [,] then activate 1 of <these|the following> effects",
    lambda cost: Ability(cost=cost, action=Bullets(True), punctuated=True),
)
body("{cost} to {resolution}", lambda cost, action: Ability(cost=cost, action=action))
body("{preparation} [,] and {resolution}", lambda ability, action: _selecting(ability, action))
body(
    "{cost} to {targets} [,] and {resolution}",
    lambda cost, targets, action: Ability(cost=cost, targets=targets, action=action),
)
body("select and {resolution}", lambda action: Ability(action=action))
body("{resolution}", lambda action: Ability(action=action))


def _selecting(ability: Ability, action: Action) -> Ability:
    if ability.cost:
        raise Unclear("“and” does not mark a cost")
    return changed(ability, action=action)


offer = Rule[Ability]("offer", "a verb")
offer("you can {body}", lambda ability: changed(ability, optional=True))
offer("{body}", lambda ability: ability)

sentence = Rule[Sentence]("sentence", "a sentence")
statement = Rule[Sentence]("statement", "a sentence")
sentence("{statement} [.|;|:]", lambda statement: statement)

# What holds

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
statement("{lead} : {offer}", lambda lead, ability: changed(ability, lead=lead, punctuated=True))
statement("{lead} , {offer}", lambda lead, ability: changed(ability, lead=lead))
statement("{offer}", lambda ability: ability)
statement(
    "{lead} , {verb} {moment}",
    lambda lead, action, moment: Ability(_together(lead, Lead(moment=moment)), action=action),
)
statement(
    "{lead} , {verb} at the end of the Battle Phase",
    lambda lead, action: Ability(_together(lead, Lead(triggers=(On("battle phase ends"),))), action=action),
)


@statement.reads(
    "once per turn , you can either : {targets} ; equip this card to <that target|it> , or : "
    "unequip this card and Special Summon it"
)
def _union(targets: tuple[Choose, ...]) -> Sentence:
    limits = (Limit(group="union", through_moves=True),)
    equip = Plan(Equip(This(), Targets(must_still_fit=True)), targets=targets)
    return Whole(
        (
            Activated("", "ignition", (equip,), ("monsters",), limits=limits),
            Activated("", "ignition", (Plan(SpecialSummon(This())),), ("spells",), limits=limits),
        )
    )


statement("{proviso} , <it|this card> gains <this|these|the following> effects", Granting)
statement(
    "activate this card by {preparation} [; {resolution}]",
    lambda ability, action: changed(ability, lead=Lead(on_activation=True), action=action, punctuated=True),
)
statement(
    "<activate|you can activate this card|this card can> only [be activated] {lead} | you can only "
    "activate this card {lead}",
    lambda lead: Ability(changed(lead, on_activation=True)),
)
statement("then [,] {resolution}", lambda action: Sequel(action, "then"))
statement("<also|in addition> [,] {resolution}", lambda action: Sequel(action, "also"))
statement("after that , {resolution}", lambda action: Sequel(action, "after that"))
statement("if you do , {resolution} | {resolution}", Sequel)
statement("<equip only|this card can only be equipped|you can only equip this card> to [a] {owned}", EquipOnly)

statement(
    "a {plain noun} equipped with this card {predicates}",
    lambda monster, predicate: EquipOnly(monster, said_of(Equipped(), predicate)),
)

statement("if you call it {=right|wrong} , {resolution}", lambda how, it: Outcome(1 + (how == "wrong"), it, True))
statement("if the result is {=heads|tails} , {resolution}", lambda side, it: Outcome(1 + (side == "tails"), it, False))
