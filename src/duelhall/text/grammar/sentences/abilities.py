"""Sentences that do something: *lead*: *cost and targets*; *action*."""

from duelhall.effects.actions import Damage, GainLP, Select
from duelhall.effects.conditions import Compare, Exists, Is
from duelhall.effects.selections import All, Choose, Equipped, Several, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Cards, Condition, Selection, Trait
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.events import Events
from duelhall.text.grammar.joining import deed, excepting
from duelhall.text.grammar.sentences.leads import summoned_this_way, together
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import said_of
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Ability,
    Bullets,
    EquipOnly,
    Granting,
    Lead,
    Mention,
    Outcome,
    Sentence,
    Sequel,
    Standing,
    ThatAmount,
    Upgrade,
)
from duelhall.text.rewriting import PUBLIC, changed, each_phrase, merge, somewhere

targets = Rule[tuple[Choose, ...]]("targets", "“target”", "target 1 monster on the field")


@targets.reads("<target|select> {cards} [{but not}]")
def _targets(cards: Selection, exception: Trait | None) -> tuple[Choose, ...]:
    cards = excepting(Select(cards), exception).cards
    parts = cards.parts if isinstance(cards, Several) else (cards,)
    if This() in parts:
        parts = tuple(each_phrase(it, lambda noun: merge(noun, Cards((Non(Among(This())),)))) for it in parts)
    return tuple(map(_target, parts))


def _target(cards: Selection) -> Choose:
    if isinstance(cards, All):
        raise Unclear("it does not say how many targets")
    if isinstance(cards, Mention) and cards.done and cards.noun and cards.noun.places:
        return Choose(Cards((Among(cards),), cards.noun.places, cards.noun.whose))
    if not isinstance(cards, Choose):
        return Choose(Cards((Among(cards),), PUBLIC))
    return changed(cards, cards=somewhere(cards.cards))


preparation = Rule[Ability]("preparation", "a cost or “target”", "discard 1 card")
preparation("{cost} [<[,] then|[,] and> {targets}]", lambda cost, targets: Ability(cost=cost, targets=targets or ()))
preparation("{targets} [<[,] then|[,] and> {cost}]", lambda targets, cost: Ability(cost=cost, targets=targets))


preparation(
    "the player who <conducted the Summon|Summoned it> {targets}",
    lambda targets: Ability(targets=tuple(changed(it, chooser="that player") for it in targets)),
)

# After the colon

body = Rule[Ability]("body", "a verb", "draw 1 card")
body("{preparation} ; {resolution}", lambda ability, action: changed(ability, action=action, punctuated=True))
body(
    "{cost} [,] to {targets} ; {resolution}",
    lambda cost, targets, action: Ability(Lead(), False, cost, targets, action, True),
)
body("activate this <effect|card> ; {resolution}", lambda action: Ability(action=action, punctuated=True))
body(
    "{preparation} [,] <then|and> activate 1 of <these|the following> effects",
    lambda ability: changed(ability, action=Bullets(True), punctuated=True),
)
body("{cost} to {resolution}", lambda cost, action: Ability(cost=cost, action=action))
body("{preparation} [,] and {resolution}", lambda ability, action: _selecting(ability, action))
body(
    "{cost} to {targets} [,] and {resolution}",
    lambda cost, targets, action: Ability(cost=cost, targets=targets, action=action),
)
body("{targets} to {resolution}", lambda targets, action: Ability(targets=targets, action=action))
body("select and {resolution}", lambda action: Ability(action=action))
body("{cost} to select and {resolution}", lambda cost, action: Ability(cost=cost, action=action))
body("by {cost} , [you can] {resolution}", lambda cost, action: Ability(optional=True, cost=cost, action=action))
body("{resolution}", lambda action: Ability(action=action))


def _selecting(ability: Ability, action: Action) -> Ability:
    if ability.cost:
        raise Unclear("“and” does not mark a cost")
    return changed(ability, action=action)


offer = Rule[Ability]("offer", "a verb", "You can draw 1 card")
offer("you can {body}", lambda ability: changed(ability, optional=True))
offer("you can then {resolution}", lambda action: Ability(optional=True, action=action))
offer("{body}", lambda ability: ability)


