"""Cards that the words point at: "this card", "it", "that target", "the destroyed monster"."""

from typing import Any

from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.battle import JustSummoned
from duelhall.effects.columns import Linked
from duelhall.effects.equips import EquippedWith, OwnEquips
from duelhall.effects.materials import WithMaterial
from duelhall.effects.selections import All, Battler, Equipped, Excavated, Foe, This
from duelhall.effects.summons import MadeWith, SummonedThrough, ThisWay
from duelhall.effects.terms import FIELD, Cards, Selection
from duelhall.effects.traits import Among, Holding, InZone, OfKind, Showing, SummonedBy, WithStat
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.meanings import cards, definite
from duelhall.text.lower.nouns.places import FACE_UP, says_where
from duelhall.text.phrases import Currently, Mention, Other, TheAbove, TheOther, ThisIn
from duelhall.text.rewriting import MONSTER, changed, contains, merge, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

# This card

_OF_A_MONSTER = (Showing("attack"), Showing("defense"), Among(Battler("attacker")), Holding(None))

this_card = Meaning[Cards]("state of this card")
"""What the words say of where and how it is."""
this_card("card(this)", Cards())
this_card("{state of this card}(in:possession(<of:you, of:owner(of:it)>))", lambda it: merge(it, Cards(whose="you")))
this_card("{state of this card}(equipped)", lambda it: merge(it, Cards((OfKind(("equip",)),), ("spells",))))
this_card("card(this equip)", Cards(places=("spells",)))


@this_card.case("{state of this card}({qualifier})", order=1)
def _in_that_state(known: Cards, more: Cards) -> Cards:
    states = (
        ThisWay
        | MadeWith
        | JustSummoned
        | SummonedThrough
        | Showing
        | SummonedBy
        | Among
        | Holding
        | InZone
        | Currently
        | WithMaterial
        | EquippedWith
        | WithStat
    )
    known_of_it = (
        isinstance(it, states) or says_where(it) or contains(it, Linked, MadeWith, SummonedBy) for it in more.traits
    )
    if more == Cards() or not all(known_of_it):
        raise Unclear("this does not say where or how this card is")
    return merge(more, known)


@definite.case("{state of this card}", order=-1)
def _this(state: Cards, *, phrase: Phrase) -> Selection:
    if state == Cards():
        return This()
    if state.whose == "its owner":
        state = changed(state, whose="you")
    if any(part.word == "possession" and part.text.endswith("control") for part in phrase.parts):
        state = merge(without(state, FACE_UP), Cards(places=FIELD))
    if any(trait in _OF_A_MONSTER for trait in state.traits):
        return ThisIn(merge(without(state, FACE_UP), Cards(places=("monsters",))))
    if any(isinstance(trait, SummonedBy) for trait in state.traits):
        state = without(state, FACE_UP)
    return ThisIn(changed(state, places=state.places or FIELD) if state.traits else state)


# Pronouns and targets

definite("it", Mention())
definite("they", Mention(plural=True))
definite("both", Mention(plural=True, every=True))
definite("they(both|all)", Mention(plural=True, every=True))
definite("one|they(all <count:#number, some:#number>)", lambda _: Mention(plural=True, every=True))
definite("target(all count:#number)", lambda _: Mention(plural=True, target=True, every=True))
definite("{noun}(both those|the)", lambda noun: Mention(noun, plural=True, every=True), order=1)
definite("{noun}(those|the count:#number)", lambda noun, _: Mention(noun, plural=True), order=1)
definite("target(both [those])", Mention(plural=True, target=True, every=True))
definite("one(the|all count:#number)", lambda _: Mention(plural=True), order=1)
definite("card(all count:#number)", lambda _: Mention(plural=True, every=True))
definite("{definite}(some:as-many as-possible)", lambda known: known, order=2)
definite("target(that|the)", Mention(target=True))
definite("target(those|these)", Mention(plural=True, target=True))
definite("target(the first)", Mention(target=True, index=0))
definite("target(the second)", Mention(target=True, index=1))
definite("target([the] of:{=you|opponent})", lambda whose: Mention(Cards(whose=whose), target=True))
definite("target([the|those] [{=both}] {location})", lambda both, place: Mention(place, target=True, every=bool(both)))
definite("{noun}(that count:1)", Mention)


@definite.case("{noun}(the targeted|selected|chosen)")
@definite.case("{noun}(of:{=you|opponent} targeted)", order=1)
def _targeted(noun: Cards, whose: Any = "both", *, phrase: Phrase) -> Selection:
    several = "plural" in phrase.marks and "maybe-plural" not in phrase.marks
    noun = merge(noun, Cards(whose=whose))
    return Mention(None if noun in (Cards(), Cards((MONSTER,))) else noun, several, target=True)


