"""Which cards: a noun with a number, with "all" or with "a", and several such."""

from functools import reduce

from duelhall.effects.actions import CardAction
from duelhall.effects.amounts import Count
from duelhall.effects.equips import EquippedWith
from duelhall.effects.group_rules import Alike, OneEach
from duelhall.effects.selections import ANY_NUMBER, All, Choose, Extreme, Several, This, Top
from duelhall.effects.terms import FIELD, Action, Amount, Cards, Selection, Stat, Trait
from duelhall.effects.traits import Among, Either, Fitting, InArchetype, Named, Non, Sharing
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.meanings import action, cards, chosen, described
from duelhall.text.lower.nouns.heads import alternatives, this_or_that
from duelhall.text.lower.nouns.places import place_of, says_where
from duelhall.text.phrases import Counterpart, Mention, OnEachSide, OneOrOther, Other, ThisIn, Together
from duelhall.text.pronouns.each_other import rules_apart
from duelhall.text.rewriting import (
    ANYWHERE,
    MONSTER,
    PUBLIC,
    changed,
    contains,
    each_phrase,
    either,
    merge,
    placed,
    without,
)
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

# Any that fits

indefinite = Meaning[Cards]("indefinite", "a kind of card")
""" "A monster", "another monster", "1 of your monsters", "monsters"."""
indefinite("{noun}([<a|any, count:1(or-more), some:1>])", lambda noun: noun)
indefinite("{noun}(another)", lambda noun: merge(Cards((Other(),)), noun))
indefinite("or|and/or(1:{indefinite} 2:{indefinite})", this_or_that, order=1)

described("{definite}", lambda card: card)
described("{indefinite}", All, order=1)

every = Meaning[Selection]("every", "cards")
every("{all of a sort}(all|each [the])", lambda noun, *, phrase: _each_such(noun, phrase))
every("{all of a sort}.plural(any)", All)
every("{noun}(of:opponent(each))", lambda noun: All(merge(noun, Cards(whose="opponent"))))
every("{noun}(all those)", lambda noun: All(merge(noun, Cards((Among(Mention(plural=True)),), ANYWHERE))))
every(
    "{all of a sort}(count|some:as-many [as-possible])",
    lambda noun: changed(choose(noun, (1, ANY_NUMBER)), fullest=True) if contains(noun, Together) else All(noun),
)
every("{noun}(any those)", lambda noun: All(merge(noun, Cards((Among(Mention(plural=True)),), ANYWHERE))))
every("hand(of:{player} [entire] [aside:1(or-more)])", lambda whose: All(Cards((), ("hand",), whose)))


@every.case("{all of a sort}.maybe-plural(any)")
def _any_such(noun: Cards) -> Selection:
    """A player who searches their Deck for "any" takes as many as they like."""
    return Choose(noun, 1, ANY_NUMBER) if (noun.places, noun.whose) == (("deck",), "you") else All(noun)


def _each_such(noun: Cards, phrase: Phrase) -> Selection:
    if noun == Cards() and phrase.says("each"):
        raise Unclear("it is not clear which cards are meant")
    if "spells" in noun.places and phrase.part("except"):
        noun = changed(noun, traits=tuple(map(_as_it_shows, noun.traits)))
    return All(noun)


def _as_it_shows(trait: Trait) -> Trait:
    """A Set card is not among the exceptions."""
    is_excepted = isinstance(trait, Non) and isinstance(trait.trait, InArchetype)
    return Non(Fitting(Cards((trait.trait,)))) if is_excepted and isinstance(trait, Non) else trait


# So many

how_many = Meaning[tuple[Amount, Amount | None]]("how many", "a number")
"""The least and the most."""
how_many("#number([exactly|a-total-of])", lambda count: (count, None))
how_many("#number(up-to)", lambda most: (1, most))
how_many("#number(or-more)", lambda count: (count, ANY_NUMBER))
how_many("#number(to:#number)", lambda least, most: (least, most))
how_many("any-number|a-number", (1, ANY_NUMBER))
how_many("up-to-that-many", (1, Count(Mention(plural=True))))
how_many("that-many|the-same-number", (Count(Mention(plural=True)), None))


@how_many.case("or(1:#number 2:#number)")
def _one_or_the_next(count: int, most: int) -> tuple[int, int]:
    if most != count + 1:
        raise Unclear("the numbers between these two are not allowed")
    return count, most


SAME_SORT = Cards((Sharing("type of card", Counterpart()),))


def choose(noun: Cards, number: tuple[Amount, Amount | None] = (1, None)) -> Choose:
    noun, rules = rules_apart(noun)
    if number != (1, None):  # "With the same Level as 1 monster": they are all like one and the same.
        rules += tuple(Alike(it.feature) for it in noun.traits if isinstance(it, Sharing) and isinstance(it.cards, All))
    if noun.whose == "both" and noun.places and set(noun.places).isdisjoint(PUBLIC) and OnEachSide() not in noun.traits:
        noun = changed(noun, whose="you")
    return Choose(noun, *number, rules=rules)


