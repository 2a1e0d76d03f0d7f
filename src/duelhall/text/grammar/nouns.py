"""The noun phrase: adjectives, a head, then qualifiers. Every part is a `Cards`, and `merge` makes them one."""

from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Battler, Each, EquipCards, Equipped, Excavated, PointedTo, This
from duelhall.effects.terms import FIELD, Amount, Cards, Comparison, Selection, Stat, Trait
from duelhall.effects.traits import (
    Among,
    Either,
    Fitting,
    Holding,
    InArchetype,
    MadeFrom,
    Mentions,
    MonsterCard,
    Named,
    Non,
    OfAttribute,
    OfKind,
    OfType,
    Sharing,
    Showing,
    SummonedBy,
    WithStat,
)
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Counterpart, DifferentNames, Mention, Other
from duelhall.text.rewriting import ANYWHERE, MONSTER, either, either_way_up, merge, substitute


def having(*traits: Trait) -> Cards:
    return Cards(traits)


def singular(name: str) -> str:
    """The plural of a Token's name is inside its quotes."""
    return name.removesuffix("s") if name.endswith(" Tokens") else name


def as_trait(cards: Cards) -> Trait:
    return cards.traits[0] if len(cards.traits) == 1 and cards == having(*cards.traits) else Fitting(cards)


def any_of(one: Trait, other: Trait) -> Trait:
    match one, other:
        case OfKind(these), OfKind(those):
            return OfKind(these + those)
        case OfType(these), OfType(those):
            return OfType(these + those)
        case OfAttribute(these), OfAttribute(those):
            return OfAttribute(these + those)
    return Either((one, *(other.traits if isinstance(other, Either) else (other,))))


# Before the head

quality = Rule[Trait]("quality", "a description")
quality("{attribute} [Attribute]", lambda attribute: OfAttribute((attribute,)))
quality("{type}", lambda monster_type: OfType((monster_type,)))
quality("{name}", InArchetype)
quality(
    "{=normal|effect|ritual|fusion|synchro|xyz|pendulum|link|tuner|flip|spirit|union|gemini|toon"
    "|quick-play|continuous|equip|field|counter}",
    lambda kind: OfKind((kind,)),
)

qualities = Rule[Trait]("qualities", "a description")
qualities("{quality}", lambda one: one)


@qualities.reads("{quality} [-] <{or}|[,] and> {qualities}")
def _list_of_qualities(one: Trait, _: None, others: Trait) -> Trait:
    # Otherwise "LIGHT Fairy or DARK Fiend" would be a LIGHT Fiend that is a Fairy or DARK.
    if type(one) is not type(others.traits[0] if isinstance(others, Either) else others):
        raise Unclear("these descriptions are not of one sort")
    return any_of(one, others)


numbers = Rule[tuple[int, ...]]("numbers", "a number")
numbers("{number} {or} {number}", lambda one, _, other: (one, other))
numbers("{number} , {numbers}", lambda one, others: (one, *others))

adjective = Rule[Cards]("adjective", "a description")
adjective("{qualities}", having)
adjective("non [-] {quality}", lambda trait: having(Non(trait)))
adjective("non - Token", having(Non(OfKind(("token",)))))
adjective("Flip Effect", having(OfKind(("flip",))))
adjective("face-up", having(Showing("face-up")))
adjective("face-down | Set", having(Showing("face-down")))
adjective("Attack Position", having(Showing("attack")))
adjective("Defense Position", having(Showing("defense")))
adjective("{=level|rank} {bound}", lambda stat, bound: having(WithStat(stat, *bound)))
adjective("Link - {bound}", lambda bound: having(WithStat("link rating", *bound)))
adjective("{=level|rank} {numbers}", lambda stat, ns: having(Either(tuple(WithStat(stat, "==", n) for n in ns))))
adjective("{ways} Summoned", lambda ways: having(SummonedBy(ways)))
adjective("attacking", having(Among(Battler("attacker"))))
adjective("other", having(Other()))
adjective("excavated", Cards((Among(Excavated()),), ("deck",)))
adjective("Level/Rank {bound}", lambda bound: having(Either((WithStat("level", *bound), WithStat("rank", *bound)))))
adjective(
    "Level/Rank/Link {bound}",
    lambda bound: having(
        Either((WithStat("level", *bound), WithStat("rank", *bound), WithStat("link rating", *bound)))
    ),
)
adjective("Normal Summoned/Set", having(SummonedBy(("normal",))))
adjective("[currently] banished | removed from play", Cards(places=("banished",)))

