"""The first line of an Extra Deck monster."""

from typing import Any

from duelhall.effects.group_rules import Alike, Unlike
from duelhall.effects.script import Materials, Part
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, Named
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import materials
from duelhall.text.lower.nouns.heads import this_or_that
from duelhall.text.phrases import Counterpart
from duelhall.text.pronouns.each_other import rules_apart, with_each_other
from duelhall.text.rewriting import changed, contains, merge
from duelhall.text.unclear import Unclear

_FEATURES = ("name", "type", "attribute", "level", "rank")

part = Meaning[Part]("material part", "a material")


@part.case("{noun}(count:#number([{=or-more}]))")
def _so_many(noun: Cards, count: int, or_more: str | None) -> Part:
    if contains(noun, Counterpart):
        raise Unclear("there is no card to compare it with")
    return Part(Cards((Fitting(noun),)) if noun.places else noun, count, bool(or_more))


part("{noun}(count:#number(or-more to:#number(max)))", lambda noun, least, most: Part(noun, least, True, most))


@part.case("{noun}", order=1)
def _by_name(noun: Cards) -> Part:
    if not contains(noun, Named):
        raise Unclear("it does not say how many")
    return Part(noun)


@materials.case("{noun}(count:#number aside:{slots})")
def _one_of_each(noun: Cards, count: int, sorts: tuple[Cards, ...]) -> Materials:
    if count != len(sorts):
        raise Unclear("it does not say what the others are")
    return Materials("", tuple(Part(merge(it, noun)) for it in sorts))


materials("{material part}", lambda one: Materials("", (one,)), order=1)
materials("and(1:{material part} 2:{materials})", lambda one, rest: changed(rest, parts=(one, *rest.parts)))
materials("{materials}(including:{such})", lambda line, noun: changed(line, including=noun))


@materials.case("{material part}(with:{measure})", order=2)
def _alike_or_unlike(one: Part, compared: Cards) -> Materials:
    (first, *_), any_one = compared.traits, isinstance(compared.traits[0], Either)
    rest, rules = rules_apart(with_each_other(Cards(first.traits) if isinstance(first, Either) else compared))
    features: list[Any] = [
        tuple(it.feature for it in rules if isinstance(it, sort) and not it.original and it.feature in _FEATURES)
        for sort in (Alike, Unlike)
    ]
    if rest.traits or (any_one and compared.traits[1:]) or sum(map(len, features)) < len(rules):
        raise Unclear("materials cannot be compared so")
    return Materials("", (one,), alike=features[0], different=features[1], any_one=any_one)


part("or(1:{noun}(count:1) 2:{noun}(count:1))", lambda one, other: Part(this_or_that(one, other)))
