"""What holds for a card or a player. The same words serve a continuous effect and, with a duration, a verb."""

from collections.abc import Callable

from duelhall.effects.amounts import Half, LastAmount, StatOf, Times
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import (
    AttackCost,
    Become,
    Boost,
    Decree,
    Mark,
    MarkRule,
    PlayerRule,
    SetStat,
    SwapStats,
)
from duelhall.effects.terms import FIELD, Amount, Cards, Place, Selection, Stat, Static, SummonWay, Who
from duelhall.effects.traits import Among, Non, OfKind, Sharing
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Mention, Other, Subject
from duelhall.text.rewriting import MONSTER, each_phrase, merge, placed, substitute, without

Statics = tuple[Static, ...]
SUBJECT = Subject()
ITSELF = Each()
_NO_DECLARING: Statics = (Mark(SUBJECT, "cannot attack", declaring_only=True),)
_ALL_BUT_THE_GRAVE: tuple[Place, ...] = ("hand", "deck", "extra", "monsters", "spells", "materials")


def mark(*rules: MarkRule, against: Cards | None = None, times: int | None = None) -> Statics:
    return tuple(Mark(SUBJECT, rule, against, times) for rule in rules)


def said_of(cards: Selection, predicate: Statics) -> Statics:
    cards = placed(cards)
    if isinstance(cards, All):
        predicate = tuple(substitute(each, Mention(), ITSELF) for each in predicate)
        predicate = tuple(substitute(each, Mention(plural=True), ITSELF) for each in predicate)
    return tuple(substitute(each, SUBJECT, cards) for each in predicate)


subject = Rule[Selection]("subject", "cards")
subject("{cards}", lambda cards: cards)


@subject.reads("[any] {owned+words} [,]")
def _bare(said: Said) -> Selection:
    """With no article it is all such cards, but "your monster" is the one that the effect has spoken of."""
    return Mention(said.meaning) if said.words.lower() == "your monster" else All(said.meaning)


# Whose effects

effects = Rule[Cards]("effects", "an effect")
"""As a description of the cards that have them."""
effects("[a] card effects | [a] card's effect | the effects of cards", Cards())
effects("{whose} [card] effects | {whose} cards' effects", lambda whose: Cards(whose=whose))
effects("[{whose}] {plain noun} ['s] effects", lambda whose, noun: merge(noun, Cards(whose=whose or "both")))
effects("the effects of {owned}", lambda noun: noun)
effects("Spells/Traps | Spell [Cards] <or|and> Trap Cards", Cards((OfKind(("spell", "trap")),)))


def _by(source: Cards) -> Cards | None:
    return None if source == Cards() else substitute(source, Other(), Non(Among(This())))


# Stats

change = Rule[tuple[tuple[Stat, ...], Amount]]("change", "an amount of ATK or DEF")
change("{number} [points of] {stats} [{per}]", lambda number, stats, each: (stats, times(number, each)))
change("{stats} equal to {amount}", lambda stats, amount: (stats, amount))

changes = Rule[tuple[tuple[tuple[Stat, ...], Amount], ...]]("changes", "an amount of ATK or DEF")
changes("{change}", lambda one: (one,))
changes("{number} ATK and {number} DEF", lambda atk, defense: ((("atk",), atk), (("def",), defense)))

Scaling = Callable[[Amount], Amount]
scaling = Rule[Scaling]("scaling")
scaling("halve | halved", lambda: Half)
scaling("double | doubled", lambda: lambda amount: Times(amount, 2))


def scaled(stats: tuple[Stat, ...], scale: Scaling, original: str | None = None) -> Statics:
    return tuple(
        SetStat(SUBJECT, (stat,), scale(StatOf(stat, ITSELF, bool(original))), bool(original)) for stat in stats
    )


direction = Rule[bool]("direction")
direction("increase | increased", False)
direction("decrease | decreased | reduce | reduced", True)

aspect = Rule[tuple[Selection, tuple[Stat, ...], bool]]("aspect", "a card's stat")
""" "Its original ATK": whose, which stats, and whether the original ones."""
aspect("{possessive} [{=original}] {stats}", lambda card, original, stats: (card, stats, bool(original)))
aspect("the [{=original}] {stats} of {subject}", lambda original, stats, cards: (cards, stats, bool(original)))


