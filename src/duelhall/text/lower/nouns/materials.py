"""The first line of an Extra Deck monster."""

from duelhall.effects.script import Materials, Part
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Named
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import materials
from duelhall.text.lower.nouns.heads import this_or_that
from duelhall.text.phrases import Counterpart
from duelhall.text.rewriting import changed, contains, merge
from duelhall.text.unclear import Unclear

part = Meaning[Part]("material part", "a material")


@part.case("{noun}(count:#number([{=or-more}]))")
def _so_many(noun: Cards, count: int, or_more: str | None) -> Part:
    if contains(noun, Counterpart):
        raise Unclear("there is no card to compare it with")
    return Part(Cards((Fitting(noun),)) if noun.places else noun, count, bool(or_more))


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
materials("{materials}(including:{noun}([<a, count:1([or-more])>]))", lambda line, noun: changed(line, including=noun))
materials("{material part}(with:{features}(same))", lambda one, alike: Materials("", (one,), alike=alike))
materials(
    "{material part}(with:or(same 1:type 2:attribute))",
    lambda one: Materials("", (one,), alike=("type", "attribute"), any_one=True),
    order=-1,
)
materials(
    "{material part}(with:{features}(different))", lambda one, unlike: Materials("", (one,), different=unlike), order=2
)
materials(
    "{material part}(with:but(1:{features}(same) 2:{features}(different)))",
    lambda one, alike, unlike: Materials("", (one,), alike=alike, different=unlike),
)

materials(
    "{material part}(with:and(1:{features}(different) 2:{features}(different)))",
    lambda one, these, those: Materials("", (one,), different=these + those),
)

part("or(1:{noun}(count:1) 2:{noun}(count:1))", lambda one, other: Part(this_or_that(one, other)))
