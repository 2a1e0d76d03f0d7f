"""What a card cannot do, and what cannot be done to it."""

from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards, Place, Selection, SummonWay
from duelhall.effects.traits import Non, OfKind, OwnedBy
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
)
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.rewriting import PUBLIC, changed, each_phrase, merge
from duelhall.text.shorthand import MATERIAL_BARS, Mark

_ALL_BUT_THE_GRAVE: tuple[Place, ...] = ("hand", "deck", "extra", "monsters", "spells", "materials")
_NEGATED_FROM_NOW_ON: Statics = (Mark(SUBJECT, "negated", ongoing=True),)


barred = Rule[Statics]("barred", "something that a card cannot do")
barred("attack", mark("cannot attack"))
barred("declare [an] attack", NO_DECLARING)
barred("attack [your opponent ['s LP]] directly", mark("cannot attack directly"))
barred("change <its|their> battle position", mark("cannot change position"))
barred("activate <its|their> effects", mark("cannot activate"))
barred("be {spared}", lambda marks: marks)

spared = Rule[Statics]("spared", "something that cannot be done to a card")
spared(
    "destroyed <by|in|as a result of> battle [with {indefinite}]",
    lambda foe: mark("cannot be destroyed by battle", against=foe),
)
spared("destroyed by {effects}", lambda source: mark("cannot be destroyed by effects", against=by_cards(source)))
spared(
    "destroyed by battle or [by] {effects}",
    lambda source: (
        mark("cannot be destroyed by battle") + mark("cannot be destroyed by effects", against=by_cards(source))
    ),
)
spared("destroyed", mark("cannot be destroyed by battle", "cannot be destroyed by effects"))
spared(
    "destroyed by {effects} that do not target it",
    lambda source: mark("cannot be destroyed untargeted", against=by_cards(source)),
)
spared("banished", mark("cannot be banished"))
spared("targeted by {effects}", lambda source: mark("cannot be targeted", against=by_cards(source)))
spared(
    "targeted [by] [,] or destroyed <by [,]|, by> {effects}",
    lambda source: mark("cannot be targeted", "cannot be destroyed by effects", against=by_cards(source)),
)
spared(
    "destroyed by battle [,] except [by battle] with [a] {noun}",
    lambda foe: mark("cannot be destroyed by battle", against=Cards((Non(as_trait(foe)),))),
)
spared("targeted for [an] attack | attacked | selected as an attack target", mark("cannot be attacked"))
spared("Tributed", mark("cannot be tributed"))
spared("Tributed by card effects", mark("cannot be tributed by effects"))
spared(
    "Tributed , except for the Tribute Summon of a {noun}",
    lambda monster: (
        mark("can be tributed only for a summon")
        + mark("cannot be tributed for a summon", against=Cards((Non(as_trait(monster)),)))
    ),
)
spared("Tributed for a Tribute Summon", mark("cannot be tributed for a summon"))
spared("used as [a] {ways} Material [Monster] | used as material for a {ways} Summon", lambda ways: _no_material(ways))
spared(
    "used as [a] {way} Material [Monster] [for a {way} Summon] , except for the {way} Summon of a {noun}",
    lambda way, _, __, monster: _no_material((way,), Cards((Non(as_trait(monster)),))),
)

spared(
    "used as [a] [{way}] material for the {way} Summon of a {noun}",
    lambda _, way, monster: _no_material((way,), monster),
)
spared(
    "used as material for a {way} Summon [,] except for the {way} Summon of a {noun}",
    lambda way, _, monster: _no_material((way,), Cards((Non(as_trait(monster)),))),
)


def _no_material(ways: tuple[SummonWay, ...], monster: Cards | None = None) -> Statics:
    if not set(ways) <= set(MATERIAL_BARS):
        raise Unclear("this Summon has no materials")
    return mark(*(MATERIAL_BARS[way] for way in ways), against=monster)


bars = Rule[Statics]("bars", "something that a card cannot do")
bars("{barred} [<[,] <or|nor>|,> {bars}]", lambda these, those: these + (those or ()))
bars("be {spared} [,] or {spared}", lambda these, those: these + those)


activated = Rule[Cards]("activated effects", "“activated effects”")
activated("the activated effects of {owned} | {owned} 's activated effects", lambda noun: noun)
activated("[{whose}] activated [{plain noun}] effects", lambda whose, noun: merge(noun, Cards(whose=whose or "both")))