definite("the-rest", TheOther())
definite("monster|target|one(the|that other|remaining|third)", TheOther())
definite("monster.plural(the other {location})", lambda place: All(merge(Cards((Other(), MONSTER)), place)))
definite("card(the|any <remaining, other [excavated], excavated>)", Excavated())
definite("card|monster(the above [{location}])", lambda place: TheAbove(place or Cards((), FIELD, "you")))

# By their part in a battle, or as Equip Cards

definite("monster(the attacking)", Battler("attacker"))
definite("attacker(the)", Battler("attacker"))
definite("target(the that:{arrows})", lambda trait: Mention(Cards((trait,)), target=True))
definite("target(the attack)", Battler("target"))
definite("monster(<the, of:you> attacked)", Battler("target"))
definite("monster(of:you battling)", Battler("yours"))
definite("monster([the] of:opponent battling)", Battler("opponent's"))
definite("monster(the|that [of:opponent] that:battle|attack(subject:{definite} past|ongoing))", Foe)
definite(
    "monster(the that:destroy(past <object:it, object:card(this)>))", Mention(Cards((MONSTER,)), done="destroying")
)
definite("monster([a|any] [of:opponent] that:battle(object|with:{definite}))", Foe, order=2)
definite("monster(the equipped)", Equipped())
definite("monster(the|a that:equipped(with:card(this)))", Equipped())
definite("monster(the that:equipped(subject:card(this) to:which))", Equipped())
definite("monster|card(the that:equipped([<to:it, to:card(this)>] by|with:{this effect}))", lambda _: OwnEquips())

# By what was done to them

this_effect = Meaning[None]("this effect")
this_effect("effect(<this, of:card(this), of:it>)", None)

by_this_effect = Meaning[None]("by this effect")
by_this_effect("by:{this effect}", None)
by_this_effect("this-way", None)
by_this_effect("purpose:activate(object:effect|card(this))", None)

participle = Meaning[str]("participle")
participle(
    "{=destroyed|tributed|discarded|banished|sent|revealed|returned|added|shuffled|summoned|drawn|detached}",
    lambda it: it,
)
participle("summoned(way:{ways})", lambda _: "summoned")
participle("sent(to:gy([either]))", "sent")
participle("shuffled(into:deck)", "shuffled")
participle("returned(to:hand|deck)", "returned")
participle("removed", "banished")

done = Meaning[str]("done")
"""In its role: "destroyed", "that was sent to the GY by this effect", "you discarded"."""
done("{participle}", lambda it: it)
done("that:{participle}([past] [by:you] [{by this effect}])", lambda it, _: it)

definite("{noun}(the|that|those {done})", lambda noun, what: Mention(noun, done=what))
definite(
    "{noun}([all] that:summoned([past] way:special {by this effect}))",
    lambda noun, _: Mention(noun, plural=True, done="summoned"),
    order=-1,
)
definite("{noun}(that:changed(to:{position} {by this effect}))", lambda noun, *_: Mention(noun, plural=True))
definite("{definite}(if-any)", lambda card: card, order=2)
definite("card(that activated)", Mention(Cards()))
definite("token(this|these)", Mention(plural=True, done="made"))


definite(
    "{noun}(the that:banished([past] by:effect(of:card(this))))",
    lambda noun: All(merge(noun, Cards((Among(BanishedByThis()),), ("banished",)))),
    order=-1,
)

# By a noun


@definite.case("{noun+}({=that|those|both})", order=1)
def _that(said: Said, word: str) -> Selection:
    if any(part.role == "in" and part.sort == "position" for part in said.phrase.parts):
        raise Unclear("the position is the one that the card is put in")
    if word == "both" and any(part.word == "and" for part in said.phrase.parts):
        raise Unclear("one of each may be meant")
    if word == "both" and InZone("pendulum") in said.meaning.traits:
        return All(said.meaning)  # There are only the two.
    return Mention(said.meaning, plural=word != "that", pair=word == "both")


@definite.case("{noun+}(the)", order=1)
def _the(said: Said) -> Selection:
    if said.phrase.word == "#name" or any(part.role not in ("of", "1", "2") for part in said.phrase.parts):
        raise Unclear("it is not clear which card this is")
    return Mention(said.meaning)


the_described = Meaning[Selection]("the described")
cards("{the described}", lambda card: card, order=4)
the_described("one(the {location})", lambda place: Mention(place, described=True))


@the_described.case("{noun+}(the)")
def _as_described(said: Said) -> Selection:
    if Other() in said.meaning.traits:
        return TheOther()
    return Mention(said.meaning, "plural" in said.phrase.marks, described=True)
