"""What follows "if", "while" or "unless"."""

from duelhall.effects.amounts import Count, CountersOn, LifePoints, Plus
from duelhall.effects.conditions import And, Compare, During, Exists, Happened, Is, Not, Or
from duelhall.effects.selections import All, EquipCards, Equipped, MaterialsOf, PointedTo, This
from duelhall.effects.terms import FIELD, Cards, Comparison, Condition, Who
from duelhall.effects.traits import Among, Named, Non, OfAttribute, OfType, Showing, SummonedBy, WithStat
from duelhall.effects.triggers import On
from duelhall.text.grammar.events import Events, destroys_by_battle, moved, overlay, suffered
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Mention, Other, ThisIn
from duelhall.text.rewriting import MONSTER, changed, conjuncts, contains, merge, with_parts

GRAVE = Cards(places=("grave",))


def both(one: Condition, other: Condition) -> Condition:
    return And(conjuncts(one) + conjuncts(other))


def happened(events: Events) -> Condition:
    return Happened(events[0]) if len(events) == 1 else Or(tuple(map(Happened, events)))


# "No monsters", "2 or more Spells": true or false once it is known where to look

presence = Rule[Condition]("presence", "a number of cards", "a monster")


@presence.reads("[a|any|at least 1|1 or more] {noun+words}")
def _some(noun: Said) -> Condition:
    if noun.words.split()[1:2] == ["and"] and contains(noun.meaning, OfAttribute, OfType):
        raise Unclear("one of each may be meant")
    return Exists(noun.meaning)


presence("another {noun}", lambda noun: Exists(merge(Cards((Other(),)), noun)))
presence("no {noun}", lambda noun: Not(Exists(noun)))
presence("{=exactly} {number} {noun}", lambda _, count, noun: Compare(Count(All(noun)), "==", count))


@presence.reads("{bound} {noun}")
def _so_many(bound: tuple[Comparison, int], noun: Cards) -> Condition:
    # "If you control 2 Dragons" is also true of three.
    return Compare(Count(All(noun)), ">=" if bound[0] == "==" else bound[0], bound[1])


presence("{bound} of {whose} {noun}", lambda bound, whose, noun: _so_many(bound, merge(noun, Cards(whose=whose))))

presences = Rule[Condition]("presences", "a number of cards", "a monster")
presences("{presence}", lambda condition: condition)
presences("[both] {presence} [,] and {presence}", both)
presences("{presence} , {presence} [,] and {presence}", lambda one, two, three: both(one, both(two, three)))


def located(condition: Condition, place: Cards | None) -> Condition:
    """Says where to look for the cards. With no place given, each phrase must name its own."""

    def locate(noun: Cards) -> Cards:
        if noun.whose == THEY and place:
            noun = changed(noun, whose=place.whose)
        if not (found := merge(noun, place)).places:
            raise Unclear("it does not say where the cards are")
        return found

    match condition:
        case Exists(noun):
            return Exists(locate(noun))
        case Compare(Count(All(noun))):
            return changed(condition, amount=Count(All(locate(noun))))
    return with_parts(condition, lambda part: located(part, place))


def controlled(who: Who, noun: Cards | None = None) -> Cards:
    return merge(noun, Cards((), FIELD, who))


# What follows "this card is"

state = Rule[Cards]("state", "a description", "in your GY")
state("[still|already] {location}", lambda place: place)
state("[still] face-up", Cards((Showing("face-up"),)))
state("<currently|still> banished", Cards(places=("banished",)))
state("in [face-up] Attack Position", Cards((Showing("attack"),), ("monsters",)))
state("in [face-up] Defense Position", Cards((Showing("defense"), Showing("face-up")), ("monsters",)))
state("a {noun}", lambda noun: noun)
state("{qualities}", lambda trait: Cards((trait,)))
state("Level {bound}", lambda bound: Cards((WithStat("level", *bound),)))
state("face-down | Set", Cards((Showing("face-down"),)))

past = Rule[Events]("past", "an event")
past("{player} took [{=battle|effect}] damage", lambda who, how: _damage(who, how))
past("{player} [has] activated {activations}", lambda who, events: overlay(moved(player=who), events))
past("{player} [has] gained LP", lambda who: (On("lp gained", player=who),))
past("{definite} <attacked|declared an attack>", lambda card: (On("attack", card),))
past("{definite} attacked directly", lambda card: (On("attack", card, tags=("direct",)),))
past("{definite} attacked or was attacked", lambda card: (On("attack", card), On("attack", other=card)))
past("{definite} battled", lambda card: (On("damage calculation", card),))
past(
    "{definite} inflicted battle damage to {player}",
    lambda card, who: (On("damage", card, player=who, tags=("by battle",)),),
)
past("{described} destroyed {described} by battle [{=and sent it to the GY}]", destroys_by_battle)
past(
    "{player} [has] {ways} Summoned {described}",
    lambda who, ways, card: (On("summoned", card, player=who, any_tag=ways),),
)