adjectives = Rule[Cards]("adjectives", "a description")
adjectives("{adjective} [{adjectives}]", merge)

head = Rule[Cards]("head", "a kind of card")
head("monster", having(MONSTER))
head("Monster Card", having(MonsterCard()))
head("card", Cards())
head("{=spell|trap} [card]", lambda kind: having(OfKind((kind,))))
head("Spell [Card] </|or|and|and/or> Trap [Card]", having(OfKind(("spell", "trap"))))
head("[Monster] Token", having(OfKind(("token",)), MONSTER))
head("Tuner", having(OfKind(("tuner",)), MONSTER))
head("non - Tuner", having(Non(OfKind(("tuner",))), MONSTER))

names = Rule[Trait]("names", "a name in quotes")
names("{name}", lambda name: Named(singular(name)))
names("{list of names}", lambda names: names)

list_of_names = Rule[Trait]("list of names", "a name in quotes")
"""It must end in "or", since with "and" all of them are meant."""
list_of_names("{name} [,] <or|and/or> {names}", lambda name, others: any_of(Named(name), others))
list_of_names("{name} , {list of names}", lambda name, others: any_of(Named(name), others))
head("{names}", having)
head("<copy|copies> of {names}", having)
head("Equip Card", having(OfKind(("equip",))))

# After the head

measure = Rule[Cards]("measure", "a stat", "1500 or less ATK")
"""What follows "with" or "that has"."""


def _with_stat(original: str | None, stat: Stat, comparison: Comparison, amount: Amount) -> Cards:
    return having(WithStat(stat, comparison, amount, original=bool(original)))


def _than(original: str | None, stat: Stat, comparison: Comparison, card: Selection) -> Cards:
    return _with_stat(original, stat, comparison, StatOf(stat, card, original=bool(original)))


measure("{bound} [{=original}] {stat}", lambda bound, original, stat: _with_stat(original, stat, *bound))
measure("[a] [{=original}] {stat} [of] {bound}", lambda original, stat, bound: _with_stat(original, stat, *bound))
measure("[a] [{=original}] {stat} {compared} {amount}", _with_stat)
measure("[a] [{=original}] {stat} {compared} <that of {definite}|{possessive}>", _than)
measure("[a] {more or less} [{=original}] {stat} than {brief}", lambda how, o, stat, card: _than(o, stat, how, card))
measure(
    "{bound} [{=original}] ATK <and|/> DEF",
    lambda bound, original: merge(_with_stat(original, "atk", *bound), _with_stat(original, "def", *bound)),
)
measure(
    "{bound} [{=original}] ATK <or|and/or> DEF",
    lambda bound, o: having(Either(_with_stat(o, "atk", *bound).traits + _with_stat(o, "def", *bound).traits)),
)
measure("[a] {more or less} [{=original}] {stat}", lambda how, o, stat: _than(o, stat, how, Counterpart()))
measure("{bound} ATK <and|/> {bound} DEF", lambda atk, df: having(WithStat("atk", *atk), WithStat("def", *df)))
measure("a Level", having(WithStat("level", ">=", 1)))
measure("a {counter} [on it]", lambda counter: having(Holding(counter)))
measure("[a] material [attached]", having(Holding(None)))
measure("no material [attached]", having(Non(Holding(None))))
measure(
    "{likeness} [[,] <but|and> [with] {likeness}] [<as|from|than> {yardstick}]", lambda *said: _compared_with(*said)
)
measure("<that|its> name | {possessive} name", lambda card: having(Sharing("name", card or Mention())))


measure(
    "the same Level as {quantity} [[,] but [with] {likeness}]",
    lambda level, other: merge(having(WithStat("level", "==", level)), other),
)


