"""Coins, dice and declarations."""

from duelhall.effects.actions import Apply, Chance, DeclareLevel, OneOf
from duelhall.effects.conditions import Compare, Or
from duelhall.effects.declaring import Declare
from duelhall.effects.statics import Resemble
from duelhall.effects.terms import Cards
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, condition, cost
from duelhall.text.phrases import ThatAmount
from duelhall.text.rewriting import MONSTER, changed, joined, merge

toss = Meaning[bool]("toss")
"""Whether it is called."""
toss("toss(object:coin)", False)
toss("and(1:toss(object:coin) 2:call(<object:it, object:or(1:heads 2:tails)>))", True)

action("{toss}", lambda called: Chance(2, (None, None), called))
action("and(1:{toss} 2:apply(object:effect(this)))", lambda called: Chance(2, (None, None), called))
action("toss(object:coin often:times(count:#number))", lambda count: Chance(2, times=count))

action(
    "and(1:toss(object:coin) 2:or(if:be(subject:result object:heads) 1:{action}"
    " 2:{action}(if:be(subject:result object:tails))))",
    lambda heads, tails: Chance(2, (heads, tails)),
)
action("toss(object:coin often:twice)", Chance(2, times=2))
condition("be(subject:result object:heads(count:{bound}))", lambda bound: Compare(ThatAmount("result"), *bound))
action("roll(object:die)", Chance(6))
action("and|then(1:roll(object:die) 2:apply(object:result))", Chance(6))
action(
    "and(1:roll(object:die often:twice) 2:and(1:choose(object:result(count:1)) 2:{action}))",
    lambda done: joined(Chance(6, times=2), "and", done),
)

condition(
    "roll(subject:you object:{results}([a]))",
    lambda results: Or(tuple(Compare(ThatAmount("result"), "==", each) for each in results)),
)

action("declare(object:level([count:1] from:#number(to:#number)))", DeclareLevel)
action("declare(object:level([count:1] between:and(1:#number 2:#number)))", DeclareLevel)
action("declare(object:name(count:1 kind:{noun}))", lambda sort: Declare("card name", of=sort))
both_declared = joined(Declare("Monster Type"), "and", Declare("Attribute"))
action("declare(object:and([count:1] 1:type([count:1]) 2:attribute([count:1])))", both_declared)
cost("declare(object:and([count:1] 1:type([count:1]) 2:attribute([count:1])))", both_declared)
action("declare(object:name(count:1))", Declare("card name"))
declared = Meaning[Declare]("declared feature", "a Type or an Attribute")
declared("type([of:monster])", Declare("Monster Type"))
declared("attribute([kind:monster])", Declare("Attribute"))
declared("{declared feature}({location})", lambda it, place: changed(it, of=merge(Cards((MONSTER,)), place)))
action("declare(object:{declared feature}(count:1))", lambda it: it)
either_declared = OneOf((Declare("Monster Type"), Declare("Attribute")), ("a Type", "an Attribute"))
action("declare(object:or(count:1 1:type 2:attribute))", either_declared)
cost("declare(object:or(count:1 1:type 2:attribute))", either_declared)
action("declare(object:or(either 1:spell 2:trap))", Declare("type of card", ("Spell", "Trap")))
action(
    "change|become(subject|object:{definite} to|object:attribute(any))",
    lambda card: joined(Declare("Attribute"), "and if you do", Apply((Resemble(card, "attribute"),))),
)
action(
    "declare(object:card-type(count:1 [kind:monster] aside:{types of card}))", lambda it: Declare("type of card", it)
)

types_of_card = Meaning[tuple[str, ...]]("types of card")
types_of_card("{=monster|spell|trap|ritual|fusion|synchro|xyz|pendulum|link}", lambda word: (word.capitalize(),))
types_of_card("or(1:{types of card} 2:{types of card})", lambda some, others: some + others)
