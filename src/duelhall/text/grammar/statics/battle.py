"""Battle damage, and what befalls the monsters that a battle destroys."""

from typing import cast

from duelhall.effects.amounts import StatOf
from duelhall.effects.bindings import GIVEN
from duelhall.effects.selections import Battler, This
from duelhall.effects.statics import Defeats
from duelhall.effects.terms import Amount, Cards, Selection, Who
from duelhall.effects.traits import Among, Showing
from duelhall.text.grammar.statics.subjects import SUBJECT, Statics, mark, predicate, said_of, static, yours
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Mention, ThisIn
from duelhall.text.rewriting import MONSTER, placed
from duelhall.text.shorthand import Decree, Mark, MarkRule, PlayerRule

# None

involving = Rule[Selection]("involving", "“from battles involving”")
involving("from <attacks|battles|a battle> involving <{described}|{subject}>", lambda cards: cards)

static("{player} takes no battle damage", lambda who: (Decree(who, "no battle damage"),))
static("neither player takes [any] battle damage", (Decree("both", "no battle damage"),))
static(
    "neither player takes [any] battle damage {involving}",
    lambda cards: said_of(cards, mark("no battle damage to its controller", "inflicts no battle damage")),
)
static(
    "you take no [battle] damage {involving}",
    lambda cards: said_of(yours(cards), mark("no battle damage to its controller")),
)
static(
    "your opponent takes no battle damage {involving}",
    lambda cards: said_of(yours(cards), mark("inflicts no battle damage")),
)
static(
    "battle damage to the controller of {described} from a battle involving <it|that monster> becomes 0",
    lambda cards: said_of(cards, mark("no battle damage to its controller")),
)
predicate(
    "cannot be destroyed by battle with {indefinite} , <also|and> you take no battle damage from that battle",
    lambda foe: mark("cannot be destroyed by battle", "no battle damage to its controller", against=foe),
)

# More or less

scaled = Rule[MarkRule]("scaled damage", "“doubled”")
scaled("double | doubled", "double battle damage")
scaled("halve | halved", "half battle damage")

static(
    "<any|the> battle damage {subject} inflicts to your opponent ['s LP] is {scaled damage}",
    lambda cards, rule: said_of(cards, mark(rule)),
)
static(
    "{scaled damage} any battle damage to the controller of the attacking monster",
    lambda rule: (Mark(Battler("target"), rule),),
)
static(
    "{scaled damage} any battle damage your opponent takes when they attack {definite}",
    lambda rule, card: said_of(card, mark(rule, against=Cards((Among(Battler("attacker")),)))),
)


suffered = Rule[tuple[Who, tuple[str, ...]]]("damage taken", "“any battle damage you take”")
"""By whom, and of which sorts."""
suffered(
    "<any|all|the> [{=battle|effect}] damage [that] {player} <takes|would take>",
    lambda sort, who: (who, (sort,) if sort else ("battle", "effect")),
)

degree = Rule[str]("degree", "“halved”")
degree("<is|becomes> {=halved|doubled}", lambda how: "half" if how == "halved" else "double")
degree("<is|becomes> 0", "no")


@static.reads("{damage taken} {degree}")
def changed_damage(damage: tuple[Who, tuple[str, ...]], degree: str) -> Statics:
    who, sorts = damage
    return tuple(Decree(who, cast("PlayerRule", f"{degree} {sort} damage")) for sort in sorts)


static("{=halve|double} {damage taken}", lambda how, it: changed_damage(it, "half" if how == "halve" else "double"))

_IN_ITS_BATTLES: dict[tuple[Who, str], MarkRule] = {
    ("you", "no"): "no battle damage to its controller",
    ("you", "half"): "takes half battle damage",
    ("you", "double"): "takes double battle damage",
    ("opponent", "no"): "inflicts no battle damage",
    ("opponent", "half"): "half battle damage",
    ("opponent", "double"): "double battle damage",
}


