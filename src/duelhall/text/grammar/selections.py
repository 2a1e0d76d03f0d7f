"""Which cards: a noun phrase with a number, or a word that points at cards already known."""

import re

from duelhall.effects.amounts import Count
from duelhall.effects.selections import (
    ANY_NUMBER,
    All,
    Battler,
    Choose,
    EquipCards,
    Equipped,
    Excavated,
    Extreme,
    Foe,
    Several,
    This,
    Top,
)
from duelhall.effects.terms import FIELD, Cards, Selection, Stat, Trait, Who
from duelhall.effects.traits import Among, Holding, Named, OfKind, Sharing, Showing, SummonedBy
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Counterpart, DifferentNames, Mention, OnEachSide, Other, TheAbove, ThisIn
from duelhall.text.rewriting import ANYWHERE, MONSTER, PUBLIC, changed, each_phrase, either, merge, placed, without

# Cards already known

this_card = Rule[Selection]("this card")


own_state = Rule[Cards]("own state")
own_state("banished", Cards(places=("banished",)))
own_state("Set | face-down", Cards((Showing("face-down"),), FIELD))
own_state("face-down Defense Position", Cards((Showing("face-down"),), ("monsters",)))
own_state("[face-up] Attack Position", Cards((Showing("attack"),), ("monsters",)))
own_state("[face-up] Defense Position", Cards((Showing("defense"),), ("monsters",)))
own_state("[face-up] {ways} Summoned", lambda ways: Cards((SummonedBy(ways),), FIELD))
own_state("Normal Summoned/Set", Cards((SummonedBy(("normal",)),), FIELD))
own_state("attacking", Cards((Among(Battler("attacker")),), ("monsters",)))

own_place = Rule[Cards]("own place", "a place", "in your GY")
own_place("{location}", lambda place: place)
own_place("in <your|its owner's> possession", Cards(whose="you"))
own_place("in its owner's control", Cards((), FIELD, "you"))
own_place("in its owner's {zone}", lambda zone: changed(zone, whose="you"))
own_place("with [a] material", Cards((Holding(None),), ("monsters",)))


@this_card.reads("this [{own state}] <card|monster> [{own place}]")
def _this(state: Cards | None, place: Cards | None) -> Selection:
    return ThisIn(merge(state, place)) if state or place else This()


this_card("this face-up card in its owner's control", ThisIn(Cards((), FIELD, "you")))
this_card(
    "this face-up <card|monster> [{own place}]",
    lambda place: ThisIn(merge(Cards((Showing("face-up"),), () if place and place.places else FIELD), place)),
)
this_card("this equipped card | this card equipped to a monster", ThisIn(Cards((OfKind(("equip",)),), ("spells",))))

done = Rule[str]("done")
done("{=destroyed|tributed|discarded|banished|sent|revealed|returned|added|shuffled|summoned}", lambda word: word)
done("{way} Summoned", lambda _: "summoned")
done("removed [from play]", "banished")
done("sent to the GY", "sent")
done("shuffled into the Deck", "shuffled")
done("returned to the <hand|Deck>", "returned")
done("drawn | drew", "drawn")
done("detached", "detached")

definite = Rule[Selection]("definite", "a card")
definite("{this card}", lambda card: card)
definite("it", Mention())
definite("them | they", Mention(plural=True))
definite("both [of them] | all <2|3|4|5|of them>", Mention(plural=True, every=True))
definite("both [those] targets", Mention(plural=True, target=True, every=True))
definite("the <rest|remaining cards|other [cards]> | the excavated cards", Excavated())
definite("<that|the> target | <the|that> <targeted|selected|chosen> <monster|card>", Mention(target=True))
definite("the other <target|card|monster>", Mention(Cards((Other(),)), target=True))
definite("those targets | <the|those> <selected|targeted> <cards|monsters>", Mention(plural=True, target=True))
definite("the first target", Mention(target=True, index=0))
definite("the selected {plain noun} | the {plain noun} you targeted [with this card]", lambda _: Mention(target=True))
definite("the <second|additional> target", Mention(target=True, index=1))
definite("<the|that> equipped monster | <the|a> monster equipped with this card", Equipped())
definite("<the|that> attacking monster", Battler("attacker"))
definite("the attack target | the attacked monster", Battler("target"))
definite("your battling monster", Battler("yours"))
definite("<your|the|that> opponent's battling monster", Battler("opponent's"))
definite("<the|that> [opponent's] monster <{definite} is battling|battling {definite}|{definite} battled>", Foe)
definite("the monster that destroyed <it|this card>", Mention(Cards((MONSTER,)), done="destroying"))
definite("<the|that|those> {done} {plain noun}", lambda done, noun: Mention(noun, done=done))
definite(
    "that {done} {head} in {whose} GY",
    lambda done, noun, whose: Mention(merge(noun, Cards((), ("grave",), whose)), done=done),
)
definite(
    "<the|that|those> {head} [that was|you] {done} [to activate this <effect|card>|by this effect|this way]",
    lambda n, done: Mention(n, done=done),
)
definite("<that|the> opponent's {head}", lambda noun: Mention(changed(noun, whose="opponent")))
definite("the {head}", Mention)
definite("that {noun+words}", lambda said: Mention(_known(said)))
definite("<these|this> Tokens", Mention(plural=True, done="summoned"))
definite("this Equip Card", ThisIn(Cards(places=("spells",))))
definite("the above <cards|monsters> {location}", TheAbove)
definite("<those [2]|both> {noun+words}", lambda said: Mention(_known(said), plural=True))


