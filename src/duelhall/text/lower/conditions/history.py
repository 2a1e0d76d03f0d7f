"""What has happened, and what a card was."""

from duelhall.effects.amounts import TimesHappened
from duelhall.effects.battle import BeganDamageStep, HasAttacked
from duelhall.effects.chains import PreviousEffectUsed
from duelhall.effects.conditions import CameBy, Compare, During, Exists, Happened, Is, MovedSo, Or
from duelhall.effects.equips import EquippedItself
from duelhall.effects.history import Flipped, Was
from duelhall.effects.selections import All, This
from duelhall.effects.summons import SummonedThrough, ThisWay
from duelhall.effects.terms import FIELD, Cards, Condition, Selection, SummonWay, Trait
from duelhall.effects.traits import Among, Non, Showing, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.conditions.provisos import both
from duelhall.text.lower.events.layers import Events, befalling, overlay
from duelhall.text.lower.events.moves import one_move
from duelhall.text.lower.meanings import condition
from duelhall.text.phrases import Battling
from duelhall.text.rewriting import PUBLIC, contains, merge, without
from duelhall.text.unclear import Unclear

GRAVE = Cards(places=("grave",))
THIS_WAY = Is(This(), Cards((ThisWay(),)))


def happened(events: Events) -> Condition:
    each = tuple(Happened(on, under_this=contains(on, EquippedItself)) for on in events)
    return each[0] if len(each) == 1 else Or(each)


# This turn

bygone = Meaning[Events]("bygone", "something that happened")
bygone("{events}(past)", lambda events: events)
bygone("and(1:{events}(past) 2:{burial}(past))", overlay)
bygone("and(1:{bygone} 2:{move}(subject:{described}.shared past))", one_move)
bygone("or(1:{bygone} 2:{bygone})", lambda these, those: these + those)
bygone("activated(subject:card(this) past)", (On("activated", This(), tags=("card",)),))


@bygone.case("{battling}(past)")
def _fought(battle: Battling) -> Events:
    if battle.role == "either":
        return (On("damage calculation", battle.card, battle.foe),)
    attacker, target = (battle.card, battle.foe) if battle.role == "attacking" else (battle.foe, battle.card)
    return (On("attack", attacker, target, tags=("direct",) if battle.direct else ()),)


condition("{bygone}(during:turn(this))", happened)
condition("{bygone}(during:battle-phase(this))", lambda events: both(During(("battle",)), happened(events)))
condition("declare(subject:{definite} past object:attack)", lambda card: Is(card, Cards((HasAttacked(),))))
condition(
    "and(1:{condition} 2:{bygone} during:turn(this))", lambda holds, events: both(holds, happened(events)), order=1
)
condition(
    "activated(subject:effect(this) past [during:turn(this)] [aside:negated(and past not)])",
    PreviousEffectUsed(),
)


condition(
    "{bygone}(during:turn(this) while:{this card stood})",
    lambda events, _: Or(tuple(Happened(on, under_this=True) for on in events)),
)
condition(
    "{move}(subject:{noun}(count:{bound}) past during:turn(this) [except:{exception}])",
    lambda moved, noun, bound, but: Compare(
        TimesHappened(befalling(moved, All(merge(noun, but and Cards((Non(but),)))))), *bound
    ),
    order=1,
)

stood = Meaning[None]("this card stood")
stood("control(subject:you past object:card(this face-up))", None)
stood("be(subject:card(this) past object:face-up on:field)", None)

arrival = Meaning[Events]("arrival in the grave")
arrival("{move}(subject:it past)", lambda moved: moved)
arrival("sent(subject:it past to:there)", (On("moved", destinations=("grave",)),))
arrival("and(1:{arrival in the grave} 2:sent(subject:it past to:there|gy))", lambda moved: moved)
arrival("{arrival in the grave}({detail of a move})", overlay, order=1)
condition(
    "be(subject:card(this) in:gy([of:you]) <because:{arrival in the grave}(during:turn(this)),"
    " because:and(1:{arrival in the grave} 2:sent(subject:it past to:there during:turn(this)))>)",
    lambda moved: both(Is(This(), GRAVE), happened(befalling(moved, This()))),
)

condition(
    "be(subject:card(this) in:gy([of:you]) because:{arrival in the grave}(during:turn(last)))",
    lambda moved: both(Is(This(), GRAVE), Or(tuple(map(CameBy, befalling(moved, This()))))),
)
condition(
    "be(subject:card(this) in:gy([of:you]) because:{arrival in the grave})",
    lambda moved: both(Is(This(), GRAVE), Or(tuple(map(MovedSo, befalling(moved, This()))))),
    order=1,
)

# How it came to where it is

HAS_BEEN_FLIPPED = Is(This(), Cards((Flipped(),)))
condition("flipped(subject:card(this) past state:face-up)", HAS_BEEN_FLIPPED)
condition(
    "used(subject:card(this on:field) past as:material)",
    MovedSo(On("moved", This(), tags=("material",), origins=FIELD)),
)

condition(
    "{move+}(<subject:it, subject:card(this)> past)",
    lambda moved: _discarded_so(moved),
    order=1,
)


def _discarded_so(moved: Said) -> Condition:
    if moved.phrase.word != "discarded" or not moved.phrase.part("by"):
        raise Unclear("it does not say since when")
    return Or(tuple(map(MovedSo, befalling(moved.meaning, This()))))


@condition.case("summoned(subject:{definite} past way:{ways} [{made with} [as:{use as material}]])")
def _summoned(card: Selection, ways: tuple[SummonWay, ...], materials: Trait | None, _: object) -> Condition:
    return Is(card, Cards((SummonedBy(ways), *filter(None, (materials,)))))


condition("{relative}(subject:{definite} past)", lambda came, card: Is(card, _as_it_came(came)), order=4)


def _as_it_came(noun: Cards) -> Cards:
    if not any(isinstance(it, SummonedBy) and it.origins for it in noun.traits):
        raise Unclear("it does not say since when")
    return noun


condition(
    "summoned(subject:{definite} past [way:{ways}] <this-way, by:effect(<this, of:it>)>)",
    lambda card, _: Is(card, THIS_WAY.fits),
)


@condition.case("summoned(subject:card(this) past way:special by:effect(of:{noun}([a])))")
def _summoned_through(cause: Cards) -> Condition:
    """Not said with `Is`, after which "it" would mean this card."""
    return Exists(Cards((Among(This()), SummonedThrough(cause)), PUBLIC))


# What it was


@condition.case("be(subject:{definite} past object:{sort} [{location}])")
def was(card: Selection, noun: Cards, place: Cards | None = None) -> Condition:
    noun = merge(noun, place)
    if contains(without(noun, Non(Among(This()))), Among):
        raise Unclear("a card that has moved is no longer as it was")
    return Was(card, noun) if contains(noun, Showing) or noun.places else Is(card, noun)


@condition.case("{being}(subject:{definite} past at:start(of:damage-step))")
def _as_the_battle_began(state: Cards, card: Selection) -> Condition:
    if not state.traits or not all(isinstance(trait, Showing) for trait in state.traits):
        raise Unclear("a monster remembers only how it stood")
    return Is(card, Cards(tuple(BeganDamageStep(trait.side) for trait in state.traits if isinstance(trait, Showing))))
