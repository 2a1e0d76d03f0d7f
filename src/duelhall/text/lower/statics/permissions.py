"""What a player may do besides the usual, or must."""

from typing import Any

from duelhall.effects.actions import Apply
from duelhall.effects.chains import ActivatesEarly, ActivatesFromHand, ActivationLimit, EarlyTrap, OpenHand
from duelhall.effects.conditions import Exists, Not
from duelhall.effects.granting import Eased
from duelhall.effects.materials import ExtraMaterials
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import THIS_TURN, Amend, Replace, Until
from duelhall.effects.summons import DoubleTribute, ExtraNormalSummon, FewerTributes, MustBeTributed
from duelhall.effects.terms import Action, Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.effects.zones import AtOnce, ChooseZones, OneSortOnly, OtherSortsGo, ZonesClosed
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, cost, statics
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, predicate
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER, all_of, changed, merge
from duelhall.text.unclear import Unclear

# Normal Summons

usual = Meaning[None]("usual normal summon")
usual("or(of:you 1:summon(way:normal) 2:set)", None)


def _one_more(choice: Choose) -> ExtraNormalSummon:
    if choice != Choose(choice.cards):
        raise Unclear("only one more monster can be Normal Summoned")
    return ExtraNormalSummon(choice.cards)


extra = Meaning[ExtraNormalSummon]("extra normal summon", "a Normal Summon")
extra(
    "summon(subject:you can way:normal object:{chosen} in-addition-to:{usual normal summon})",
    lambda choice, _: _one_more(choice),
)
extra(
    "summon(subject:you can way:tribute object:{chosen} [in:{=attack-position}([face-up])]"
    " in-addition-to:{usual normal summon})",
    lambda choice, face_up, _: changed(_one_more(choice), tributing=True, or_set=not face_up),
)
extra(
    "{extra normal summon}(aside:gain(subject:you can only object:effect(this) often:once(per:turn)))",
    lambda summon: changed(summon, only_once=True),
)
statics("{extra normal summon}([during:main-phase.!fronted(of:you)])", lambda summon: (summon,))


@action.case(
    "{extra normal summon}(<during:main-phase(of:you) during:turn(this) [during:turn(this)],"
    " during:main-phase(of:you of:turn(this))>)"
)
def _for_this_turn(summon: ExtraNormalSummon) -> Action:
    return Apply((summon,), THIS_TURN)


action(
    "conduct([subject:you can] object:or(count:#number([up-to]) 1:summon(way:normal) 2:set) during:turn(this)"
    " instead-of:1)",
    lambda count: _for_this_turn(ExtraNormalSummon(only_once=True, count=count - 1)),
)
statics(
    "tribute(if:tribute(subject:you object:monster(a)) subject:you must object:{definite}"
    " as-if:control(subject:you past object:it))",
    lambda card: (MustBeTributed(card),),
)


borrowing = Meaning[ExtraMaterials]("borrowed tributes")
borrowing(
    "tribute(if:tribute(subject:you would object:monster(a) for:summon(way:tribute))"
    " subject:you can object:{noun}(<count:#number, a>) even-if:control(subject:you not object:it|they))",
    lambda monster, most: ExtraMaterials("tribute", monster, most=most),
)
statics("{borrowed tributes}", lambda rule: (rule,))


discount = Meaning[int | None]("discount")
discount("without:tribute", None)
discount("for:tribute(count:#number less)", lambda fewer: fewer)

statics(
    "summon(subject:{player} can way:normal object:{noun}.plural {discount})",
    lambda who, noun, fewer: (FewerTributes(who, noun, fewer),),
)
statics(
    "summoned(during:turn(each) subject:{noun}(count:1 that:summon(subject:you way:normal)) can {discount})",
    lambda noun, fewer: (FewerTributes("you", noun, fewer, once=True, each_turn=True),),
)
predicate(
    "treated(can as:tribute(count:2) for:summon(way:tribute [of:{noun}(a)]))",
    lambda monster: (DoubleTribute(SUBJECT, monster or Cards()),),
)
holding(
    "treat(if:summon(subject:you way:tribute object:{noun}(a)) subject:you can object:card(this [count:1])"
    " as:tribute(count:2))",
    lambda monster: Standing((DoubleTribute(This(), monster),)),
)

# Activations