chosen("{noun}(count|some:{how many} [more|additional])", choose)
chosen("{noun}(a)", choose)
chosen("same-type-of-card(the [aside:{noun}] [{location}])", lambda _, place: Choose(merge(SAME_SORT, place)))
chosen("{noun}(another)", lambda noun: choose(merge(Cards((Other(),)), noun)))
chosen("{noun}(compared:equal(to:{amount}))", lambda noun, count: choose(noun, (count, None)))
cards("they(all some:#number)", lambda _: Mention(plural=True, every=True), order=-1)
chosen("{definite}(some:{how many})", lambda known, number: choose(Cards((Among(known),), ANYWHERE), number), order=1)


@chosen.case("{noun}(up-to:{amount+})")
def _up_to(noun: Cards, most: Said, *, phrase: Phrase) -> Choose:
    if (exception := phrase.part("except")) and exception.start > most.phrase.start:
        raise Unclear("the exception may go with the cards or with their number")
    return choose(noun, (1, most.meaning))


@chosen.case("{chosen}(random|randomly)")
def at_random(choice: Choose) -> Choose:
    if choice.most:
        raise Unclear("the number of random cards must be fixed")
    return changed(choice, random=True)


@chosen.case("or(1:{chosen} 2:{chosen})")
def _one_or_another(one: Choose, other: Choose, *, phrase: Phrase) -> Choose:
    if any(part.says("higher") for part in phrase.members[1].parts):
        raise Unclear("the description may or may not go with both")
    if one != Choose(one.cards) or other != Choose(other.cards):
        raise Unclear("each alternative has a number of its own")
    return choose(this_or_that(one.cards, other.cards))


@chosen.case("or|and/or(1:{noun}(count:{how many}) 2:{noun})", order=1)
def _of_either_sort(one: Cards, number: tuple[Amount, Amount | None], other: Cards, *, phrase: Phrase) -> Choose:
    """The number is that of them all."""
    return choose(alternatives(one, other, phrase=phrase), number)


@chosen.case("{chosen}({qualifier})", order=2)
def _either_such(choice: Choose, more: Cards, *, phrase: Phrase) -> Choose:
    if not phrase.members and not contains(choice, Mention):
        raise Unclear("this does not describe the cards")
    return narrowed(choice, more)


@chosen.case("{chosen}(on:field)", order=3)
def _like_one_on_the_field(choice: Choose) -> Choose:
    """In "from your Deck, with the same name as that monster on the field", the field is that monster's."""
    if not contains(choice, Mention) or not choice.cards.places or not set(choice.cards.places).isdisjoint(FIELD):
        raise Unclear("a card cannot be in both of these places")
    return choice


def narrowed(choice: Choose, more: Cards) -> Choose:
    fewer = choose(merge(choice.cards, more), (choice.count, choice.most))
    return changed(fewer, random=choice.random, rules=choice.rules + fewer.rules)


@cards.case("or(1:{chosen} 2:{chosen})", order=2)
def _so_many_or_so_many(one: Choose, other: Choose) -> Selection:
    there = changed(place_of(other.cards), traits=tuple(filter(says_where, other.cards.traits)))
    return OneOrOther((_also_in(one, there) if other.cards.places else one, other))


cards(
    "or(1:{chosen} 2:{chosen} that:{relative})",
    lambda one, other, such: _so_many_or_so_many(narrowed(one, such), narrowed(other, such)),
    order=3,
)


@cards.case("or(1:{chosen} 2:and(1:{chosen} 2:{chosen}))")
def _either_and_another(one: Choose, other: Choose, last: Choose, *, phrase: Phrase) -> Selection:
    """In "1 X or 1 Y you control and 1 Z", the place shows that the first two go together."""
    if one.cards.places or not other.cards.places:
        raise Unclear("it is not clear which of these are alternatives")
    return Several((_one_or_another(one, other, phrase=phrase), last))


# What a verb works on
fixed_number = Meaning[Amount]("number of cards")
fixed_number("count:#number([exactly])", lambda count: count)
fixed_number("count:that-many|the-same-number", Count(Mention(plural=True)))
fixed_number("compared:equal(to:{amount})", lambda count: count)

cards("{definite}", lambda card: card)
cards("{every}", lambda all_of_them: all_of_them)
cards("#name({location})", lambda name, place: Choose(merge(Cards((Named(name),)), place)))
cards(
    "#name(that:equipped(with:#name))",
    lambda name, worn: Choose(Cards((Named(name), EquippedWith(Cards((Named(worn),)))))),
)
cards(
    "and(1:#name 2:{names} {location})",
    lambda first, others, place: Several(tuple(Choose(merge(Cards((Named(it),)), place)) for it in (first, *others))),
    order=1,
)
cards("card(the top [count:#number] of|from:deck(of:{player}))", lambda count, whose: Top(count or 1, whose))
cards("card(the top count:#number of:deck(of:player(either)))", lambda count: Top(count, "both", either=True))
cards(
    "card(<from:top(of:deck(of:{player})), the top of:deck(of:{player})> {number of cards})",
    lambda whose, count: Top(count, whose),
)
cards("monster.!plural.!maybe-plural(of:you)", Mention(Cards((MONSTER,), whose="you")), order=3)


