"""What a player cannot do. Each deed is a pattern of event, still without its player."""

from duelhall.effects.selections import All, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import FIELD, Cards, Selection, SummonWay, Trait, Who
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.statics.subjects import Statics
from duelhall.text.phrases import THEY, Other
from duelhall.text.rewriting import MONSTER, SPELL_OR_TRAP, changed, merge, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

Deeds = tuple[tuple[On, Cards], ...]
"""Each with the cards that it is done to, whose places are where they come from."""

_EXTRA_WAYS = {"fusion", "synchro", "xyz", "link", "ritual"}
_ACTIVATES_A_CARD = On("activated", tags=("card",))

deed = Meaning[Deeds]("deed", "something that a player cannot do")
deed("conduct(object:battle-phase([of:you|they]))", ((On("phase", tags=("battle",)), Cards()),))
deed("draw(object:card([any]) by:effect(kind:card))", ((On("drew", tags=("by effect",)), Cards()),))
deed("banish(object:{noun}([any]))", lambda noun: ((On("moved", destinations=("banished",)), noun),))


@deed.case("summon([way:{ways}] [object:{noun}([any])])")
def _summon(ways: tuple[SummonWay, ...] | None, noun: Cards | None) -> Deeds:
    ways = ways or ("normal", "flip", "special")
    monsters = Cards() if noun in (None, Cards((MONSTER,))) else merge(noun)
    if len(ways) > 1 and set(ways) <= _EXTRA_WAYS:
        return ((On("summoned", any_tag=ways), monsters),)
    return tuple((On("summoned", tags=(way,)), monsters) for way in ways)


@deed.case("set([object:{noun}([any])])")
def _set(noun: Cards | None) -> Deeds:
    if noun is not None and (noun == Cards() or any(trait in SPELL_OR_TRAP for trait in noun.traits)):
        return ((On("set"), noun),)
    return ((On("set", tags=("normal",)), merge(noun, Cards((MONSTER,)))),)


@deed.case("{deed}(from:{area})")
def _from(deeds: Deeds, area: Cards) -> Deeds:
    if any(on.event != "summoned" for on, _ in deeds):
        raise Unclear("it is not clear what comes from there")
    return _only(deeds, area)


def _only(deeds: Deeds, such: Cards) -> Deeds:
    return tuple((on, merge(noun, such)) for on, noun in deeds)


@deed.case("{deed}(except:{exception})", order=1)
def _but_for(deeds: Deeds, trait: Trait) -> Deeds:
    if any(on.event in ("phase", "drew") for on, _ in deeds):
        raise Unclear("there is nothing to make an exception to")
    return _only(deeds, Cards((Non(trait),)))


# Activating

activation = Meaning[Deeds]("what is activated", "a card or an effect")
activation("effect([kind|of:{noun}([any])])", lambda noun: ((On("activated"), noun or Cards()),))
activation("or|and(1:{noun} 2:effect([of:they|card]))", lambda noun: ((On("activated"), noun),))
activation("{what is activated}(any)", lambda deeds: deeds)
activation("{what is activated}(other)", lambda deeds: _only(deeds, Cards((Non(Among(This())),))), order=2)
activation("or|and(1:card(other) 2:effect)", ((On("activated"), Cards((Non(Among(This())),))),), order=-1)


@activation.case("{what is activated}({qualifier+})", order=3)
def _of_such_cards(deeds: Deeds, said: Said, *, phrase: Phrase) -> Deeds:
    if said.meaning == Cards(whose=THEY) or (phrase.word == "effect" and not said.phrase.role):
        raise Unclear("it is not clear which effects are meant")
    return _only(deeds, said.meaning)


@activation.case("{noun}([a new])", order=1)
def _as_a_card(noun: Cards) -> Deeds:
    if MONSTER in noun.traits or not noun.traits:
        raise Unclear("only a Spell or Trap is activated as a card")
    return ((_ACTIVATES_A_CARD, noun),)


activation(
    "and(1:{noun} 2:effect(of:they on:field))",
    lambda noun: (*_as_a_card(noun), (On("activated"), merge(noun, Cards(places=FIELD)))),
)
deed("activate(object:{what is activated})", lambda deeds: deeds)

# Who cannot

bound = Meaning[Who]("player bound", "a player")
bound("{player}", lambda who: who)
bound("player(the that:summon(past object:it|they))", "you")


@statics.case("{deed}(<subject:{player bound} can not, subject:player(neither) can>)", order=2)
def forbidden(deeds: Deeds, who: Who | None) -> Statics:
    return tuple(_prohibition(changed(on, player=who or "both"), noun) for on, noun in deeds)


def _prohibition(on: On, noun: Cards) -> Prohibit:
    but_itself = Other() in noun.traits and on.event != "activated"
    such = changed(without(noun, Other()) if but_itself else noun, places=())
    card: Selection | None = All(such) if such != Cards() else None
    return Prohibit(changed(on, card=card, origins=noun.places), but_itself=but_itself)


@statics.case("activated(<subject:{what is activated} can not, subject:{what is activated}(no) can>)", order=1)
def _not_to_be_activated(deeds: Deeds) -> Statics:
    """Whose cards they are is who would activate them."""
    return tuple(it for on, noun in deeds for it in forbidden(((on, changed(noun, whose="both")),), noun.whose))


statics(
    "summoned(subject:{noun} can not way:special)",
    lambda noun: forbidden(((On("summoned", tags=("special",)), _any_players(noun)),), None),
)
statics(
    "added(subject:card can not from:deck(of:player(either)) to:hand)",
    (Prohibit(On("moved", tags=("by effect",), origins=("deck",), destinations=("hand",))),),
)
statics("{statics}(aside:set(but subject:you can [way:normal]))", lambda said: said, order=1)


def _any_players(noun: Cards) -> Cards:
    if not noun.traits or noun.whose != "both":
        raise Unclear("it is not clear which cards are meant")
    return noun