def _compared_with(one: Cards, other: Cards | None, card: Selection | None) -> Cards:
    return substitute(merge(one, other), Counterpart(), card or Counterpart())


likeness = Rule[Cards]("likeness", "a comparison")
likeness("the same {features}", lambda features: having(*(Sharing(it, Counterpart()) for it in features)))
likeness(
    "the same {feature} <or|and/or> {feature}",
    lambda *features: having(Either(tuple(Sharing(it, Counterpart()) for it in features))),
)
likeness("the same {=atk|def}", lambda stat: _than(None, stat, "==", Counterpart()))
likeness("[a] {more or less} {stat}", lambda how, stat: _than(None, stat, how, Counterpart()))
likeness("a different {features}", lambda features: having(*(Non(Sharing(it, Counterpart())) for it in features)))

type_of_card = Rule[None]("type of card")
type_of_card("<[card] type|type of card> (Monster , Spell , or Trap) | card type | type of card", None)

yardstick = Rule[Selection]("yardstick", "a card")
yardstick("{brief}", lambda card: card)
yardstick("that {done} {head} in the GY", lambda done, noun: Mention(noun, done=done))


@yardstick.reads("<a|any|the|1 of the> {plain noun} {location}")
def _any_of_those(noun: Cards, place: Cards) -> Selection:
    hidden = not set(place.places).isdisjoint(("monsters", "spells", "banished"))
    return All(merge(noun, place, having(Showing("face-up")) if hidden else None))


features = Rule[tuple[str, ...]]("features", example="Type")
features("{feature} [<[,] and|,> {features}]", lambda one, others: (one, *(others or ())))

feature = Rule[str]("feature")
feature("[card] name", "name")
feature("{=type|attribute|level}", lambda word: word)

known_card = Rule[Selection]("known card")
known_card("the attacking monster", Battler("attacker"))
known_card("the equipped monster", Equipped())
known_card("<that|the> <target|targeted monster>", Mention(target=True))

exception = Rule[Trait]("exception", "a card")
exception("this <card|one>", Non(Among(This())))
exception("itself", Non(Among(Mention())))
exception("[a] {plain noun} [{location}|{particular}]", lambda noun, qualifier: Non(as_trait(merge(noun, qualifier))))
exception("the {done} {head}", lambda done, noun: Non(Among(Mention(noun, done=done))))
exception("{known card}", lambda card: Non(Among(card)))
exception("{name} and {name}", lambda one, other: Non(Either((Named(one), Named(other)))))

qualifier = Rule[Cards]("qualifier", "a qualifier", "you control")
qualifier("{location} | {particular}", lambda cards: cards)
qualifier(", [directly] from {areas}", lambda place: place)
qualifier("in [face-up] Attack Position", Cards((Showing("attack"),), ("monsters",)))
qualifier("in Defense Position", Cards((Showing("defense"),), ("monsters",)))
qualifier("in face-up Defense Position", Cards((Showing("face-up"), Showing("defense")), ("monsters",)))
qualifier("(min [.] 1)", Cards())
qualifier("among them", Cards((Among(Mention(plural=True)),), ANYWHERE))
qualifier("<you|they> just drew", Cards((Among(Mention(plural=True, done="drawn")),), ("hand",)))


def _still_a_monster(noun: Cards) -> Cards:
    if any(isinstance(it, OfKind) and {"equip", "spell", "trap"} & set(it.kinds) for it in noun.traits):
        raise Unclear("a monster that has become a Spell or Trap is a “Monster Card”")
    return noun