@cards.case("{chosen}", order=1)
def _of_each_players(choice: Choose) -> Selection:
    if OnEachSide() not in choice.cards.traits:
        return choice
    noun = without(choice.cards, OnEachSide())
    return _bound_together(
        Several(tuple(changed(choice, cards=changed(noun, whose=whose)) for whose in ("you", "opponent")))
    )


def _bound_together(several: Several) -> Selection:
    """A rule that is said of the last of some single cards is said of them all."""
    last = several.parts[-1]
    if not isinstance(last, Choose) or not last.rules or last.count != 1 or last.most:
        return several
    whole = one_each(Several(tuple(changed(it, rules=()) if isinstance(it, Choose) else it for it in several.parts)))
    return changed(whole, rules=whole.rules + last.rules)


tie = Meaning[str]("tie")
tie("aside:{=choice}(of:you|they if:be(object:tied))", lambda word: word)


foremost = Meaning[Extreme]("foremost", "a card")
cards("{foremost}", lambda card: card)


@foremost.case("{noun+}([the] [count:1] with:{extreme} [{tie}])")
def _extreme(noun: Said, end: tuple[Stat, bool, bool], tie: str | None) -> Extreme:
    several = not noun.phrase.marks.isdisjoint(("plural", "maybe-plural"))
    return Extreme(noun.meaning, *end[:2], several and not tie, end[2])


@action.case("{action}({tie})", order=2)
def _one_of_those_tied(done: Action, _: str) -> Action:
    if not isinstance(done, CardAction) or not isinstance(done.cards, Extreme):
        raise Unclear("nothing here can be tied")
    return changed(done, cards=changed(done.cards, every=False))


@cards.case("and([{=both}] 1:{cards} 2:{cards})")
def _several(both: str | None, first: Selection, others: Selection, *, phrase: Phrase) -> Selection:
    singles = all(isinstance(it, Choose) and it == Choose(it.cards) for it in (first, others))
    one_noun = singles and "plural" in phrase.members[1].marks
    if one_noun and not phrase.members[1].part("some") and phrase.members[1].word == "monster":
        raise Unclear("the description may or may not go with both")
    if both and first == This() and isinstance(others, Choose) and others.cards.places in (("hand",), ("deck",)):
        return Several((first, others), every=True)
    if both and first == Mention(target=True) and isinstance(others, This | ThisIn):
        return Several((first, others), every=True)
    if both and first == This() and isinstance(others, Mention) and others.noun and not others.done:
        return Several((first, others), every=True)
    if both and others == This() and isinstance(first, Mention) and not first.plural:
        return Several((first, others), every=True)
    parts = others.parts if isinstance(others, Several) else (others,)
    # In "this card and 1 monster from your GY", the place is that of both.
    if isinstance(last := parts[-1], Choose | All) and last.cards.places:
        where = tuple(trait for trait in last.cards.traits if isinstance(trait, Either) and says_where(trait))
        first = _also_in(first, changed(place_of(last.cards), traits=where))
    elif isinstance(last, ThisIn) and last.where.places == ("grave",):
        # This card goes first, so that it cannot be chosen as one of the others.
        return Several((last, placed(first, ("grave",), "you"), *parts[:-1]))
    return _bound_together(Several((first, *parts)))


names = Meaning[tuple[str, ...]]("names")
names("#name", lambda name: (name,))
names("and(1:#name 2:{names})", lambda first, others: (first, *others))


def _also_in(selection: Selection, place: Cards) -> Selection:
    if selection == This() and not set(place.places) <= set(FIELD):
        return ThisIn(place)
    return each_phrase(
        selection, lambda it: merge(it, place) if not it.places and it.whose in ("both", place.whose) else it
    )


@cards.case("{cards}({qualifier})", order=2)
def _all_such(several: Selection, more: Cards, *, phrase: Phrase) -> Selection:
    """What is said after a list is said of each member."""
    if not isinstance(several, Several) or not phrase.members:
        raise Unclear("this does not describe the cards")
    if contains(more, Together):
        return narrowed(one_each(several), more)
    if more.places:
        *others, last = (_also_in(part, more) for part in several.parts)
        # This card goes first, so that it cannot be chosen as one of the others.
        return changed(several, parts=(last, *others) if isinstance(last, ThisIn) else (*others, last))
    return each_phrase(several, lambda it: it if _is_named(it) else merge(it, more))


def one_each(several: Several) -> Choose:
    """The same cards as one choice, of which a rule can be said."""
    singles = tuple(it.cards for it in several.parts if isinstance(it, Choose) and it == Choose(it.cards))
    if len(singles) < len(several.parts):
        raise Unclear("each of these has a number of its own")
    return Choose(reduce(either, singles), len(singles), rules=(OneEach(singles),))


def _is_named(noun: Cards) -> bool:
    return any(isinstance(trait, Named) for trait in noun.traits)
