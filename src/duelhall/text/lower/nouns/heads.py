"""The noun. Its head and each of its parts is a `Cards`, and `merge` makes them one."""

from duelhall.effects.declaring import AsDeclared
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Mentions, MonsterCard, Named, Non, OfKind
from duelhall.text.lower.cases import Said
from duelhall.text.lower.meanings import noun
from duelhall.text.lower.nouns.adjectives import any_of, having
from duelhall.text.lower.nouns.places import place_of
from duelhall.text.rewriting import MONSTER, SPELL_OR_TRAP, changed, either, merge, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

IT_MENTIONS = Mentions("")
"""In '"X" or 1 card that mentions it', until the name is filled in."""


def singular(name: str) -> str:
    """The plural of a Token's name is inside its quotes."""
    return name.removesuffix("s") if name.endswith(" Tokens") else name


noun("card", Cards())
noun("monster", having(MONSTER))
noun("monster-card", having(MonsterCard()))
noun("{=spell|trap}", lambda kind: having(OfKind((kind,))))
noun("{=token|tuner}", lambda kind: having(OfKind((kind,)), MONSTER))
noun("tuner(non)", having(Non(OfKind(("tuner",))), MONSTER))
noun("#name", lambda name: having(Named(singular(name))))
noun("copy(of:{noun})", lambda named: named)
noun("card(declared)", having(AsDeclared()))
noun("and(1:spell 2:trap)", having(OfKind(("spell", "trap"))))


@noun.case("{noun}({qualifier+})")
def _qualified(cards: Cards, said: Said, *, phrase: Phrase) -> Cards:
    if said.phrase.role:
        return merge(cards, said.meaning)
    if phrase.members and said.phrase.start < phrase.members[0].start and not _of_one_sort(phrase):
        raise Unclear("the description may or may not go with both")
    return merge(said.meaning, cards)


def _of_one_sort(group: Phrase) -> bool:
    words = {part.word for member in group.members for part in (member.members or (member,))}
    return words <= {"spell", "trap"} or words <= {"#name", "or"}


@noun.case("or|and/or|/(1:{noun} 2:{noun})")
def this_or_that(one: Cards, other: Cards) -> Cards:
    """A place or an exception at the end goes with both."""
    common = Cards()
    if other.places and not one.places:
        common, other = place_of(other), changed(other, places=(), whose="both")
    if (last := other.traits[-1:]) and len(other.traits) > 1 and isinstance(last[0], Non):
        common, other = merge(common, having(*last)), changed(other, traits=other.traits[:-1])
    match one.traits, other.traits:
        case (Named(name),), traits if IT_MENTIONS in traits:
            other = substitute(other, IT_MENTIONS, Mentions(name))
        case (this,), (that,) if not one.places and one.whose == other.whose:
            names = isinstance(this, Named) and isinstance(that, Named | Either)
            if names or (this in SPELL_OR_TRAP and that in SPELL_OR_TRAP):
                return merge(changed(one, traits=(any_of(this, that),)), common)
    return merge(either(one, other), common)
