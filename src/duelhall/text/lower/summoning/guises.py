"""A monster that may be taken for another sort, as material."""

from typing import Any, NamedTuple

from duelhall.effects.actions import Apply, CardAction
from duelhall.effects.amounts import StatOf
from duelhall.effects.materials import PassesFor
from duelhall.effects.selections import Choose, Each, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Action, Cards, Selection, Static
from duelhall.effects.traits import InArchetype, Named, Non, OfKind, OfType, Sharing, WithStat
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.nouns.choices import narrowed
from duelhall.text.phrases import Mention, ThisIn
from duelhall.text.rewriting import MONSTER, changed, contains, joined, without
from duelhall.text.unclear import Unclear


class Occasion(NamedTuple):
    way: Any
    monster: Cards | None = None
    card: Selection | None = None
    this_turn: bool = False


served = Meaning[Occasion]("summon of a guise")
"""In its role."""
served("as:material([a] {=fusion|synchro|link})", Occasion)
served("for:summon(way:{=link} [of:{noun}(a)])", Occasion)
occasion = Meaning[Occasion]("occasion of a guise")
occasion("for:summon(way:{=fusion|synchro})", Occasion)
occasion(
    "if:used({summon of a guise} [subject:{definite}] [would] [during:turn({=this})])",
    lambda it, card, this_turn: it._replace(card=card, this_turn=bool(this_turn)),
)

Disguise = tuple[Selection, Cards]
disguise = Meaning[Disguise]("disguise")
disguise("treated(subject:name(of:{definite}) can as:#name)", lambda card, name: (card, Cards((Named(name),))))
disguise(
    "treated(subject:name(of:{definite}) can as:one(of:{definite}))",
    lambda card, model: (card, Cards((Sharing("name", model),))),
)


@disguise.case(
    "treated(subject:{definite} can as:{noun}(a))", "treat(subject:{summoner of it} can object:{definite} as:{noun}(a))"
)
def _as_such(*said: Any) -> Disguise:
    card, guise = said[-2:]
    traits = without(guise, MONSTER).traits
    if guise.places or not all(isinstance(it, OfType | InArchetype) or it == OfKind(("tuner",)) for it in traits):
        raise Unclear("a card cannot become this")
    return card, guise


its_player = Meaning[None]("summoner of it")
its_player("you", None)
its_player("player(the that:summon(past object:it))", None)


def _rule(said: Disguise, when: Occasion) -> PassesFor:
    card, guise = said
    if when.card and card not in (Mention(), when.card):
        raise Unclear("it is not clear which card is meant")
    card = when.card or card
    return PassesFor(This() if isinstance(card, ThisIn) else card, when.way, guise, when.monster or Cards())


@statics.case("{disguise}({occasion of a guise})", order=-1)
def _as_long_as_it_holds(said: Disguise, when: Occasion) -> tuple[Static, ...]:
    if when.this_turn:
        raise Unclear("it may hold for the whole turn, or for the rest of it")
    return (_rule(said, when),)


@action.case("{disguise}({occasion of a guise})", order=-1)
def _for_this_turn(said: Disguise, when: Occasion) -> Action:
    return Apply((_rule(said, when),), THIS_TURN if when.this_turn else None)


action(
    "treat(when:summon(subject:you way:link during:turn(this)) subject:you can object:card(this with:{measure})"
    " as:material(link))",
    lambda guise: Apply((PassesFor(This(), "link", guise),), THIS_TURN),
)
statics(
    "use(subject:you can object:{definite} as:material([a]) for:summon(way:xyz that:use(object:rank(of:it)"
    " as-if:be(subject:it past object:level [even-if:leave(subject:card(this) object:field)]))))",
    lambda card: (PassesFor(card, "xyz", Cards((WithStat("level", "==", StatOf("rank", Each())),))),),
)


@action.case("and-if-you-do(1:{action} 2:{disguise}({occasion of a guise}))", order=-1)
def _by_another_name(first: Action, said: Disguise, when: Occasion) -> Action:
    """A card of its own name is of no use."""
    if not (isinstance(first, CardAction) and isinstance(first.cards, Choose) and contains(said[1], Sharing)):
        raise Unclear("nothing is compared with this card")
    others = narrowed(first.cards, Cards((Non(Sharing("name", said[0])),)))
    return joined(changed(first, cards=others), "and if you do", _for_this_turn(said, when))
