"""A card becomes something else: its name, Type, Attribute or Level."""

from typing import Any

from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import EventCard, This
from duelhall.effects.statics import Become, Resemble, SetStat
from duelhall.effects.terms import Cards, Selection, Static
from duelhall.effects.traits import InArchetype, Named, OfAttribute, OfKind, OfType, WithStat
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, predicate, said_of
from duelhall.text.phrases import Mention, ThatAmount
from duelhall.text.rewriting import MONSTER, each_changed, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

guise = Meaning[Statics]("guise", "what a card becomes")
guise("level(<count:{amount}, compared:equal(to:{amount})>)", lambda level: (SetStat(SUBJECT, ("level",), level),))


@guise.case("{facets}(that)")
def _as_declared(which: tuple[Any, ...]) -> Statics:
    if not set(which) <= {"level", "type", "attribute"}:
        raise Unclear("only a Level, a Type or an Attribute is declared")
    level = SetStat(SUBJECT, ("level",), ThatAmount("result"))
    return tuple(level if it == "level" else Resemble(SUBJECT, it) for it in which)


@guise.case("{noun}([a])")
def _such(noun: Cards) -> Statics:
    match without(noun, MONSTER):
        case Cards((OfType((name,)),), (), "both"):
            return (Become(SUBJECT, monster_type=name),)
        case Cards((OfAttribute((attribute,)),), (), "both"):
            return (Become(SUBJECT, attribute=attribute),)
        case Cards((OfAttribute((attribute,)), OfType((name,))), (), "both"):
            return (Become(SUBJECT, monster_type=name, attribute=attribute),)
        case Cards((InArchetype(name),), (), "both"):
            return (Become(SUBJECT, archetype=name),)
        case Cards((OfKind(("toon" | "spirit" as ability,)),), (), "both"):
            return (Become(SUBJECT, ability=ability),)
        case Cards((WithStat("level", "==", level),), (), "both"):
            return (SetStat(SUBJECT, ("level",), level),)
        case Cards((Named(name),), (), "both"):
            return (Become(SUBJECT, name=name),)
        case Cards((OfKind(("tuner",)),), (), "both"):
            return (Become(SUBJECT, tuner=True),)
    raise Unclear("a card cannot become this")


guise("attribute({guise})", lambda new: new, order=2)
guise("{quality}", lambda trait: _such(Cards((trait,))), order=1)

predicate("become(object:{guise})", lambda new: new)
predicate("treated(as:{guise})", lambda new: new)
statics("treat(object:{subject} as:{guise})", lambda cards, new: said_of(new, cards))
predicate("be(object:level(count:#number))", lambda level: (SetStat(SUBJECT, ("level",), level),))


guise("and(1:{quality} 2:{guise})", lambda trait, others: _such(Cards((trait,))) + others, order=2)


@predicate.case("be(also object:{guise})", "treated(also as:{guise})")
def _besides_its_own(new: Statics) -> Statics:
    if all(getattr(it, "archetype", None) for it in new):
        return new
    if not all(getattr(it, "attribute", None) for it in new):
        raise Unclear("only an Attribute can be had besides a card's own")
    return each_changed(new, also=True)


statics(
    "but(1:become(subject:name(of:card(this)) object:#name(on:field))"
    " 2:treated(subject:name(of:card(this)) still as:card(a #name)))",
    lambda name, archetype: (Become(This(), name=name), Become(This(), archetype=archetype)),
)


@statics.case("{predicate}(subject:{facets}(of:{subject}))")
def _feature_becomes(new: Statics, which: tuple[Any, ...], cards: Selection) -> Statics:
    """ "Its Type becomes Dragon" is "it becomes Dragon"."""
    field = "monster_type" if which == ("type",) else which[0]
    if len(which) > 1 or not all(getattr(it, field, None) or it == Resemble(SUBJECT, which[0]) for it in new):
        raise Unclear("these are not of one sort")
    return said_of(new, cards)


# Like another card

facets = Meaning[tuple[Any, ...]]("facets", "a name, a Type, an Attribute or a stat")
facets("{=name|type|attribute}", lambda word: (word,))
facets("{stat}", lambda stat: (stat,))
facets("{~and}(1:{facets} 2:{facets})", lambda these, those: these + those)


@facets.case("or(1:{facets} 2:{facets})")
def _slashed(these: tuple[Any, ...], those: tuple[Any, ...], *, phrase: Phrase) -> tuple[Any, ...]:
    if " or " in phrase.text and not phrase.text.startswith("that "):  # That one has been declared.
        raise Unclear("it may be a choice")
    return these + those


which_facets = Meaning[tuple[Any, ...] | None]("which facets")
which_facets("{facets}", lambda which: which)
which_facets("one", None)

Model = tuple[tuple[Any, ...] | None, Selection, bool]
model = Meaning[Model]("model", "another card's name, Type or Attribute")
model("{which facets}(of:{cards summed over} [{=original}])", lambda which, card, first: (which, card, bool(first)))
model("{facets}(same as:{definite})", lambda which, card: (which, card, False))
model("equal(to:{model})", lambda same: same)
model("equal(to:{cards summed over})", lambda card: (None, card, False), order=1)
model("equal(to:monster(that face-up summoned(way:tribute)))", (None, EventCard(), False))


@statics.case("become(subject:{facets}(of:{definite}) object:{model})", order=1)
def _likened(which: tuple[Any, ...], card: Selection, like: Model) -> Statics:
    again, other, original = like
    if again not in (None, which):
        raise Unclear("these are not of one sort")
    if len(which) > 1 and card == Mention():
        raise Unclear("it is not clear which card is meant")

    def alike(facet: Any) -> Static:
        if facet not in ("name", "type", "attribute"):
            return SetStat(card, (facet,), StatOf(facet, other, original))
        return Resemble(card, facet, other, original)

    return tuple(map(alike, which))


@guise.case("{model}")
def _like_another(like: Model) -> Statics:
    if like[0] is None:
        raise Unclear("it does not say what is to be alike")
    return _likened(like[0], SUBJECT, like)
