"""Link Arrows and columns."""

from duelhall.effects.actions import Apply
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.columns import InThisColumn, KeepColumn, Linked
from duelhall.effects.selections import All, PointedTo, This
from duelhall.effects.statics import Until
from duelhall.effects.terms import FIELD, Action, Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import state
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.nouns import adjective, particular
from duelhall.text.grammar.places import where
from duelhall.text.rewriting import joined, merge
from duelhall.text.shorthand import Mark, NegateAsItResolves

adjective("{=co-linked|linked}", lambda word: Cards((Linked(mutually=word == "co-linked"),), ("monsters",)))
state("{=co-linked|linked}", lambda word: Cards((Linked(mutually=word == "co-linked"),)))
particular("it points to", Cards((Among(PointedTo()),), FIELD))
where("in <this card's column|the same column as this card>", Cards((InThisColumn(),), FIELD))


@deed.reads("{duration} all other {plain noun} effects in this column are negated")
def _silence_the_column(until: Until, noun: Cards) -> Action:
    others = All(merge(noun, Cards((InThisColumn(), Non(Among(This()))), FIELD)))
    statics = (BeforeResolving(On("activated", others), NegateAsItResolves()), Mark(others, "negated", ongoing=True))
    return joined(KeepColumn(), "and if you do", Apply(statics, until))