def _known(said: Said) -> Cards:
    noun: Cards = said.meaning
    if re.search(r"\bin [\w -]*Position", said.words):
        raise Unclear("the position is the one that the card is put in")
    return noun


brief = Rule[Selection]("brief", "a card")
"""Within another noun phrase, where a place that follows belongs to the outer one."""


@brief.reads("{definite}")
def _placeless(card: Selection) -> Selection:
    said = card.noun if isinstance(card, Mention) else card.where if isinstance(card, ThisIn) else None
    if said and said.places:
        raise Unclear("the place may go with either card")
    return card


brief("this face-up card", This())
brief("that {done}", lambda done: Mention(done=done))

possessive = Rule[Selection]("possessive", "a card")
possessive("its [own]", Mention())
possessive("their [own]", Mention(plural=True))
possessive("{definite} 's", lambda card: card)

# Cards described

owned = Rule[Cards]("owned", "a kind of card")
"""A noun phrase that may begin by saying whose the cards are."""
owned("{noun}", lambda noun: noun)
owned("{whose} {noun}", lambda whose, noun: merge(Cards(whose=whose), noun))
owned("opponent's {plain noun}", lambda noun: changed(noun, whose="opponent"))

indefinite = Rule[Cards]("indefinite", "a kind of card")
indefinite("<a|any|1 or more> {noun}", lambda noun: noun)
indefinite("another {noun}", lambda noun: merge(Cards((Other(),)), noun))
indefinite("[1 of] {whose} {noun}", lambda whose, noun: merge(Cards(whose=whose), noun))

described = Rule[Selection]("described", "a card", "this card")
"""The subject or object of an event."""
described("{definite}", lambda card: card)
described("{indefinite}", All)
described("{names} [{location}]", lambda name, location: All(merge(Cards((name,)), location)))

every = Rule[Selection]("every", "cards")
every("<all [of] [the]|each|every> {owned}", All)
every("as many {noun} as possible [{location}]", lambda noun, location: All(merge(noun, location)))
every("all [of] those {plain noun}", lambda noun: All(merge(noun, Cards((Among(Mention(plural=True)),), ANYWHERE))))
every("{whose} [entire|whole] hand [(min [.] 1)]", lambda whose: All(Cards((), ("hand",), whose)))
every("all [Equip] cards equipped to {definite}", EquipCards)

# Cards chosen

how_many = Rule[tuple[int, int | None]]("how many", "a number")
how_many("[exactly] {number}", lambda count: (count, None))
how_many("a", (1, None))
how_many("up to {number}", lambda most: (1, most))
how_many("{number} to {number}", lambda count, most: (count, most))
how_many("{number} or more", lambda count: (count, ANY_NUMBER))
how_many("any number of", (1, ANY_NUMBER))


@how_many.reads("{number} or {number}")
def _one_or_the_next(count: int, most: int) -> tuple[int, int]:
    if most != count + 1:
        raise Unclear("the numbers between these two are not allowed")
    return count, most


def choose(number: tuple[int, int | None], cards: Cards, random: str | None = None) -> Choose:
    if random and number[1]:
        raise Unclear("the number of random cards must be fixed")
    traits = tuple(trait for trait in cards.traits if trait != DifferentNames())
    if cards.whose == "both" and cards.places and set(cards.places).isdisjoint(PUBLIC) and OnEachSide() not in traits:
        cards = changed(cards, whose="you")
    return Choose(changed(cards, traits=traits), *number, random=bool(random), different_names=traits != cards.traits)


chosen = Rule[Choose]("chosen", "a number of cards", "1 monster on the field")


@chosen.reads("{how many} [{=random}] {noun+words}")
def _so_many(number: tuple[int, int | None], random: str | None, noun: Said) -> Choose:
    if number != (1, None) and " or 1 " in noun.words:
        raise Unclear("each alternative has a number of its own")
    return choose(number, noun.meaning, random)


chosen("the same {type of card}", lambda _: Choose(Cards((Sharing("type of card", Counterpart()),))))
chosen(
    "{how many} {noun} <at random|randomly> [{location}]",
    lambda number, noun, at: choose(number, merge(noun, at), "random"),
)
chosen("{how many} of {whose} {noun}", lambda number, whose, noun: choose(number, merge(Cards(whose=whose), noun)))
chosen("any number of {whose} {noun}", lambda whose, noun: choose((1, ANY_NUMBER), merge(Cards(whose=whose), noun)))
chosen("a total of {number} {noun}", lambda count, noun: choose((count, None), noun))
chosen(
    "<that many|<the|that> same number of|an equal number of> {noun}",
    lambda noun: changed(choose((1, None), noun), count=Count(Mention(plural=True))),
)
chosen("[any number of] {noun} [,] up to {quantity}", lambda noun, most: changed(choose((1, None), noun), most=most))
chosen(
    "[a number of] {noun} [,] equal to {quantity}", lambda noun, count: changed(choose((1, None), noun), count=count)
)
chosen("another {noun}", lambda noun: Choose(merge(Cards((Other(),)), noun)))
chosen("{how many} of {definite}", lambda number, known: choose(number, Cards((Among(known),), ANYWHERE)))


