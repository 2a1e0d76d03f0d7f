"""Attacks and battle damage."""

from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import AttackCost, Decree
from duelhall.effects.terms import Cards, Selection
from duelhall.effects.traits import Non, Showing
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.grammar.statics.subjects import NO_DECLARING, SUBJECT, mark, predicate, said_of, static, yours
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.rewriting import MONSTER

each_battle_phase = Rule[None]("each battle phase")
each_battle_phase("[during|in] each Battle Phase | <during|in> <the same|the|a> Battle Phase", None)


predicate("<can|may> attack [your opponent ['s LP]] directly", mark("can attack directly"))
predicate("must attack [,] if able", mark("must attack"))
predicate(
    "can <make a <second|2nd> attack|attack twice> [{each battle phase}]", lambda _: mark("extra attacks", times=1)
)
predicate("cannot <declare an attack|attack> unless you {cost}", lambda cost: (AttackCost(SUBJECT, cost),))
predicate("can make a second and third attack {each battle phase}", lambda _: mark("extra attacks", times=2))
predicate(
    "can <make [up to] {number} attacks|attack {number} times> {each battle phase}",
    lambda n, _: mark("extra attacks", times=n - 1),
)
predicate(
    "can make up to {number} attacks on monsters {each battle phase}",
    lambda count, _: mark("extra attacks on monsters", times=count - 1),
)
predicate(
    "can attack <all|every> [{adjectives}] monsters <your opponent controls|on your opponent's side of "
    "the field> [,] once [each]",
    lambda sort: mark("attacks each monster", against=sort),
)
predicate(
    "can make a second attack on <a|an opponent's> monster {each battle phase}",
    lambda _: mark("extra attacks on monsters", times=1),
)
predicate(
    "inflicts piercing battle damage [to your opponent] [if it attacks a Defense Position monster]", mark("piercing")
)

static(
    "<your opponent|your opponent's monsters|monsters your opponent controls> cannot "
    "<target {subject} for [an] attack|attack {subject}|select {subject} as an attack target>",
    lambda cards: said_of(yours(_any_such(cards)), mark("cannot be attacked")),
)
static(
    "{forbidden} declare [an] attack",
    lambda who: said_of(All(Cards((MONSTER,), whose=who)), NO_DECLARING),
)
static("{player} takes no battle damage", lambda who: (Decree(who, "no battle damage"),))
static("neither player takes [any] battle damage", (Decree("both", "no battle damage"),))
static(
    "neither player takes [any] battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(cards, mark("no battle damage to its controller", "inflicts no battle damage")),
)
static(
    "you take no battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(yours(cards), mark("no battle damage to its controller")),
)
static(
    "your opponent takes no battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(yours(cards), mark("inflicts no battle damage")),
)
static(
    "any battle damage {subject} inflicts to your opponent is {=doubled|halved}",
    lambda cards, how: said_of(cards, mark("double battle damage" if how == "doubled" else "half battle damage")),
)
static(
    "<if|when> {described} attacks a Defense Position monster , inflict piercing battle damage [to your opponent]"
    "| during battle between {=this attacking card} and a Defense Position monster whose DEF is lower than the ATK of "
    "this card , inflict the difference as Battle Damage to your opponent",
    lambda cards: said_of(This() if isinstance(cards, str) else cards, mark("piercing")),
)
static(
    "you must {cost} to declare an attack with {subject}",
    lambda cost, cards: said_of(cards, (AttackCost(SUBJECT, cost),)),
)

static(
    "{owned} cannot <target {subject} for attacks|attack {definite}>",
    lambda attackers, cards: said_of(_any_such(cards), mark("cannot be attacked", against=_monsters(attackers))),
)
static(
    "<if|when> {described} attacks a Defense Position monster , inflict double piercing battle damage "
    "[to your opponent]",
    lambda cards: said_of(cards, mark("piercing") + mark("double battle damage", against=Cards((Showing("defense"),)))),
)


def _any_such(cards: Selection) -> Selection:
    """What forbids attacking "a monster" forbids it for all of them."""
    return All(cards.cards) if isinstance(cards, Choose) and cards == Choose(cards.cards) else cards


def _monsters(noun: Cards) -> Cards:
    if MONSTER not in noun.traits:
        raise Unclear("only a monster attacks")
    return noun


static(
    "{forbidden} declare [an] attack [,] except with {noun}",
    lambda who, noun: said_of(All(Cards((MONSTER, Non(as_trait(noun))), whose=who)), NO_DECLARING),
)
