"""Equips that count as another card's, and monsters that ask what their Summoner gave up."""

from duelhall.effects.actions import Equip
from duelhall.effects.equips import EquippedWith, OwnEquips, UnionFor
from duelhall.effects.materials import ExtraMaterials, OtherMaterialsMustBe
from duelhall.effects.script import Continuous
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Action, Cards
from duelhall.effects.traits import Among, Fitting
from duelhall.text.lower.meanings import action
from duelhall.text.lower.nouns.known_cards import this_card
from duelhall.text.lower.restrictions.remarks import remark
from duelhall.text.lower.statements import REMINDER, statement, whole
from duelhall.text.lower.statics.bans import Deeds, deed
from duelhall.text.lower.summoning.bans import Way, only_way
from duelhall.text.lower.summoning.uses import Use
from duelhall.text.phrases import Appropriate, Whole
from duelhall.text.rewriting import changed, merge, without
from duelhall.text.unclear import Unclear


@action.case("{action}(as-if:equipped(subject:it past by:effect(of:{noun}(that))))", order=2)
def _as_if_by(done: Action, _: Cards) -> Action:
    """ "That monster" is the one that the verb picks."""
    if not isinstance(done, Equip) or isinstance(done.cards, Choose) == isinstance(done.to, Choose):
        raise Unclear("it is not clear which card is meant")
    if not isinstance(done.cards, Choose):
        return changed(done, as_if_by="its monster")
    able = merge(without(done.cards.cards, Appropriate()), Cards((UnionFor(done.to),)))
    return changed(done, cards=changed(done.cards, cards=able), as_if_by="itself")


@only_way.case("{only way}(using:{indefinite})", order=3)
def _paid_with(way: Way, given: Cards) -> Way:
    limit, *rest = way
    if not limit.by_cards or limit.using or given.places:
        raise Unclear("it is not clear what these cards are used for")
    return changed(limit, using=given), *rest


@deed.case("{deed}(except(in:defense-position(face-down)))")
def _face_up(deeds: Deeds) -> Deeds:
    if any((on.event, on.tags) != ("summoned", ("special",)) for on, _ in deeds):
        raise Unclear("this is said only of a Special Summon")
    return tuple((changed(on, no_tag=("unseen",)), noun) for on, noun in deeds)


remark("halve(subject:you can not object:damage(same) often:twice {~by this effect})", REMINDER)
this_card(
    "{state of this card}(that:equipped(with:{~card}(a) by:{~this effect}))",
    lambda known: merge(known, Cards((EquippedWith(Cards((Among(OwnEquips()),))),), ("monsters",))),
)


@statement.case(
    "be(subject:material(the other synchro) [must] object:{noun}([count:#number]) {location} [{occasion of its use}])"
)
def _from_the_hand(such: Cards, count: int | None, place: Cards, use: Use | None) -> Whole:
    if use and (use.way != "synchro" or use.monster != Cards() or not use.is_of_this_card):
        raise Unclear("it does not say for which Summon")
    if "hand" not in place.places:
        raise Unclear("these cannot be added to the materials")
    in_hand = merge(such, Cards((), ("hand",), "you"))
    more = ExtraMaterials("synchro", in_hand, most=count, along_with=Cards((Among(This()),)))
    others = OtherMaterialsMustBe("", ("synchro",), Cards((Fitting(merge(such, place)),)), count or 0)
    return whole(others, Continuous("", (more,), ("monsters",)))