@chosen.reads("1 of {whose} {plain noun} [,] that is banished or [is] in {whose} GY [{qualifier}]")
def _banished_or_in_grave(whose: Who, noun: Cards, again: Who, qualifier: Cards | None) -> Choose:
    return Choose(merge(noun, Cards((), ("grave", "banished"), whose), Cards(whose=again), qualifier))


chosen(
    "1 of {whose} {plain noun} [,] or [1 of] {whose} {plain noun} [[,] {qualifiers}]",
    lambda whose, one, again, other, rest: Choose(
        merge(either(one, other), Cards(whose=whose), Cards(whose=again), rest)
    ),
)


@chosen.reads("1 {noun} [,] or 1 {noun} [, {location}]")
def _one_or_another(one: Cards, other: Cards, location: Cards | None) -> Choose:
    if not location and not one.places:
        location = Cards((), other.places, other.whose)
    return Choose(either(merge(one, location), merge(other, location)))


def _extreme(noun: Said, end: str, stat: Stat, location: Cards | None, tie: str | None) -> Selection:
    every = tie == "all" or (tie is None and "(s)" in noun.words)
    return Extreme(merge(noun.meaning, location), stat, highest=end == "highest", every=every)


group = Rule[Selection]("group", "cards", "1 monster on the field")


@group.reads("{definite} | {chosen} | {every}")
def _one_of_each_players(cards: Selection) -> Selection:
    if not isinstance(cards, Choose) or OnEachSide() not in cards.cards.traits:
        return cards
    noun = without(cards.cards, OnEachSide())
    return Several(tuple(changed(cards, cards=changed(noun, whose=whose)) for whose in ("you", "opponent")))


group("the top [{number}] cards <of|from> {whose} Deck", lambda count, whose: Top(count or 1, whose))
group("{number} cards from the top of {whose} Deck", Top)
group("[a number of] cards from the top of {whose} Deck [,] equal to {amount}", lambda whose, count: Top(count, whose))
group(
    "<that many|the same number of> cards from the top of {whose} Deck",
    lambda whose: Top(Count(Mention(plural=True)), whose),
)
group("{name} {location}", lambda name, location: Choose(merge(Cards((Named(name),)), location)))
group(
    "<the [1]|1> {noun+words} <that has|with> the {=highest|lowest} {stat} [{location}] [({=your "
    "choice|all} [,] if tied)]",
    _extreme,
)

cards = Rule[Selection]("cards", "cards", "1 monster on the field")
cards("{group}", lambda cards: cards)


@cards.reads("both this card and {chosen}")
def _this_from_where_it_is(others: Choose) -> Selection:
    if others.cards.places != ("hand",):
        raise Unclear("the place is that of both")
    return Several((This(), others), every=True)


@cards.reads("[both] {group} {=and|, and|,} {cards}")
def _several(first: Selection, joint: str, others: Selection) -> Selection:
    if joint == "," and not isinstance(others, Several):
        raise Unclear("a list ends with “and”")
    parts = others.parts if isinstance(others, Several) else (others,)
    # In "this card and 1 monster from your GY", the place is that of both.
    if isinstance(last := parts[-1], Choose | All) and last.cards.places:
        place = Cards((), FIELD if set(last.cards.places) <= set(FIELD) else last.cards.places, last.cards.whose)
        first = each_phrase(
            first, lambda it: merge(it, place) if not it.places and it.whose in ("both", place.whose) else it
        )
        if first == This() and not set(place.places) <= set(FIELD):
            first = ThisIn(place)
    elif isinstance(last, ThisIn) and last.where.places == ("grave",):
        # This card goes first, so that it cannot be chosen as one of the others.
        return Several((last, placed(first, ("grave",), "you"), *parts[:-1]))
    return Several((first, *parts))


@cards.reads("{number} {quality} and {number} {quality} {head} [{qualifiers}]")
def _some_of_each(count: int, one: Trait, more: int, other: Trait, head: Cards, rest: Cards | None) -> Selection:
    return Several((Choose(merge(Cards((one,)), head, rest), count), Choose(merge(Cards((other,)), head, rest), more)))


cards(
    "2 {plain noun} (1 {qualifiers} and 1 {qualifiers})",
    lambda noun, one, other: Several((choose((1, None), merge(noun, one)), choose((1, None), merge(noun, other)))),
)

roster = Rule[tuple[str, ...]]("roster", "a name in quotes")
roster("{name} [,] and {name}", lambda *names: names)
roster("{name} , {roster}", lambda name, others: (name, *others))
cards(
    "1 [each of] {roster} {location}",
    lambda names, place: Several(tuple(choose((1, None), merge(Cards((Named(name),)), place)) for name in names)),
)