denial = Rule[Events]("denial", "an event")
denial("{player} did not take [any] [{=battle|effect}] damage", lambda who, how: _damage(who, how))
denial(
    "{player} <did not activate|has not activated> {activations}",
    lambda who, events: overlay(moved(player=who), events),
)
denial(
    "{definite} <did not <attack|declare an attack>|has not <attacked|declared an attack>>",
    lambda card: (On("attack", card),),
)
denial("{definite} <did not battle|has not battled>", lambda card: (On("damage calculation", card),))
denial("{definite} was not {passives}", suffered)


def _damage(who: Who, how: str | None) -> Events:
    return (On("damage", player=who, tags=() if not how else ("by battle",) if how == "battle" else ("by effect",)),)


def _as_printed(noun: Cards) -> Cards:
    if contains(noun, Showing, SummonedBy, Among):
        raise Unclear("a card that has moved is no longer as it was")
    return noun


lp_bound = Rule[tuple[Comparison, int]]("lp bound", "an amount of LP", "1000 or less LP")
lp_bound("{bound} LP", lambda bound: bound)
lp_bound("{number} LP or {=less|more}", lambda number, end: ("<=" if end == "less" else ">=", number))

fact = Rule[Condition]("fact", "a condition", "you control a monster")
fact("{player} [still] controls {presences}", lambda who, what: located(what, controlled(who)))
fact("{player} does not control [a|any] {noun}", lambda who, noun: Not(Exists(controlled(who, noun))))
fact("{player} has {presences}", lambda who, what: located(what, Cards(whose=who)))
fact("there is {presences}", lambda what: located(what, None))
fact("{presence} is {location}", located)
fact("{presence} is [currently] banished", lambda what: located(what, Cards(places=("banished",))))
fact(
    "{player} does not control another {noun}",
    lambda who, noun: Not(Exists(controlled(who, merge(Cards((Other(),)), noun)))),
)
fact("this card is equipped to [a] {noun}", lambda noun: Is(Equipped(), Cards() if noun == Cards((MONSTER,)) else noun))
fact("{bound} {counter} is on {definite}", lambda bound, counter, card: _at_least(CountersOn(counter, card), bound))
fact("{player} does not have [a|any] {noun}", lambda who, noun: Not(located(Exists(noun), Cards(whose=who))))
fact(
    "{definite} is {state} [,] and was {passives} this turn",
    lambda card, state, events: both(Is(card, state), happened(suffered(card, events))),
)
fact("{definite} was a {plain noun}", lambda card, noun: Is(card, _as_printed(noun)))
fact(
    "you {done} a {plain noun} <by|to activate> this <effect|card>",
    lambda done, noun: Is(Mention(plural=True, done=done), _as_printed(noun)),
)
fact("{past} this turn", happened)
fact("{denial} this turn", lambda events: Not(happened(events)))
fact("{definite} is {state}", Is)
fact("{definite} is not {state}", lambda card, state: Not(Is(card, state)))
fact("{definite} remains {location}", Is)
fact("{name} remains {location}", lambda name, place: Exists(merge(Cards((Named(name),)), place)))
fact("{name} is not {location}", lambda name, place: Not(Exists(merge(Cards((Named(name),)), place))))
fact("you [still] control {this card}", lambda card: Is(card, Cards(places=FIELD)))
fact(
    "this card is in <the|your> GY because it was <sent there [{origin}] [{cause}]> this turn",
    lambda *how: both(Is(This(), GRAVE), happened(suffered(This(), overlay(moved(destinations=("grave",)), *how)))),
)
fact(
    "this card is in <the|your> GY because it was destroyed [{location}] [{cause}] and sent there this turn",
    lambda there, why: both(
        Is(This(), GRAVE),
        happened(suffered(ThisIn(there) if there else This(), overlay(moved(tags=("destroyed",)), why))),
    ),
)
fact(
    "you control {brief} and {this card}",
    lambda *cards: And(tuple(Is(card, controlled("you")) for card in cards)),
)
fact("{whose} hand is {bound} [cards]", lambda whose, bound: Compare(Count(All(Cards((), ("hand",), whose))), *bound))
fact(
    "<a|any> {plain noun} was {done} by this effect",
    lambda noun, done: Is(Mention(plural=True, done=done), _as_printed(noun)),
)
fact("this card was activated this turn", Happened(On("activated", This(), tags=("card",))))
fact("this card is equipped to a monster [by <this|its|this card's> effect]", Is(Equipped(), Cards()))
fact("{definite} is equipped with a {plain noun}", lambda card, noun: Is(EquipCards(card), noun))
fact("this card points to a {noun}", lambda noun: Is(PointedTo(), noun))
fact("your LP is {more or less}", lambda how: Compare(LifePoints("you"), how, LifePoints("opponent")))
fact("{definite} has {measure}", Is)
fact(
    "{definite} has {bound} {counter} [on it]", lambda card, bound, counter: _at_least(CountersOn(counter, card), bound)
)
fact("{definite} has no {counter} [on it]", lambda card, counter: Compare(CountersOn(counter, card), "==", 0))
fact("{definite} has <a {plain noun}|{plain noun}> as [a] material", lambda card, noun: Is(MaterialsOf(card), noun))
fact("{definite} has {bound} materials", lambda card, bound: _at_least(CountersOn(None, card), bound))
fact("{definite} was {ways} Summoned", lambda card, ways: Is(card, Cards((SummonedBy(ways),))))
fact("{quantity} is {bound}", lambda amount, bound: Compare(amount, *bound))
fact("{quantity} is {compared} {quantity}", Compare)
fact("{player} has {lp bound}", lambda who, bound: Compare(LifePoints(who), *bound))
fact("your LP is {compared} your opponent's", lambda how: Compare(LifePoints("you"), how, LifePoints("opponent")))
fact("your opponent's LP is {compared} yours", lambda how: Compare(LifePoints("opponent"), how, LifePoints("you")))
fact(
    "your LP is at least {number} lower than your opponent's",
    lambda gap: Compare(Plus(LifePoints("you"), gap), "<=", LifePoints("opponent")),
)
fact(
    "your opponent's LP is at least {number} higher than yours",
    lambda gap: Compare(Plus(LifePoints("you"), gap), "<=", LifePoints("opponent")),
)
fact("it is {whose} {phase}", lambda whose, times: During(times, whose))
fact("{described} was {passives} this turn", lambda card, events: happened(suffered(card, events)))
fact(
    "only your opponent controls a monster",
    both(Exists(controlled("opponent", Cards((MONSTER,)))), Not(Exists(controlled("you", Cards((MONSTER,)))))),
)
fact("neither player controls [a|any] {noun}", lambda noun: Not(Exists(controlled("both", noun))))