particular = Rule[Cards]("particular", "a qualifier", "with 1500 or less ATK")
"""A qualifier other than a place. It may also wait until the end of the clause."""
particular("<with|that has> {measure}", lambda cards: cards)
particular("whose [{=original}] {stat} is {bound}", lambda original, stat, bound: _with_stat(original, stat, *bound))
particular("whose [{=original}] {stat} is {compared} {amount}", _with_stat)
particular("whose [{=original}] {stat} is {compared} <that of {definite}|{possessive}>", _than)
particular("whose ATK equals its own DEF", having(WithStat("atk", "==", StatOf("def", Each()))))
particular("whose [{=original}] {stat} equals {amount}", lambda o, stat, amount: _with_stat(o, stat, "==", amount))
particular("({qualities})", having)
particular("without a Level", having(Non(WithStat("level", ">=", 1))))
particular("that is {name} or mentions it", lambda name: having(Either((Named(name), Mentions(name)))))
particular(
    "[,] whose [current] ATK is {compared} its original ATK",
    lambda how: having(WithStat("atk", how, StatOf("atk", Each(), original=True))),
)
particular("with different names [from each other]", having(DifferentNames()))
particular("[that is] equipped to {definite}", lambda monster: Cards((Among(EquipCards(monster)),), ("spells",)))
particular("that <mentions {name}|[specifically] lists [the card] {name} in its text>", lambda n: having(Mentions(n)))
particular("that <lists|mentions> {name} as [a] [{way}] Material [Monster]", lambda name, _: having(MadeFrom(name)))
particular("of the same {type of card} as {yardstick}", lambda _, card: having(Sharing("type of card", card)))
particular(
    "that has {measure} [,] or is face-down", lambda cards: having(Either((Fitting(cards), Showing("face-down"))))
)
particular("that was {ways} Summoned", lambda ways: having(SummonedBy(ways)))
particular(
    "[that was] Special Summoned from the Extra Deck | , that was Special Summoned from the Extra Deck [,]",
    having(SummonedBy(("special",), from_extra_deck=True)),
)
particular("that is <a {plain noun}|{adjectives}>", lambda noun: _still_a_monster(noun))
particular("that is not a {plain noun}", lambda noun: having(Non(as_trait(noun))))
particular("[that] this card points to", Cards((Among(PointedTo()),), FIELD))
particular("[,] <except [for]|other than> {exception} | (<except|other than> {exception})", having)
particular(", except {exception} ,", having)

qualifiers = Rule[Cards]("qualifiers", "a qualifier", "you control")
qualifiers("{qualifier} [{qualifiers}]", merge)

# The whole

plain_noun = Rule[Cards]("plain noun", "a kind of card")
plain_noun("[{adjectives}] {head}", merge)

plain_noun("face-up or face-down [{adjectives}] {head}", lambda *parts: either_way_up(merge(*parts)))
plain_noun(
    "face-down and non - {quality} monsters",
    lambda trait: having(Either((Showing("face-down"), Non(trait))), MONSTER),
)

alternatives = Rule[Cards]("alternatives", "a kind of card")
alternatives("{plain noun}", lambda noun: noun)
alternatives(
    "{attribute} <or|and/or> {type} {head}",
    lambda a, t, head: merge(having(Either((OfAttribute((a,)), OfType((t,))))), head),
)
alternatives(
    "{type} <or|and/or> {attribute} {head}",
    lambda t, a, head: merge(having(Either((OfType((t,)), OfAttribute((a,))))), head),
)


@alternatives.reads("{plain noun} [,] <or [{=1|a}]|and/or> {alternatives}")
def _this_or_that(one: Cards, article: str | None, other: Cards) -> Cards:
    def sorts(cards: Cards) -> set[type[Trait]]:
        return {type(trait) for trait in cards.traits} - {OfKind, Named, InArchetype}

    described = len(one.traits) > 1 and len(other.traits) == 1 and isinstance(other.traits[0], OfKind)
    if not article and (described or sorts(one) - sorts(other) - {OfType, OfAttribute}):
        raise Unclear("the description may or may not go with both")
    return either(one, other)


noun = Rule[Cards]("noun", "a kind of card", "monster")


@noun.reads("{plain noun} [,] or <1|a> {plain noun} {particular} [[,] {qualifiers}]")
def _this_or_such_a_one(one: Cards, other: Cards, particular: Cards, rest: Cards | None) -> Cards:
    if any(isinstance(trait, Non) for trait in particular.traits):
        raise Unclear("an exception goes with both")
    return merge(either(one, merge(other, particular)), rest)


noun(
    "{name} [,] or <1|a> {plain noun} that mentions it [[,] {qualifiers}]",
    lambda name, other, rest: merge(either(having(Named(name)), merge(other, having(Mentions(name)))), rest),
)
noun("{alternatives} [{qualifiers}]", merge)
