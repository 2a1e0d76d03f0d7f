"""A card becomes something else: its name, Type, Attribute or Level."""

from typing import Any

from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import EventCard, This
from duelhall.effects.statics import Become, Resemble, SetStat
from duelhall.effects.terms import Cards, Selection, Static
from duelhall.effects.traits import InArchetype, OfAttribute, OfKind, OfType
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, predicate, said_of
from duelhall.text.phrases import Mention, ThatAmount
from duelhall.text.rewriting import MONSTER, changed, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

guise = Meaning[Statics]("guise", "what a card becomes")
guise("level(count:#number)", lambda level: (SetStat(SUBJECT, ("level",), level),))
guise("level(that|declared)", (SetStat(SUBJECT, ("level",), ThatAmount("result")),))
guise("level(count:{amount})", lambda level: (SetStat(SUBJECT, ("level",), level),), order=1)
guise("level(compared:equal(to:{amount}))", lambda level: (SetStat(SUBJECT, ("level",), level),))
guise("{=type|attribute}(that|declared)", lambda feature: (Resemble(SUBJECT, feature),))


guise("and|or(that|declared 1:type 2:attribute)", (Resemble(SUBJECT, "type"), Resemble(SUBJECT, "attribute")))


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
        case Cards((OfKind(("tuner",)),), (), "both"):
            return (Become(SUBJECT, tuner=True),)
    raise Unclear("a card cannot become this")


guise("attribute({guise})", lambda new: new, order=2)
guise("{quality}", lambda trait: _such(Cards((trait,))), order=1)

predicate("become(object:{guise})", lambda new: new)
predicate("treated(as:{guise})", lambda new: new)
predicate("treated(also as:monster([a] #name))", lambda name: (Become(SUBJECT, archetype=name),))
predicate("be(object:level(count:#number))", lambda level: (SetStat(SUBJECT, ("level",), level),))
statics("treat(object:{subject} as:{guise})", lambda cards, new: said_of(new, cards))


guise("and(1:{quality} 2:{guise})", lambda trait, others: _such(Cards((trait,))) + others, order=2)


@predicate.case("be(also object:{guise})")
def _besides_its_own(new: Statics) -> Statics:
    if not all(getattr(it, "attribute", None) for it in new):
        raise Unclear("only an Attribute can be had besides a card's own")
    return tuple(changed(it, also=True) for it in new)


statics("become|treated(subject:name(of:{definite}) object|as:#name)", lambda card, name: (Become(card, name=name),))
statics(
    "but(1:become(subject:name(of:card(this)) object:#name(on:field))"
    " 2:treated(subject:name(of:card(this)) still as:card(a #name)))",
    lambda name, archetype: (Become(This(), name=name), Become(This(), archetype=archetype)),
)


statics("treated(also subject:attribute(of:{subject}) as:{guise})", lambda it, new: said_of(_besides_its_own(new), it))


@statics.case("become|treated(subject:{=type|attribute}(of:{subject}) object|as:{guise})")
def _feature_becomes(feature: str, cards: Selection, new: Statics) -> Statics:
    field = "monster_type" if feature == "type" else feature
    if not getattr(new[0], field, None) and getattr(new[0], "feature", None) != feature:
        raise Unclear("these are not of one sort")
    return said_of(new, cards)


# Like another card

facets = Meaning[tuple[Any, ...]]("facets", "a name, a Type, an Attribute or a stat")
facets("{=name|type|attribute|level|atk|def}", lambda word: (word,))
facets("and|/(1:{facets} 2:{facets})", lambda these, those: these + those)


@facets.case("or(1:{facets} 2:{facets})")
def _slashed(these: tuple[Any, ...], those: tuple[Any, ...], *, phrase: Phrase) -> tuple[Any, ...]:
    if " or " in phrase.text:
        raise Unclear("it may be a choice")
    return these + those


Model = tuple[tuple[Any, ...] | None, Selection, bool]
model = Meaning[Model]("model", "another card's name, Type or Attribute")
model("{facets}(of:{cards summed over} [{=original}])", lambda which, card, original: (which, card, bool(original)))
model("one(of:{cards summed over} [{=original}])", lambda card, original: (None, card, bool(original)))
model("equal(to:{model})", lambda same: same)
model("equal(to:{cards summed over})", lambda card: (None, card, False), order=1)
model("equal(to:monster(that face-up summoned(way:normal|tribute)))", (None, EventCard(), False))


@statics.case("become(subject:{facets}(of:{definite}) object:{model})", order=1)
def _likened(which: tuple[Any, ...], card: Selection, like: Model) -> Statics:
    again, other, original = like
    if again not in (None, which):
        raise Unclear("these are not of one sort")
    if len(which) > 1 and card == Mention():
        raise Unclear("it is not clear which card is meant")

    def alike(facet: Any) -> Static:
        if facet in ("level", "atk", "def"):
            return SetStat(card, (facet,), StatOf(facet, other, original))
        return Resemble(card, facet, other, original)

    return tuple(map(alike, which))


guise(
    "{facets}(<of:{definite} [current], same as:{definite}, same as:one(of:{definite})> [{=original}])",
    lambda which, card, original: _likened(which, SUBJECT, (None, card, bool(original))),
)