statement("{lead} : {offer}", lambda lead, ability: changed(ability, lead=lead, punctuated=True))
statement(
    "{lead} , you can [{aside}] : {body}",
    lambda lead, aside, it: changed(it, lead=together(lead, aside or Lead()), optional=True, punctuated=True),
)
statement(
    "{=when|if} you do : {offer}",
    lambda word, ability: changed(ability, lead=changed(summoned_this_way(word), follows=True), punctuated=True),
)
statement("{lead} , {offer}", lambda lead, ability: changed(ability, lead=lead))
statement("{offer}", lambda ability: ability)
statement(
    "[{lead} :] {offer} (this is a Quick Effect)",
    lambda lead, ability: changed(ability, lead=together(lead or Lead(), Lead(quick=True)), punctuated=True),
)
statement(
    "{lead} , {verb} {moment}",
    lambda lead, action, moment: Ability(together(lead, Lead(moment=moment)), action=action),
)
statement(
    "{lead} , {verb} at the end of the Battle Phase",
    lambda lead, action: Ability(together(lead, Lead(triggers=(On("battle phase ends"),))), action=action),
)


gains = Rule[None]("gains effects")
gains("[it|this <card|monster>] <gains|gets> [this|these|the following] effects", None)

statement("{proviso} , {gains effects}", lambda condition, _: Granting(condition))
statement("{gains effects} {proviso}", lambda _, condition: Granting(condition))
statement("{gains effects} [,] <based|depending> on {quantity}", lambda _, amount: Granting(by_number=amount))

statement(
    "{gains effects} while there is a {plain noun} with the following <Attribute|Type> {location}",
    lambda _, noun, place: Granting(among=merge(noun, place)),
)

heading = Rule[Condition]("heading", "a condition")
"""Before the colon of a bullet that is gained. `ThatAmount` stands for the number that the list goes by."""
heading("{number} +", lambda least: Compare(ThatAmount(), ">=", least))
heading("{number} or <more|higher>", lambda least: Compare(ThatAmount(), ">=", least))
heading("while {state}", lambda state: Is(This(), state))
heading("{quality}", lambda trait: Exists(Cards((trait,))))

statement("this is a Quick Effect {proviso}", Upgrade)
statement("this effect can be <activated|used> during either player's turn [[,] {proviso}]", Upgrade)
statement(
    "{proviso} , you can <activate|use> this effect [up to] {=twice|thrice} per turn",
    lambda condition, often: Upgrade(condition, 2 if often == "twice" else 3),
)
statement(
    "activate [this card] by {preparation} [; {resolution}]",
    lambda ability, action: changed(ability, lead=Lead(on_activation=True), action=action, punctuated=True),
)
statement(
    "<activate [this card]|you can activate this card|this card can> only [be activated] {lead} | you can only "
    "activate this card {lead}",
    lambda lead: Ability(changed(lead, on_activation=True)),
)
statement("[and] then [,] {resolution}", lambda action: Sequel(action, "then"))
statement("<also|in addition> [,] {resolution}", lambda action: Sequel(action, "also"))
statement("otherwise , {resolution}", lambda action: Sequel(action, "otherwise"))
statement("if you do [this] , {resolution} | {resolution}", Sequel)
statement("<equip only|this card can only be equipped|you can only equip this card> to [a] {owned}", EquipOnly)

statement(
    "a {plain noun} equipped with this card {predicates}",
    lambda monster, predicate: EquipOnly(monster, said_of(Equipped(), predicate)),
)


@statement.reads("{resolution} each time {events}")
def _each_time(action: Action, events: Events) -> Sentence:
    if all(on.event == "activated" for on in events) and isinstance(action, Damage | GainLP):
        return Standing(tuple(Reaction(changed(on, event="resolved"), action) for on in events))
    return Ability(Lead(triggers=events), action=action)


# Lists

deed("apply <these|the following> effects (simultaneously)", Bullets(on_activation=False, every="also"))
deed("apply <these|the following> effects [,] in sequence", Bullets(on_activation=False, every="after that"))
deed("activate 1 or both of these effects (simultaneously)", Bullets(on_activation=True, every="any"))
statement("{lead} , you can either", lambda lead: Ability(lead, optional=True, action=Bullets(on_activation=True)))


results = Rule[tuple[int, ...]]("results", "a number")
results("{number} [{or} {results}]", lambda one, _, others: (one, *(others or ())))

statement(
    "if you call it {=right|wrong} , {resolution}", lambda how, it: Outcome((1 + (how == "wrong"),), it, 2, called=True)
)
statement(
    "<if the result is {=heads|tails} ,|{=heads|tails} :> {resolution}",
    lambda side, it: Outcome((1 + (side == "tails"),), it, 2),
)
statement("<if the result is {results} ,|{results} :> {resolution}", lambda results, it: Outcome(results, it, 6))