def _at_least(amount: CountersOn, bound: tuple[Comparison, int]) -> Condition:
    return Compare(amount, ">=" if bound[0] == "==" and bound[1] else bound[0], bound[1])


@fact.reads("{player} controls [at least {number}] more {plain noun} than {player} [do|control]")
def _outnumbers(who: Who, gap: int | None, noun: Cards, other: Who) -> Condition:
    theirs = Count(All(controlled(other, noun)))
    return Compare(Count(All(controlled(who, noun))), ">=" if gap else ">", Plus(theirs, gap) if gap else theirs)


@fact.reads("{player} has more [total] {plain noun} in <their|your> {zones} than {player} [do|have]")
def _has_more(who: Who, noun: Cards, zones: Cards, other: Who) -> Condition:
    mine, theirs = (Count(All(merge(noun, zones, Cards(whose=each)))) for each in (who, other))
    return Compare(mine, ">", theirs)


@fact.reads("<all [the]|the only> {noun} is <[a] {plain noun}|{adjectives}> [(min. 1)]")
def _all_are(group: Cards, sort: Cards) -> Condition:
    if not group.places:
        raise Unclear("it does not say where the cards are")
    return both(Exists(group), Not(Exists(merge(group, Cards((Non(as_trait(sort)),))))))


fact("<all [the]|the only> {noun} is {plain noun} {particular}", lambda group, *sort: _all_are(group, merge(*sort)))
fact("all [the] {noun} is in {=attack|defense} Position", lambda group, side: _all_are(group, Cards((Showing(side),))))
fact(
    "the only {noun} is 1 {noun}",
    lambda group, sort: both(Compare(Count(All(group)), "==", 1), Exists(merge(group, sort))),
)


@fact.reads("this is the only {noun} | this card is the only {noun}")
def _alone(group: Cards) -> Condition:
    return both(Is(This(), group), Not(Exists(merge(group, Cards((Non(Among(This())),))))))


condition = Rule[Condition]("condition", "a condition", "you control a monster")
condition("{fact}", lambda fact: fact)
condition("{fact} [,] and [if] {condition}", both)
condition("{fact} [,] or [if] {fact}", lambda one, other: Or((one, other)))

proviso = Rule[Condition]("proviso", "a condition", "if you control a monster")
proviso("<if|while|as long as> {condition}", lambda condition: condition)
proviso("unless {condition}", Not)
