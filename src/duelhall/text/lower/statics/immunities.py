"""What cannot be done to a card. Each is a pattern of event, in which `ITSELF` is the card."""

from duelhall.effects.chains import Resolving
from duelhall.effects.columns import ActivatedIn
from duelhall.effects.patterns import CHANGES_ITS_POSITION, IS_ATTACKED, IS_DESTROYED_BY_BATTLE
from duelhall.effects.selections import All, Foe
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards, Selection, SummonWay, Trait, Who
from duelhall.effects.traits import Among, Non, OfKind
from duelhall.effects.triggers import On, Tag
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import Events, as_noun
from duelhall.text.lower.meanings import effects, statics
from duelhall.text.lower.nouns.adjectives import as_trait
from duelhall.text.lower.statics.subjects import ITSELF, SUBJECT, Statics, by_cards, never, predicate, said_of
from duelhall.text.phrases import ThatBattle
from duelhall.text.rewriting import changed, merge
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

_MATERIALS: tuple[SummonWay, ...] = ("fusion", "synchro", "xyz", "link")


def _moved(*tags: Tag, other: Selection | None = None) -> On:
    return On("moved", ITSELF, other, tags=tags)


def _all_but(noun: Cards) -> Selection:
    return All(Cards((Non(as_trait(noun)),)))


# Whose effects

source = Meaning[Cards]("source", "a kind of effect")
source("{effects}([any|all])", lambda cards: cards)
source("{source}(except:one(of:it))", lambda cards: merge(cards, Cards((Non(Among(SUBJECT)),))))
source("{=spell|trap}([any])", lambda kind: Cards((OfKind((kind,)),)))
source("{source}(except:{spared source})", lambda cards, but: merge(cards, Cards((Non(but),))), order=1)

spared_source = Meaning[Trait]("spared source", "a kind of effect")
spared_source("one(of:{noun})", as_trait)
spared_source("effect(kind|of:{noun})", as_trait)
spared_source("{noun}", as_trait)


# Destruction

threat = Meaning[Events]("threat", "a way to be destroyed")
threat("battle", (IS_DESTROYED_BY_BATTLE,))
threat("battle(with:{indefinite})", lambda foe: (_moved("destroyed", "by battle", other=All(foe)),))
threat("{source}", lambda cards: (_moved("destroyed", "by effect", other=by_cards(cards)),))
threat(
    "{source}(activated)",
    lambda cards: (_moved("destroyed", "by effect", other=All(merge(cards, Cards((Resolving(),))))),),
)
threat("or(1:{threat} 2:{threat})", lambda these, those: these + those, order=1)


@threat.case("{source}(that:target(not <object:it|they, object:card(this)>))")
def _untargeted(cards: Cards) -> Events:
    return (changed(_moved("destroyed", "by effect", other=by_cards(cards)), no_tag=("targeted",)),)


destruction = Meaning[Events]("destruction", "a way to be destroyed")
destruction("destroyed", (IS_DESTROYED_BY_BATTLE, _moved("destroyed", "by effect")))
destruction("destroyed(except(by:battle))", (_moved("destroyed", "by effect"),))
destruction("destroyed(by:{threat})", lambda threats: threats)
destruction(
    "destroyed(by:battle except(<with:{noun}([a]), by:battle(with:{noun}([a]))>))",
    lambda foe: (_moved("destroyed", "by battle", other=_all_but(foe)),),
)

# Summons

Served = tuple[tuple[SummonWay, ...], Cards | None]
served = Meaning[Served]("summon that it serves", "a Summon")
served("summon(way:{ways} [of:{noun}([a])])", lambda ways, monster: (ways, monster))


@served.case("{summon that it serves}(except:{summon that it serves})")
def _all_summons_but(these: Served, those: Served) -> Served:
    if these != (those[0], None) or those[1] is None:
        raise Unclear("the exception is not of the same Summon")
    return these[0], Cards((Non(as_trait(those[1])),))


material = Meaning[Served]("material for", "a use as material")
material("used(as:material([a] {ways}))", lambda ways: (ways, None))
material("used(as:material([a] [{ways}]) for:{summon that it serves})", lambda _, summon: summon)
material("used(as:material([a] {ways}) for:summon)", lambda ways: (ways, None))


@material.case("used(as:material(a))")
def _of_an_xyz_summon(*, phrase: Phrase) -> Served:
    """An "Xyz Material" is one word."""
    if "Xyz Material" not in phrase.text:
        raise Unclear("it does not say for which Summon")
    return ("xyz",), None


material("{material for}(except(for:{summon that it serves}))", _all_summons_but)

# All that befalls a card

fate = Meaning[Events]("what befalls it", "something that cannot be done to a card")
fate("{destruction}", lambda destroyed: destroyed)
fate("banished", (On("moved", ITSELF, destinations=("banished",)),))
fate(
    "banished(by:{source})", lambda by: (changed(_moved("by effect", other=by_cards(by)), destinations=("banished",)),)
)
fate("targeted(by:{source})", lambda cards: (On("targeted", ITSELF, by_cards(cards)),))
fate(
    "targeted(by:or(1:{source} 2:attack(of:monster(of:they))))",
    lambda cards: (On("targeted", ITSELF, by_cards(cards)), IS_ATTACKED),
)
fate("attacked", (IS_ATTACKED,))
fate("targeted(for:attack)", (IS_ATTACKED,))
fate("tributed", (_moved("tributed"),))
fate("tributed(by:effect(kind:card))", (_moved("tributed", "by effect"),))
fate("tributed(for:summon(way:tribute))", (_moved("tributed", "tribute"),))