@static.reads("{damage taken} {involving} {degree}")
def changed_in_its_battles(damage: tuple[Who, tuple[str, ...]], cards: Selection, degree: str) -> Statics:
    if (rule := _IN_ITS_BATTLES.get((damage[0], degree))) is None:
        raise Unclear("it is not clear who takes the damage")
    return said_of(yours(cards), mark(rule))


@static.reads(
    "<if it does|when it does so using this effect> , the battle damage inflicted to your opponent is {quantity}"
)
def _attacking_past_monsters(amount: Amount) -> Statics:
    if amount != StatOf("atk", This(), original=True):
        raise Unclear("only the card's original ATK can stand for its battle damage")
    return (Mark(Mention(), "inflicts its original ATK past monsters"),)


static(
    "<if it does|when it does so using this effect> , the battle damage inflicted to your opponent is halved",
    (Mark(Mention(), "inflicts half damage past monsters"),),
)

# Piercing

piercing = Rule[None]("piercing", "“inflict piercing battle damage”")
piercing("inflict <piercing battle damage|the difference as Battle Damage> [to your opponent ['s LP]]", None)

predicate(
    "inflicts piercing battle damage [to your opponent] [if it attacks a Defense Position monster]", mark("piercing")
)
static(
    "<if|when> {described} attacks a Defense Position monster , inflict piercing battle damage [to your opponent]",
    lambda cards: said_of(cards, mark("piercing")),
)
static(
    "during battle between {definite} and a Defense Position monster whose DEF is lower than the ATK of this card , "
    "{piercing} | when {definite} attacks with an ATK that is higher than the DEF of "
    "<a|your opponent's> Defense Position monster , {piercing}",
    lambda card, _: said_of(_attacking(card), mark("piercing")),
)
static(
    "<if|when> {described} attacks a Defense Position monster , inflict double piercing battle damage "
    "[to your opponent]",
    lambda cards: said_of(cards, mark("piercing") + mark("double battle damage", against=Cards((Showing("defense"),)))),
)


def _attacking(card: Selection) -> Selection:
    """Only an attacking monster pierces, so "this attacking card" says no more than "this card"."""
    return This() if card == ThisIn(Cards((Among(Battler("attacker")),), ("monsters",))) else card


# To the other player

averted = Rule[None]("averted damage", "“any battle damage you would have taken”")
averted("<any|the> battle damage you would have taken", None)

static(
    "your opponent takes {averted damage} {involving} instead",
    lambda _, cards: said_of(yours(cards), mark("passes battle damage on")),
)
static(
    "any battle damage you take {involving} inflicts equal effect damage to your opponent",
    lambda cards: said_of(yours(cards), mark("echoes battle damage")),
)

static(
    "<any|all> battle damage you take {involving} is also inflicted to your opponent",
    lambda cards: said_of(yours(cards), mark("shares battle damage")),
)

# The defeated

defeated = Rule[tuple[Cards, Selection]]("defeated", "a monster destroyed by battle")
defeated(
    "[a|any] {owned} <destroyed by battle with {described}|that {described} destroys <by|as a result of> battle>",
    lambda foe, winner: (foe, winner),
)


def defeats(beaten: tuple[Cards, Selection], *rules: MarkRule) -> Statics:
    foe, winner = beaten
    fate = tuple(Mark(GIVEN, rule, in_grave=not rule.startswith("banished")) for rule in rules)
    return (Defeats(placed(winner), fate, None if foe == Cards((MONSTER,)) else foe),)


static(
    "negate the effects of {defeated} [(including in the GY)] | the effects of {defeated} is negated",
    lambda beaten: defeats(beaten, "negated"),
)
static(
    "banish {defeated} | {defeated} is <banished|removed from play>",
    lambda beaten: defeats(beaten, "banished on leaving the field"),
)
static(
    "negate the effects of {definite} (including in the GY)",
    lambda card: said_of(card, (Mark(SUBJECT, "negated", in_grave=True),)),
)