predicate("cannot {bars}", lambda marks: marks)
predicate("is not destroyed <by|as a result of> battle", mark("cannot be destroyed by battle"))
# No card is ever unaffected by its own effects.
predicate(
    "is <unaffected|not affected> by [all|any] {effects} [, except its own]",
    lambda source: mark("unaffected", against=by_cards(source)),
)
predicate(
    "is unaffected by {activated effects}",
    lambda source: mark("unaffected by activated effects", against=by_cards(source)),
)
predicate(
    "is unaffected by [any] {=spell|trap} Cards", lambda kind: mark("unaffected", against=Cards((OfKind((kind,)),)))
)
predicate("has <its|their> effects negated", mark("negated"))
predicate(
    "can be treated as 2 Tributes for the Tribute Summon of a {noun}",
    lambda monster: mark("counts as two tributes", against=monster),
)


static(
    "{possessive} effects [(if any)] is negated | the effects of {subject} is negated",
    lambda cards: said_of(cards, mark("negated")),
)
static("{possessive} effects cannot be activated", lambda cards: said_of(cards, mark("cannot activate")))
static("{possessive} battle position cannot be changed", lambda cards: said_of(cards, mark("cannot change position")))
static("control of {subject} cannot switch", lambda cards: said_of(cards, mark("cannot change control")))
static(
    "{forbidden} target {subject} with {effects}",
    lambda who, cards, source: said_of(
        cards, mark("cannot be targeted", against=by_cards(merge(source, Cards(whose=who))))
    ),
)
static(
    "{forbidden} target {owned} (anywhere) with {effects}",
    lambda who, noun, source: said_of(
        All(merge(noun, Cards(places=PUBLIC))),
        mark("cannot be targeted", against=by_cards(merge(source, Cards(whose=who)))),
    ),
)
static(
    "{forbidden} change the battle positions of {owned}",
    lambda who, noun: said_of(All(merge(noun, Cards(whose=who))), mark("cannot change position")),
)
static("neither player can Tribute cards", (Mark(All(Cards(places=("hand", *FIELD))), "cannot be tributed"),))
static(
    "if {definite} would leave the field , banish it instead",
    lambda card: (Mark(card, "banished on leaving the field"),),
)
static(
    "any {noun} sent to <the|{whose}> GY is <banished|removed from play> instead",
    lambda noun, whose: (
        Mark(
            All(merge(noun, Cards((OwnedBy(whose),) if whose else (), _ALL_BUT_THE_GRAVE))),
            "banished instead of the grave",
        ),
    ),
)
static(
    "if you Tribute a monster , you must Tribute {definite} , as if you controlled it",
    lambda card: (Mark(card, "must be tributed"),),
)
static(
    "negate {possessive} effects [(if any)] | negate the effects of {subject}",
    lambda cards: said_of(cards, mark("negated")),
)
static(
    "negate all [{whose}] {plain noun} effects on the field",
    lambda whose, noun: said_of(All(merge(noun, Cards(whose=whose or "both"))), _NEGATED_FROM_NOW_ON),
)
static("all effects of {owned} is negated", lambda noun: said_of(All(noun), _NEGATED_FROM_NOW_ON))
static(
    "negate the effects of {every} while they are {location} (but {possessive} effects can still be activated)",
    lambda cards, place, _: said_of(each_phrase(cards, lambda noun: merge(noun, place)), mark("negated")),
)

often = Rule[int]("often")
often("once per turn", 1)
often("twice per turn", 2)


@static.reads("{often} , {subject} cannot be {spared}")
def so_often(times: int, cards: Selection, marks: Statics) -> Statics:
    if not all(isinstance(it, Mark) and it.rule.startswith("cannot be destroyed") for it in marks):
        raise Unclear("only escapes from destruction can be counted")
    return said_of(cards, tuple(changed(it, times=times) for it in marks))


static(
    "the first time <{described}|{every}> would be {spared} each turn , it is not destroyed",
    lambda cards, marks: so_often(1, cards, marks),
)

static("{definite} cannot be activated", lambda card: said_of(card, mark("cannot activate")))
static(
    "each turn , the first {noun} that would be {spared} [,] is not destroyed",
    lambda noun, marks: tuple(changed(it, shared=True) for it in so_often(1, All(noun), marks)),
)