early = Meaning[bool]("early")
"""Whether it is from the hand."""
early("from:hand(of:you)", True)
early("during:turn(that:set(subject:it [past]))", False)

hastened = Meaning[ActivatesEarly]("activation before its time")
hastened("activate(subject:you can object:card(this) {early})", lambda from_hand: ActivatesEarly("", from_hand))
hastened("activate(subject:you can object:card(this from:hand(of:you)))", ActivatesEarly("", from_hand=True))
hastened("{activation before its time}(by:{cost})", lambda it, cost: changed(it, cost=cost))
hastened(
    "{activation before its time}({proviso})", lambda it, holds: changed(it, condition=all_of((it.condition, holds)))
)
statement("{activation before its time}", whole)


@statics.case(
    "activate([often:once(per:turn)] subject:you can <object:{noun}(count:1) {early}, object:{noun}(count:1 {early})>)",
    order=-1,
)
def _one_trap_early(noun: Cards, from_hand: bool) -> Statics:
    if OfKind(("trap",)) not in noun.traits or noun.places:
        raise Unclear("only a Trap can be activated before its time")
    return (EarlyTrap(from_hand, noun),)


statics(
    "activate(during:turn(<of:player(either), of:opponent>) subject:you can object:{noun}(from:hand(of:you)))",
    lambda noun: (ActivatesFromHand(All(merge(noun, Cards((), ("hand",), "you")))),),
    order=-1,
)


@statics.case("activate(subject:you can object:{noun}.plural(from:hand(of:you)))", order=-1)
def _traps_from_the_hand(noun: Cards) -> Statics:
    if OfKind(("trap",)) not in noun.traits:
        raise Unclear("only a Trap can be activated before its time")
    return (ActivatesFromHand(All(merge(noun, Cards((), ("hand",), "you")))),)


@statics.case("activate(subject:you can object:{noun}.plural during:turn(that:set(subject:they [past])))", order=-1)
def _traps_at_once(noun: Cards) -> Statics:
    return tuple(changed(it, once=False) for it in _one_trap_early(noun, from_hand=False))


statics(
    "draw(object:card(count:#number) instead-of:1 for:draw(of:you way:normal) [during:draw-phase(of:you)])",
    lambda count: (Replace(On("drew", player="you", no_tag=("by effect",)), Amend(count)),),
)

statics(
    "activate(subject:you can object:effect(of:{noun}) even(while:control(subject:you object:monster(a))))",
    lambda noun: (Eased(All(noun), waived=Not(Exists(Cards((MONSTER,), ("monsters",), "you")))),),
)

rationed = Meaning[tuple[Cards, int]]("rationed")
rationed("{noun}(count:#number)", lambda noun, most: (noun, most))
rationed("effect(count:#number kind:{noun})", lambda most, noun: (noun, most))
statics(
    "activate(subject:{player} can only object:{rationed} during:turn(each))",
    lambda who, it: (ActivationLimit(who, *it),),
)
action(
    "activate(subject:{player} can only object:{rationed} for:rest(of:{turn}))",
    lambda who, it, turn: Apply((ActivationLimit(who, *it),), Until("turn", *turn)),
)
statics("keep(subject:{player} must object:hand(of:they|you) state:revealed)", lambda who: (OpenHand(who),))

# Zones

row = Meaning[Any]("row of zones", "zones")
row("monster-zone|main-monster-zone(unused [on:field])", "monsters")
row("spell-zone(unused [on:field])", "spells")

zones = Meaning[ChooseZones]("choice of zones")
zones(
    "choose|select(object:{row of zones}(count|some:{how many} [of:{player}]))",
    lambda row, number, whose: ChooseZones(row, whose or "both", *number),
)
zones("choose(object:{row of zones}(compared:equal(to:{amount})))", lambda row, count: ChooseZones(row, "both", count))
action("{choice of zones}", lambda choice: choice)
holding("{choice of zones}", lambda choice: Standing((AtOnce(choice),)))
cost("{choice of zones}", lambda choice: choice)
statics("used(subject:zone|main-monster-zone([those|that|the] [selected]) can not)", (ZonesClosed(),))

holding(
    "control(subject:{player} can only object:{=type|attribute}(count:1 of:monster))",
    lambda who, feature: Standing((OneSortOnly(who, feature),)),
)
holding("send(object:monster(all other face-up that:control(subject:they)) to:gy)", Standing((OtherSortsGo(),)))