def boosted(aspect: tuple[Selection, tuple[Stat, ...], bool], loses: bool, amount: Amount) -> Statics:
    cards, stats, original = aspect
    if original:
        raise Unclear("an original stat can only be replaced")
    return said_of(cards, (Boost(SUBJECT, stats, amount, loses),))


def _becomes(aspect: tuple[Selection, tuple[Stat, ...], bool], amount: Amount) -> Statics:
    cards, stats, original = aspect
    return said_of(cards, (SetStat(SUBJECT, stats, amount, original),))


def _scaled(aspect: tuple[Selection, tuple[Stat, ...], bool], scale: Scaling) -> Statics:
    cards, stats, original = aspect
    return said_of(cards, scaled(stats, scale, "original" if original else None))


# What follows "cannot"

barred = Rule[Statics]("barred", "something that a card cannot do")
barred("attack", mark("cannot attack"))
barred("declare an attack", _NO_DECLARING)
barred("attack [your opponent ['s LP]] directly", mark("cannot attack directly"))
barred("change <its|their> battle position", mark("cannot change position"))
barred("activate <its|their> effects", mark("cannot activate"))
barred("be {spared}", lambda marks: marks)

spared = Rule[Statics]("spared", "something that cannot be done to a card")
spared(
    "destroyed <by|in|as a result of> battle [with {indefinite}]",
    lambda foe: mark("cannot be destroyed by battle", against=foe),
)
spared("destroyed by {effects}", lambda source: mark("cannot be destroyed by effects", against=_by(source)))
spared(
    "destroyed by battle or [by] {effects}",
    lambda source: mark("cannot be destroyed by battle") + mark("cannot be destroyed by effects", against=_by(source)),
)
spared("targeted by {effects}", lambda source: mark("cannot be targeted", against=_by(source)))
spared(
    "targeted [by] [,] or destroyed by [,] {effects}",
    lambda source: mark("cannot be targeted", "cannot be destroyed by effects", against=_by(source)),
)
spared("targeted for attacks | attacked | selected as an attack target", mark("cannot be attacked"))
spared("Tributed", mark("cannot be tributed"))
spared("Tributed for a Tribute Summon", mark("cannot be tributed for a summon"))
spared("used as [a] {ways} Material [Monster] | used as material for a {ways} Summon", lambda ways: _no_material(ways))
spared(
    "used as [a] {way} Material [Monster] [for a {way} Summon] , except for the {way} Summon of a {noun}",
    lambda way, _, __, monster: _no_material((way,), Cards((Non(as_trait(monster)),))),
)

_MATERIAL_BARS: dict[SummonWay, MarkRule] = {
    "fusion": "cannot be fusion material",
    "synchro": "cannot be synchro material",
    "xyz": "cannot be xyz material",
    "link": "cannot be link material",
}


def _no_material(ways: tuple[SummonWay, ...], monster: Cards | None = None) -> Statics:
    if not set(ways) <= set(_MATERIAL_BARS):
        raise Unclear("this Summon has no materials")
    return mark(*(_MATERIAL_BARS[way] for way in ways), against=monster)


bars = Rule[Statics]("bars", "something that a card cannot do")
bars("{barred} [<[,] <or|nor>|,> {bars}]", lambda these, those: these + (those or ()))
bars("be {spared} [,] or {spared}", lambda these, those: these + those)

# What follows a card

each_battle_phase = Rule[None]("each battle phase")
each_battle_phase("<during|in> <each|the same|the|a> Battle Phase", None)

