"""Two sets of targets, of which the first says how large the second is."""

from duelhall.effects.amounts import Count
from duelhall.effects.selections import ANY_NUMBER, Choose, Several
from duelhall.effects.terms import Cards, Selection
from duelhall.text.lower.meanings import cards
from duelhall.text.lower.nouns.places import place_of
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import merge


@cards.case("and(1:{noun}(count:the-same-number) 2:{noun}.plural)")
def _equal_numbers(one: Cards, other: Cards) -> Selection:
    one = one if one.places else merge(one, place_of(other))
    return Several((Choose(one, 1, ANY_NUMBER), Choose(other, Count(Mention(plural=True)))))
