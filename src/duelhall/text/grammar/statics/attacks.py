"""Who may attack, what, how often, and at what cost."""

from duelhall.effects.actions import PayLP
from duelhall.effects.battle import AbleToAttack, JustSummoned
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import AttackCost
from duelhall.effects.terms import Action, Cards, Selection, Term, Who
from duelhall.effects.traits import Among, Non, WithStat
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.grammar.statics.subjects import (
    NO_DECLARING,
    SUBJECT,
    Statics,
    by_cards,
    mark,
    predicate,
    said_of,
    static,
    yours,
)
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY
from duelhall.text.rewriting import MONSTER, changed, each_phrase, merge, with_parts, without
from duelhall.text.shorthand import CountedAttacks, Decree


def monsters_of(who: Who, but: Cards | None = None) -> Selection:
    return All(Cards((MONSTER, Non(as_trait(but))) if but else (MONSTER,), whose=who))


# Whether

attackers = Rule[Cards]("attackers", "the monsters that may attack")
attackers("{noun}", lambda noun: noun)
attackers("{definite}", lambda card: Cards((Among(card),)))

predicate("must attack [,] if able", mark("must attack"))
static("no {noun} can attack", lambda noun: said_of(All(_monsters(noun)), mark("cannot attack")))
static(
    "{forbidden} declare [an] attack [[,] except with {attackers}]",
    lambda who, noun: said_of(monsters_of(who, noun), NO_DECLARING),
)
static(
    "{forbidden} declare [an] attack with {indefinite}",
    lambda who, noun: said_of(All(merge(_monsters(noun), Cards(whose=who))), NO_DECLARING),
)
static("you can only attack with {attackers}", lambda noun: said_of(monsters_of("you", noun), mark("cannot attack")))
static(
    "only {definite} can attack",
    lambda card: said_of(monsters_of("both", Cards((Among(card),))), mark("cannot attack")),
)
static(
    "{owned} cannot <attack|declare an attack> [during] the turn they are [{ways}] Summoned",
    lambda noun, ways: said_of(All(merge(_monsters(noun), Cards((JustSummoned(ways or ()),)))), mark("cannot attack")),
)
static(
    "{owned} cannot {=attack|declare an attack} if their {stat} is {compared} {amount}",
    lambda noun, how, *measure: said_of(
        All(merge(_monsters(noun), Cards((WithStat(*measure),)))),
        mark("cannot attack") if how == "attack" else NO_DECLARING,
    ),
)

# How often

each_battle_phase = Rule[None]("each battle phase")
each_battle_phase("[during|in] each Battle Phase | <during|in> <the same|the|a> Battle Phase", None)

static(
    "<only 1 monster can attack|{player} can attack with only 1 monster> {each battle phase}",
    lambda who, _: (Decree(who or "both", "one attacker"),),
)
static("you can only <attack|declare an attack> with 1 monster", (Decree("you", "one attacker"),))
predicate(
    "can attack [{=monsters}] a number of times [{each battle phase}] [,] <up to|equal to> {quantity}",
    lambda monsters, _, count: (CountedAttacks(SUBJECT, count, on_monsters=bool(monsters)),),
)
predicate(
    "<gains 1 additional attack|can attack 1 additional time> {each battle phase} {per}",
    lambda _, count: (CountedAttacks(SUBJECT, count, extra=True),),
)
static(
    "{per} , {subject} gains 1 additional attack {each battle phase}",
    lambda count, cards, _: said_of(cards, (CountedAttacks(SUBJECT, count, extra=True),)),
)
predicate(
    "can <make a <second|2nd> attack|attack twice> [{each battle phase}]", lambda _: mark("extra attacks", times=1)
)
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
    "{=can|must} attack <all|every> [{adjectives}] monsters <your opponent controls|on your opponent's side of "
    "the field> [,] once [each]",
    lambda how, sort: mark("attacks each monster", against=sort) + (mark("must attack") if how == "must" else ()),
)
predicate(
    "can make a second attack on <a|an opponent's> monster {each battle phase}",
    lambda _: mark("extra attacks on monsters", times=1),
)

# What

predicate(
    "<can|may> attack [your opponent ['s LP]] directly [even if {condition}]", lambda _: mark("can attack directly")
)
predicate("does not prevent your opponent from attacking you directly", mark("does not prevent direct attacks"))
predicate(
    "can only attack {attackers} [, if they attack]",
    lambda targets: mark("attacks only these", against=targets),
)
static(
    "{subject} must attack {attackers} [[,] if able]",
    lambda cards, targets: said_of(
        each_phrase(cards, lambda noun: without(noun, AbleToAttack())),
        mark("must attack") + mark("attacks these first", against=targets),
    ),
)
static("you choose the attack targets for your opponent's attacks", (Decree("you", "chooses attack targets"),))
static(
    "<your opponent|your opponent's monsters|monsters your opponent controls> cannot "
    "<target {subject} for [an] attack|attack {subject}|select {subject} as an attack target>",
    lambda cards: said_of(yours(_any_such(cards)), mark("cannot be attacked")),
)
static(
    "your opponent cannot target {subject} <for [an] attack [,] or with {effects}|with {effects} or for attacks>",
    lambda cards, source: said_of(
        yours(_any_such(cards)),
        mark("cannot be attacked")
        + mark("cannot be targeted", against=by_cards(merge(source, Cards(whose="opponent")))),
    ),
)
static(
    "{owned} cannot <target {subject} for attacks|attack {subject}>",
    lambda attackers, cards: said_of(_any_such(cards), mark("cannot be attacked", against=_monsters(attackers))),
)


@predicate.reads(
    "can attack your opponent directly , unless they control a {plain noun} , "
    "in which case <it|this card> must target a {plain noun} for its attacks"
)
def _directly_unless(guard: Cards, target: Cards) -> Statics:
    if guard != target:
        raise Unclear("the monster in the way must be the one to attack")
    return mark("can attack directly") + mark("attacks these first", against=guard)


def _any_such(cards: Selection) -> Selection:
    """What forbids attacking "a monster" forbids it for all of them."""
    return All(cards.cards) if isinstance(cards, Choose) and cards == Choose(cards.cards) else cards


def _monsters(noun: Cards) -> Cards:
    if MONSTER not in noun.traits:
        raise Unclear("only a monster attacks")
    return noun


# At what cost

predicate("cannot <declare an attack|attack> unless you {cost}", lambda cost: (AttackCost(SUBJECT, cost),))
static(
    "you must {cost} to declare an attack with {subject}",
    lambda cost, cards: said_of(cards, (AttackCost(SUBJECT, cost),)),
)
static("each time this card declares an attack , you must {cost}", lambda cost: (AttackCost(This(), cost),))
static("this card requires a cost of {number} [of your own] LP to attack", lambda lp: (AttackCost(This(), PayLP(lp)),))


@static.reads(
    "{player} must {cost+words} to declare an attack | unless {player} {cost+words} , they cannot declare an attack"
)
def _toll(who: Who, price: Said) -> Statics:
    if who != "you" and not {"you", "your"}.isdisjoint(price.words.lower().split()):
        raise Unclear("the action speaks of two players")
    return said_of(monsters_of(who), (AttackCost(SUBJECT, _paid_by_them(price.meaning)),))


def _paid_by_them(cost: Action) -> Action:
    """The attacking player pays it as its "you"."""

    def reword(term: Term) -> Term:
        return with_parts(changed(term, whose="you") if getattr(term, "whose", None) == THEY else term, reword)

    return with_parts(cost, reword)