predicate = Rule[Statics]("predicate", "what holds for the card")
predicate(
    "[each] {=gains|loses} {changes}",
    lambda verb, changes: tuple(Boost(SUBJECT, stats, amount, verb == "loses") for stats, amount in changes),
)
predicate("{direction} its {stats} by {amount}", lambda loses, stats, amount: (Boost(SUBJECT, stats, amount, loses),))
predicate("becomes <that|the declared> Level", (SetStat(SUBJECT, ("level",), LastAmount()),))
predicate("becomes Level {number}", lambda level: (SetStat(SUBJECT, ("level",), level),))
predicate("<becomes|is treated as> [a] {type} [monster]", lambda sort: (Become(SUBJECT, monster_type=sort),))
predicate("<becomes|is treated as> {attribute} [monster]", lambda attribute: (Become(SUBJECT, attribute=attribute),))
predicate("<becomes|is treated as> a Tuner [monster]", (Become(SUBJECT, tuner=True),))
predicate("cannot {bars}", lambda marks: marks)
predicate("is <unaffected|not affected> by {effects}", lambda source: mark("unaffected", against=_by(source)))
predicate("has <its|their> effects negated", mark("negated"))
predicate("<can|may> attack [your opponent ['s LP]] directly", mark("can attack directly"))
predicate("must attack [,] if able", mark("must attack"))
predicate("can <make a second attack|attack twice> [{each battle phase}]", lambda _: mark("extra attacks", times=1))
predicate("can make up to {number} attacks {each battle phase}", lambda n, _: mark("extra attacks", times=n - 1))
predicate(
    "can make up to {number} attacks on monsters {each battle phase}",
    lambda count, _: mark("extra attacks on monsters", times=count - 1),
)
predicate("can attack all monsters your opponent controls [,] once each", mark("attacks each monster"))
predicate(
    "inflicts piercing battle damage [to your opponent] [if it attacks a Defense Position monster]", mark("piercing")
)
predicate(
    "can be treated as 2 Tributes for the Tribute Summon of a {noun}",
    lambda monster: mark("counts as two tributes", against=monster),
)

predicates = Rule[Statics]("predicates", "what holds for the card")
predicates("{predicate} [<[,] and|, also|[,] but|,> {predicates}]", lambda these, those: these + (those or ()))

# What follows a player

ban = Rule[tuple[tuple[PlayerRule, Cards | None], ...]]("ban", "something that a player cannot do")
ban(
    "{summons} [[any] {noun}]",
    lambda rules, noun: tuple((rule, None if noun == Cards((MONSTER,)) else noun) for rule in rules),
)
ban("Special Summon from {areas}", lambda area: (("cannot special summon", area),))
ban("activate [any] {plain noun}", lambda noun: (("cannot activate cards", _spell_or_trap(noun)),))
ban("activate [any] cards or effects", (("cannot activate effects", None),))
ban("activate [any] {plain noun} [or [their]] effects", lambda noun: (("cannot activate effects", noun),))
ban("activate the effects of {noun}", lambda noun: (("cannot activate effects", noun),))
ban(
    "activate cards , or the effects of cards , with that name",
    (("cannot activate effects", Cards((Sharing("name", Mention()),))),),
)
ban("conduct <your|their> Battle Phase", (("no battle phase", None),))


def _spell_or_trap(noun: Cards) -> Cards:
    if MONSTER in noun.traits or not noun.traits:
        raise Unclear("only a Spell or Trap is activated as a card")
    return noun


summons = Rule[tuple[PlayerRule, ...]]("summons")
summons("{summon} [<{or}> {summons}]", lambda these, _, those: these + (those or ()))
summons("Normal or Special Summon", ("cannot normal summon", "cannot special summon"))
summon = Rule[tuple[PlayerRule, ...]]("summon")
summon("Normal Summon", ("cannot normal summon",))
summon("Normal Summon <or|/> Set", ("cannot normal summon", "cannot set"))
summon("Pendulum Summon", ("cannot pendulum summon",))
summon("Flip Summon", ("cannot flip summon",))
summon("Special Summon", ("cannot special summon",))
summon("Summon", ("cannot normal summon", "cannot flip summon", "cannot special summon"))

forbidden = Rule[Who]("forbidden", "a player")
forbidden("{player} cannot", lambda who: who)
forbidden("neither player can", "both")

# Whole statements