fate(
    "tributed(for:summon(way:tribute) unless:be(subject:it for:{noun}(a)))",
    lambda monster: (_moved("tributed", "tribute", other=_all_but(monster)),),
)


@fate.case("tributed(except(for:summon(way:tribute [of:{noun}([a])])))")
def _tributed_but_for(monster: Cards | None) -> Events:
    otherwise = changed(_moved("tributed"), no_tag=("tribute",))
    return (otherwise, _moved("tributed", "tribute", other=_all_but(monster))) if monster else (otherwise,)


@fate.case("{material for}")
def used_as_material(summon: Served) -> Events:
    ways, monster = summon
    if not set(ways) <= set(_MATERIALS):
        raise Unclear("this Summon has no materials")
    return tuple(_moved("material", way, other=All(monster) if monster else None) for way in ways)


predicate("{what befalls it}(can not)", lambda befalls: never(*befalls))
predicate("destroyed(not by:battle)", never(IS_DESTROYED_BY_BATTLE))
predicate(
    "destroyed(can not by:battle(this))",
    (Prohibit(IS_DESTROYED_BY_BATTLE, SUBJECT, during=ThatBattle()),),
    order=-1,
)
statics(
    "destroyed(if:battle(subject:{definite} object:monster(a)) <subject:neither, subject:monster(neither)> can"
    " by:battle(this))",
    lambda card: tuple(Prohibit(IS_DESTROYED_BY_BATTLE, each) for each in (card, Foe(card))),
)

# No card is ever unaffected by its own effects.
reach = Meaning[Events]("reach of effects", "a kind of effect")
reach("{source}", lambda cards: (On("affected", ITSELF, by_cards(cards)),))
reach("{source}(activated)", lambda cards: (On("affected", ITSELF, by_cards(cards), tags=("activated",)),))
reach(
    "{source}(that:activated(by:{player}))",
    lambda cards, who: (On("affected", ITSELF, by_cards(merge(cards, Cards(whose=who))), tags=("activated",)),),
)
reach(
    "{source}(that:activated(in:{monster zone}))",
    lambda cards, zone: (On("affected", ITSELF, by_cards(merge(cards, Cards((ActivatedIn(Cards(zone.traits)),))))),),
)
reach("and(1:{reach of effects} 2:{reach of effects})", lambda these, those: these + those, order=1)
predicate("unaffected(by:{reach of effects} [except:one(of:it)])", lambda events: never(*events))
predicate("affected(not by:{reach of effects})", lambda events: never(*events))


predicate(
    "unaffected(by:{reach of effects} unless:target(subject:they object:card(this)))",
    lambda events: never(*(changed(on, no_tag=("targeted",)) for on in events)),
)


@predicate.case("unaffected(by:{reach of effects} except:{spared source})")
def _unaffected_but_by(events: Events, trait: Trait) -> Statics:
    return never(
        *(changed(on, other=All(merge(as_noun(on.other) if on.other else None, Cards((Non(trait),))))) for on in events)
    )


@statics.case("target(subject:{player} can not object:{any such} by:{source})")
def _no_targeting(who: Who, cards: Selection, by: Cards) -> Statics:
    return said_of(never(On("targeted", ITSELF, by_cards(merge(by, Cards(whose=who))))), cards)


# What it cannot do itself, attacks aside

ACTIVATES = On("activated", ITSELF)
predicate("change(can not object:position(of:it|they))", never(CHANGES_ITS_POSITION))
predicate("activate(can not object:effect([of:it|they] [pendulum]))", never(ACTIVATES))
statics(
    "activate(<subject:player([either]), subject:you> can not object:effect(of:{definite} [pendulum] [on:field]))",
    lambda card: said_of(never(ACTIVATES), card),
)
statics(
    "tribute(subject:{player} can not object:{definite})",
    lambda who, card: said_of(never(changed(_moved("tributed"), player=who)), card),
)
statics("changed(subject:position(of:{subject}) can not)", lambda cards: said_of(never(CHANGES_ITS_POSITION), cards))
statics(
    "activated(<subject:effect(of:{definite}), subject:{definite}> can not)", lambda it: said_of(never(ACTIVATES), it)
)
statics("switch(subject:control(of:{subject}) can not)", lambda it: said_of(never(On("control changed", ITSELF)), it))

effects("{effects}({quality})", lambda cards, trait: merge(cards, Cards((trait,))), order=2)


@effects.case("{effects}({qualifier+})", order=3)
def _of_cards_whose(cards: Cards, said: Said) -> Cards:
    if said.phrase.role != "with":
        raise Unclear("it is not clear which effects are meant")
    return merge(cards, said.meaning)
