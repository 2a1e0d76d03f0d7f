"""Sentences that restrict a card's other effects, and those in brackets."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, Reveal, SetCard
from duelhall.effects.amounts import LifePoints
from duelhall.effects.conditions import Compare, Exists, Happened, Is, Not
from duelhall.effects.script import Limit, OnlyOne, TreatedAs
from duelhall.effects.selections import This
from duelhall.effects.terms import FIELD, Cards, Condition, Trait, Who
from duelhall.effects.traits import Named
from duelhall.text.grammar.conditions import both, controlled, happened, located
from duelhall.text.grammar.events import suffered
from duelhall.text.grammar.joining import excepting
from duelhall.text.grammar.sentences.leads import SENT
from duelhall.text.grammar.sentences.sentence import REMINDER, sentence, statement
from duelhall.text.grammar.statics.subjects import Statics, said_of
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Amendment,
    Rider,
    Sentence,
    Whole,
)
from duelhall.text.rewriting import changed, merge
from duelhall.text.shorthand import Decree, Mark

frequency = Rule[Limit]("frequency", "how often")
frequency("once per turn", Limit(by_name=True))
frequency("twice per turn", Limit(times=2, by_name=True))
frequency("[up to] thrice per turn", Limit(times=3, by_name=True))
frequency("once per Chain", Limit("chain", by_name=True))
frequency("up to twice per turn", Limit(times=2, by_name=True))
frequency("twice per Duel", Limit("duel", 2, by_name=True))
frequency("once per Duel", Limit("duel", by_name=True))

which = Rule[str]("which effects")
which("<this|the|the previous> effect", "last")
which("each effect", "each")
which("each of <the following|these> effects", "following")
which("each of the <preceding|previous> effects", "preceding")

SHARED = Limit(by_name=True, group="one effect")

limit = Rule[Rider]("limit")
limit("you can [only] use {which effects} of {name} {frequency}", lambda scope, _, limit: Rider(scope, limit))
limit(
    "you can only activate {which effects} of {name} {frequency}",
    lambda scope, _, limit: Rider(scope, changed(limit, activations=True)),
)
limit(
    "you can only activate 1 {name} per {=turn|duel} | you can only activate {name} once per {=turn|duel}",
    lambda _, per: Rider("card", Limit(per, by_name=True, activations=True)),
)
statement("{limit}", lambda rider: rider)
statement(
    "you can only use 1 <{name} effect|effect of {name}> per turn , and only once that turn",
    lambda _: Rider("each", SHARED),
)
statement(
    "you can only use 1 of <the following|these> effects of {name} per turn , and only once that turn",
    lambda _: Rider("following", SHARED),
)
statement("you can only Special Summon {name} {frequency} this way", lambda _, limit: Rider("procedure", limit))
statement("<this effect can only be used|you can only use this effect> once per turn", Rider("last", Limit()))
statement(
    "<this effect can <only be used|be used only>|you can only use this effect> once while this card is "
    "face-up on the field",
    Rider("last", Limit("stay")),
)

that_turn = Rule[str]("that turn")
that_turn(
    "[during] the [same] turn <you activate|you use> this effect | [during] the turn this effect is activated", "last"
)
that_turn("[during] the turn you activate <either|any> of <this card's|these> effects", "each")
that_turn("[during] the turn you activate this card's effect", "each")
that_turn("[during] the [same] turn you activate this card | [during] the turn this card is activated", "card")


oath = Rule[Rider]("oath")
statement("{oath}", lambda rider: rider)


@statement.reads("{limit} , <also|and> {oath}")
def _limit_and_oath(limit: Rider, oath: Rider) -> Rider:
    if limit.scope != oath.scope:
        raise Unclear("the two restrictions are of different effects")
    return changed(oath, limit=limit.limit)


@oath.reads("{static} [,] {that turn} [(but you can [Normal] Set)] [{but not}]")
def _oath(statics: Statics, scope: Any, exception: Trait | None) -> Rider:
    sworn = excepting(Apply(statics), exception)
    # Sworn for the whole turn, not declaring an attack is the same as not attacking.
    parts = (changed(it, declaring_only=False) if isinstance(it, Mark) else it for it in sworn.walk())
    oaths = tuple(part for part in parts if isinstance(part, Mark | Decree))
    if len(oaths) != len(statics) or not all(oath.rule.startswith(("cannot", "no battle phase")) for oath in oaths):
        raise Unclear("this is not something to do without")
    return Rider(scope, oaths=oaths)


@oath.reads("{static} {that turn} , except by this <effect|card> [(but you can [Normal] Set)]")
def _oath_but_for_itself(statics: Statics, scope: str) -> Rider:
    if not all(isinstance(it, Decree) for it in statics):
        raise Unclear("there is nothing to make an exception to")
    return _oath(tuple(changed(it, but_itself=True) for it in statics), scope, None)


oath("{that turn} , {static} [{but not}]", lambda scope, statics, exception: _oath(statics, scope, exception))
oath("{predicates} {that turn}", lambda predicate, scope: _oath(said_of(This(), predicate), scope, None))

requirement = Rule[Condition]("requirement")
requirement("{definite} must be {state}", Is)
requirement("{name} must be {location}", lambda name, place: Exists(merge(Cards((Named(name),)), place)))
requirement("you must control {this card}", lambda card: Is(card, Cards(places=FIELD)))
requirement("there must be {presences}", lambda what: located(what, None))
requirement("your opponent must control {presences}", lambda what: located(what, controlled("opponent")))
requirement("you must [also] {demand} [and {demand}]", lambda one, other: both(one, other) if other else one)
demand = Rule[Condition]("demand")
demand("control {presences}", lambda what: located(what, controlled("you")))
demand("have {presences}", lambda what: located(what, Cards(whose="you")))
demand("have {lp bound}", lambda bound: Compare(LifePoints("you"), *bound))
statement(
    "{requirement} to activate [{=and to resolve|and resolve}] this effect",
    lambda condition, too: Rider("last", condition=condition, on_resolution_too=bool(too)),
)

remark = Rule[Sentence]("remark", "a remark")
remark("this card is <always|also> treated as a {name} <card|monster>", lambda name: Whole((TreatedAs("", name),)))
remark("this card is not treated as a {name} card", lambda name: Whole((TreatedAs("", name, negative=True),)))
remark(
    "<this card|this card's name> is always treated as {name}",
    lambda name: Whole((TreatedAs("", name, whole_name=True),)),
)
remark("you can only gain this effect once per turn", Amendment(Apply, meaning="gained once"))
remark("you can only gain this effect once per turn", REMINDER)
remark("<this|the ATK gain> <applies|remains> even if this card leaves the field", Amendment(Apply))
remark("you do not use {name}", lambda _: REMINDER)
sentence("({remark} [.]) [.]", lambda remark: remark)

remark(
    "this {stats} <gain|change|loss> remains even if this card leaves the field",
    lambda _: Amendment(Apply),
)
remark("if the target is Set , reveal it", Amendment(Destroy, meaning="reveal"))
remark(
    "additions now subtract , and subtractions now add , instead . "
    "Multiplications and divisions , including halving/doubling , are not affected",
    REMINDER,
)

statement(
    "<this [{stats}] <change|increase|effect>|these <changes|effects>> lasts {duration}",
    lambda _, until: Amendment(Apply, until=until),
)
statement(
    "<this effect cannot be activated|you cannot activate this effect> [during] the turn this card "
    "<is|was> sent to the GY",
    Rider("last", condition=Not(Happened(SENT))),
)
statement(
    "<this effect cannot be activated|you cannot activate this effect> {during}",
    lambda time: Rider("last", condition=Not(time)),
)
statement(
    "you cannot activate this effect [during] the turn this card <is|was> {passives}",
    lambda events: Rider("last", condition=Not(happened(suffered(This(), events)))),
)
statement("you cannot activate this card if {condition}", lambda condition: Rider("card", condition=Not(condition)))
statement(
    "<it|they|that [Set] card> can be activated [during] this turn", Amendment(SetCard, (("usable_at_once", True),))
)
statement("return <the cards|them> to the Deck in the same order", Amendment(Reveal))


@statement.reads(
    "{forbidden} activate <{=cards or effects}|{plain noun} [effects]> in response to <this "
    "{=card|effect} 's activation|the activation of this {=card|effect}>"
)
def _unanswerable(who: Who, cards: Cards | str, scope: str) -> Rider:
    barred = changed(Cards() if isinstance(cards, str) else cards, whose=who)
    return Rider("card" if scope == "card" else "last", unanswerable=barred)


statement(
    "you can only control 1 [face-up] {name}", lambda name: Whole((OnlyOne("", Cards((Named(name),), FIELD, "you")),))
)
statement(
    "there can only be 1 [face-up] {name} on the field",
    lambda name: Whole((OnlyOne("", Cards((Named(name),), FIELD)),)),
)