static = Rule[Statics]("static", "what holds")
static("{subject} {predicates}", said_of)
static("{aspect} is {direction} by {amount}", boosted)
static("{aspect} <[each] becomes [equal to]|is [each] [equal to]> {amount}", _becomes)
static("{aspect} <is|becomes> {scaling}", _scaled)
static("{possessive} name <becomes|is treated as> {name}", lambda card, name: (Become(card, name=name),))
static(
    "{possessive} effects is negated | the effects of {subject} is negated",
    lambda cards: said_of(cards, mark("negated")),
)
static("{possessive} effects cannot be activated", lambda cards: said_of(cards, mark("cannot activate")))
static("{possessive} battle position cannot be changed", lambda cards: said_of(cards, mark("cannot change position")))
static("control of {subject} cannot switch", lambda cards: said_of(cards, mark("cannot change control")))
static("{forbidden} {ban}", lambda who, bans: tuple(_decree(who, *each) for each in bans))
static("{noun} cannot be activated", lambda noun: (Decree("both", "cannot activate cards", _spell_or_trap(noun)),))
static(
    "{forbidden} target {subject} with {effects}",
    lambda who, cards, source: said_of(cards, mark("cannot be targeted", against=_by(merge(source, Cards(whose=who))))),
)
static(
    "<your opponent|your opponent's monsters|monsters your opponent controls> cannot "
    "<target {subject} for attacks|attack {subject}|select {subject} as an attack target>",
    lambda cards: said_of(_yours(cards), mark("cannot be attacked")),
)
static(
    "{forbidden} declare an attack",
    lambda who: said_of(All(Cards((MONSTER,), whose=who)), _NO_DECLARING),
)
static("{player} takes no battle damage", lambda who: (Decree(who, "no battle damage"),))
static("{player} takes no effect damage", lambda who: (Decree(who, "no effect damage"),))
static("{player} takes no damage", lambda who: (Decree(who, "no battle damage"), Decree(who, "no effect damage")))
static("neither player takes [any] battle damage", (Decree("both", "no battle damage"),))
static(
    "neither player takes [any] battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(cards, mark("no battle damage to its controller", "inflicts no battle damage")),
)
static(
    "any {noun} sent to the GY is <banished|removed from play> instead",
    lambda noun: (Mark(All(merge(noun, Cards(places=_ALL_BUT_THE_GRAVE))), "banished instead of the grave"),),
)
static(
    "you take no battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(_yours(cards), mark("no battle damage to its controller")),
)
static(
    "your opponent takes no battle damage from <attacks|battles> involving <{described}|{subject}>",
    lambda cards: said_of(_yours(cards), mark("inflicts no battle damage")),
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
    "{subject} cannot <declare an attack|attack> unless you {cost}",
    lambda cards, cost: said_of(cards, (AttackCost(SUBJECT, cost),)),
)
static(
    "if you Tribute a monster , you must Tribute {definite} , as if you controlled it",
    lambda card: (Mark(card, "must be tributed"),),
)
static("all effects that add or subtract ATK or DEF are reversed", (Decree("both", "boosts reversed"),))
static(
    "you can Normal Summon 1 {noun} [during your Main Phase] [,] in addition to your Normal Summon/Set",
    lambda noun: (Decree("you", "extra normal summon", noun),),
)

# The imperatives. Each could begin a Spell, so on a card that stays they are continuous and on others are not.
static("{direction} {aspect} by {amount}", lambda loses, aspect, amount: boosted(aspect, loses, amount))
static("{scaling} {aspect}", lambda scale, aspect: _scaled(aspect, scale))
static("<change {aspect} to|make {aspect} [become]> {amount}", _becomes)
static("negate {possessive} effects | negate the effects of {subject}", lambda cards: said_of(cards, mark("negated")))
static(
    "negate all {plain noun} effects on the field",
    lambda noun: said_of(All(noun), (Mark(SUBJECT, "negated", ongoing=True),)),
)
static(
    "switch the [current] ATK and DEF of {subject} | switch {possessive} [current] ATK and DEF",
    lambda cards: said_of(cards, (SwapStats(SUBJECT),)),
)
static("treat {subject} as a Tuner [monster]", lambda cards: said_of(cards, (Become(SUBJECT, tuner=True),)))
static(
    "negate the effects of {every} while they are {location} (but {possessive} effects can still be activated)",
    lambda cards, place, _: said_of(each_phrase(cards, lambda noun: merge(noun, place)), mark("negated")),
)
static(
    "{plain noun} , and their effects on the field , cannot be activated",
    lambda noun: (
        Decree("both", "cannot activate cards", _spell_or_trap(noun)),
        Decree("both", "cannot activate effects", merge(noun, Cards(places=FIELD))),
    ),
)
static("<have|make> {subject} {predicates}", said_of)
static("make {subject} Level {number}", lambda cards, level: said_of(cards, (SetStat(SUBJECT, ("level",), level),)))


def _yours(cards: Selection) -> Selection:
    return All(merge(cards.cards, Cards(whose="you"))) if isinstance(cards, All) else cards


def _decree(who: Who, rule: PlayerRule, cards: Cards | None) -> Decree:
    if rule == "cannot set":
        cards = merge(cards, Cards((MONSTER,)))
    if cards and Other() in cards.traits and not rule.startswith("cannot activate"):
        return Decree(who, rule, without(cards, Other()), but_itself=True)
    return Decree(who, rule, cards)
