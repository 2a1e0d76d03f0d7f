"""Relative clauses and exceptions: "that mentions it", "except this card"."""

import re

from duelhall.effects.battle import AbleToAttack, HasAttacked, InBattle
from duelhall.effects.counters import CanHold
from duelhall.effects.decks import Summonable
from duelhall.effects.equips import EquippedWith
from duelhall.effects.selections import All, EquipCards, MaterialsOf, This
from duelhall.effects.summons import AsksForArchetype, ThisWay
from duelhall.effects.terms import Cards, Selection, Trait
from duelhall.effects.traits import (
    Among,
    Either,
    MadeFrom,
    Mentions,
    MentionsOneOf,
    MonsterCard,
    Named,
    Non,
    OfKind,
    Showing,
    SummonedBy,
)
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import qualifier
from duelhall.text.lower.nouns.adjectives import any_of, as_trait, having
from duelhall.text.lower.nouns.heads import IT_MENTIONS, IT_MENTIONS_ANY, this_or_that
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import ANYWHERE, MONSTER, merge, placed, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

exception = Meaning[Trait]("exception", "a card")
exception("one(this)", Among(This()))
exception("monster(the battling)", InBattle())
exception("{foremost}", lambda card: Among(placed(card)))
exception("{definite}", Among, order=1)


@exception.case("{all of a sort}([a])")
def _excepted(noun: Cards, *, phrase: Phrase) -> Trait:
    if re.search(r'^[^"]*"[^"]+", or "[^"]+"$', phrase.text):
        raise Unclear("the name after the comma may be no exception")
    return as_trait(noun)


qualifier("except:{exception}", lambda trait: having(Non(trait)))
qualifier("among:they", Cards((Among(Mention(plural=True)),), ANYWHERE))
qualifier("from:it", Cards((Among(Mention()),), ANYWHERE))
qualifier("aside:combination(any of:{noun})", lambda noun: noun)
qualifier("aside:{noun}", lambda noun: noun, order=1)
qualifier("aside:1(or-more)", Cards())
qualifier("in:attack-position([face-up])", Cards((Showing("attack"),), ("monsters",)))
qualifier("in:defense-position", Cards((Showing("defense"),), ("monsters",)))
qualifier("that:{relative}", lambda cards: cards)

relative = Meaning[Cards]("relative", "a description of a card")
"""What follows "that"."""
relative("be(not object:{noun}([a]))", lambda noun: having(Non(as_trait(noun))))
relative("be(not object:{definite})", lambda card: having(Non(Among(card))))
relative("be(object:{gauge}(count:{bound}))", lambda judged, limit: judged.at(limit))
relative("be(object:{quality})", having)
relative("be(object:#name)", lambda name: having(Named(name)), order=-1)


@relative.case("be(object:{noun})", order=1)
@relative.case("be(object:{noun}(a))")
def _still_a_monster(noun: Cards) -> Cards:
    if any(isinstance(it, OfKind) and {"equip", "spell", "trap"} & set(it.kinds) for it in noun.traits):
        raise Unclear("a monster that has become a Spell or Trap is a “Monster Card”")
    return noun


# Its text

mentioned = Meaning[Cards]("mentioned", "a name")
mentioned("#name([a])", lambda name: having(Mentions(name)))
mentioned("or(1:{mentioned} 2:{mentioned})", lambda one, other: having(any_of(as_trait(one), as_trait(other))))
mentioned("and([all] 1:{mentioned} 2:{mentioned})", merge)
mentioned("name(of:card|monster(a #name))", lambda archetype: having(MentionsOneOf(archetype)))
# A name is not described, so what follows it is said of the card that mentions it.
mentioned("#name(with:{measure})", lambda name, more: merge(having(Mentions(name)), more), order=1)
mentioned("it", having(IT_MENTIONS))
mentioned("card(any|either those)", having(IT_MENTIONS_ANY))
relative("mention(object:{mentioned})", lambda names: names)


@relative.case("mention([specifically] object:#name in:text(of:it|they))")
def _in_its_text(name: str) -> Cards:
    return having(Mentions(name, quoted=not name.endswith((" monster", " Counter"))))


relative("or(1:be(object:#name) 2:mention(object:it))", lambda name: having(Either((Named(name), Mentions(name)))))
relative("mention(object:#name as:{any material})", lambda name, _: having(MadeFrom(name)))
relative("mention(object:monster|tuner(a #name) as:{any material})", lambda name, _: having(AsksForArchetype(name)))

any_material = Meaning[None]("any material")
any_material("material([a] [fusion|synchro|xyz|link])", None)

# Its Summon

relative("summoned([past] way:{ways})", lambda ways: having(SummonedBy(ways)))
relative("summoned([past] way:special by:effect(of:it [own]))", having(ThisWay()))
relative("or(1:summoned(can way:normal) 2:set(can))", having(Summonable()))
relative("nor(1:summoned(can not way:normal) 2:set(can not))", having(Non(Summonable())))
relative("summoned(can way:special)", having(Summonable(special=True)))

# On the field

relative("treated([ongoing] as:monster([a] effect))", having(OfKind(("effect",))))
relative("attack(can)", having(AbleToAttack()))
relative("place(subject:you can object:#counter(a) on:which)", lambda counter: having(CanHold(counter)))
relative("equipped(to:{definite})", lambda monster: Cards((Among(EquipCards(monster)),), ("spells",)))
relative("equipped(to:{indefinite})", lambda noun: Cards((Among(EquipCards(placed(All(noun)))),), ("spells",)), order=1)
relative("equipped(with:{noun}([a]))", lambda noun: having(EquippedWith(substitute(noun, MONSTER, MonsterCard()))))


@relative.case("attached(to:{definite} [as:{any material}])")
def _attached(holder: Selection, _: None) -> Cards:
    return Cards((Among(MaterialsOf(holder)),), ("materials",))


relative(
    "attached(to:{indefinite})", lambda noun: Cards((Among(MaterialsOf(placed(All(noun)))),), ("materials",)), order=1
)
relative("declare(past object:attack during:turn(this))", having(HasAttacked()))
relative("attack(past during:turn(this))", having(HasAttacked()))
relative("{relative}(not)", lambda noun: having(Non(as_trait(noun))))


relative("set(on:field)", having(Showing("face-down")))


@relative.case("or(1:{relative} 2:{relative})", order=1)
def _one_or_the_other(one: Cards, other: Cards) -> Cards:
    if one.places or other.places:
        raise Unclear("the description may or may not go with both")
    return this_or_that(one, other)
