"""Monsters that gain by one another."""

from duelhall.effects.actions import Apply, Select
from duelhall.effects.amounts import Half, StatOf
from duelhall.effects.selections import All, Choose, Targets
from duelhall.effects.statics import Boost, SetStat
from duelhall.effects.terms import Action, Cards, Stat
from duelhall.effects.traits import Among, HasNamesake, Non, OfTheOnlyType
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.nouns import having
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.subjects import said_of
from duelhall.text.parsing.rules import Unclear
from duelhall.text.phrases import Standing, Touched
from duelhall.text.rewriting import joined, merge

holding(
    "if there is {plain noun} with the same name {location} , those monsters {predicates}",
    lambda noun, place, predicate: Standing(
        said_of(All(merge(noun, place, having(HasNamesake(merge(noun, place))))), predicate)
    ),
)
holding(
    "if you have only 1 original Type of {noun} , all {noun} with the same Type {predicates}",
    lambda models, noun, predicate: Standing(said_of(All(merge(noun, having(OfTheOnlyType(models)))), predicate)),
)


@deed.reads("halve the {stat} of 1 monster , and if you do , add that lost {stat} to the other monster")
def _from_one_to_the_other(stat: Stat, same: Stat) -> Action:
    """Of two targets."""
    if stat != same:
        raise Unclear("these are not of one sort")
    both = Cards((Among(Targets(must_still_fit=True, every=True)),), ("monsters",))
    other = All(merge(both, Cards((Non(Among(Touched())),))))
    half = Half(StatOf(stat, Touched()))
    return joined(Select(Choose(both)), "and", Apply((SetStat(Touched(), (stat,), half), Boost(other, (stat,), half))))
