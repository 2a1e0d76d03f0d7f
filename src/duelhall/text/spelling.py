"""The grammar's shorthand, spelt out in the vocabulary of `effects`."""

from collections.abc import Iterable
from typing import Any

from duelhall.effects import actions, battle, patterns, statics
from duelhall.effects.amounts import EventAmount, Half, StatOf, Times
from duelhall.effects.chains import ActivatesFromHand
from duelhall.effects.script import Effect, Plan, Procedure
from duelhall.effects.selections import All, Each, EventCard, Excavated
from duelhall.effects.statics import Amend, Prohibit, Replace, Until
from duelhall.effects.summons import DoubleTribute, ExtraNormalSummon, MustBeTributed
from duelhall.effects.terms import Cards, Selection, Static, Term, kinds_in
from duelhall.effects.traits import Holding, Sharing
from duelhall.effects.triggers import On, Tag
from duelhall.text import shorthand
from duelhall.text.rewriting import MONSTER, changed, with_parts

_AMOUNTS = {"no": Amend(0), "half": Amend(Half(EventAmount())), "double": Amend(Times(EventAmount(), 2))}
_BANISHED = Amend(destination="banished")
_SHORT: dict[type[Term], tuple[type[Term], dict[str, Any]]] = {
    shorthand.PayInSteps: (actions.PayLP, {"in_steps": True}),
    shorthand.SummonBack: (actions.SpecialSummon, {"as_it_stood": True}),
    shorthand.FlipQuietly: (actions.FlipFaceUp, {"quietly": True}),
    shorthand.SendOffTheField: (actions.SendToGrave, {"anywhere": True}),
    shorthand.SetBack: (actions.ChangePosition, {"as_before": True}),
    shorthand.TributeSummon: (actions.NormalSummon, {"tributes": "some"}),
    shorthand.SummonWithoutTributes: (actions.NormalSummon, {"tributes": "none", "or_set": True}),
    shorthand.KeptOnSummon: (statics.Boost, {"kept_on_summon": True}),
    shorthand.SummonSomeTokens: (actions.SummonTokens, {"up_to": True}),
    shorthand.LinkedProcedure: (Procedure, {"linked": True}),
    shorthand.WhenEachIsDestroyed: (actions.Later, {"for_each": True}),
    shorthand.AtTheNextAttack: (actions.Later, {}),
    shorthand.NegateAsItResolves: (actions.NegateEffect, {}),
    shorthand.HoldingAtLeast: (Holding, {}),
    shorthand.RemoveSomeCounters: (actions.RemoveCounters, {"or_more": True}),
    shorthand.Unearthed: (Excavated, {"last": True}),
    shorthand.TakeIntoHand: (actions.ToHand, {"yours": True}),
    shorthand.EquipGiving: (actions.Equip, {}),
    shorthand.CountedAttacks: (statics.Attacks, {}),
    shorthand.ByTheCause: (actions.By, {"player": "that player"}),
}
"""Those that are another term with these arguments."""


def spelt_out(effects: Iterable[Effect]) -> list[Effect]:
    spelt = [_spelt(effect) for effect in effects]
    oaths = tuple(it for effect in spelt if isinstance(effect, shorthand.SummonOath) for it in effect.decrees)
    return [
        changed(effect, oaths=effect.oaths + oaths) if isinstance(effect, Procedure) else effect
        for effect in spelt
        if not isinstance(effect, shorthand.SummonOath)
    ]


def binds(static: Static) -> bool:
    return statics.binds(_statics(static)[0])


def _spelt(term: Any) -> Any:
    if isinstance(term, Plan) and shorthand.NameCounters in kinds_in(term):
        term = _counting(term)
    term = with_parts(term, _spelt)
    for field in {"statics", "oaths", "decrees", "fate"} & vars(term).keys():
        term = changed(term, **{field: tuple(it for static in vars(term)[field] for it in _statics(static))})
    if type(term) in _SHORT:
        kind, arguments = _SHORT[type(term)]
        return kind(**vars(term) | arguments)
    match term:
        case shorthand.SummonAsIfBy():
            fields: dict[str, Any] = dict(vars(term), as_if_by=term.name)
            del fields["name"]
            return actions.SpecialSummon(**fields)
        case shorthand.GainNormalSummon():
            return actions.Apply(tuple(changed(it, only_once=True) for it in term.statics), term.until)
        case shorthand.KeepWatch(reaction, until):
            return actions.Apply((reaction,), until)
        case shorthand.OfTheSameSort():
            return Sharing("type of card", EventCard())
        case shorthand.TurnDamageBack():
            yours = On("damage", Each(), player="you", tags=("by effect",))
            return actions.Apply((Replace(yours, Amend(player="other"), EventCard()),), Until("chain"))
    return term


def _counting(plan: Plan) -> Plan:
    """A cost names the counters, and each effect of its list says how many."""
    named = next(it for it in plan.walk() if isinstance(it, shorthand.NameCounters))

    def filled(term: Any) -> Any:
        if isinstance(term, shorthand.RemoveThoseCounters):
            return actions.RemoveCounters(named.holders, named.counter, term.count, binding=term.binding)
        if isinstance(term, actions.Sequence) and term.first == named and len(term.rest) == 1:
            return filled(term.rest[0].action)
        return with_parts(term, filled)

    return with_parts(plan, filled)


def _statics(static: Static) -> list[Static]:
    found: list[Static]
    match static:
        case shorthand.Mark():
            found = [_mark(static)]
        case shorthand.Decree():
            found = [_decree(static)]
        case shorthand.WaysBarred(player, ways):
            on = On("summoned", player=player)
            found = [Prohibit(changed(on, tags=ways) if len(ways) == 1 else changed(on, any_tag=ways))]
        case shorthand.CannotBeNegated(cards):
            found = [Prohibit(On("negated", All(cards)))]
        case shorthand.NoFaceDownMonsters():
            found = [Prohibit(On("set", All(Cards((MONSTER,)))))]
        case shorthand.CountedAttacks():
            found = [statics.Attacks(**vars(static))]
        case shorthand.InsteadOfDestruction(cards, action, by, optional, once, source):
            by_effect = changed(patterns.IS_DESTROYED_BY_EFFECT, other=source and All(source))
            either = On("moved", Each(), tags=("destroyed",), any_tag=("by battle", "by effect"))
            threats = {
                "battle": [patterns.IS_DESTROYED_BY_BATTLE],
                "effect": [by_effect],
                "either": [patterns.IS_DESTROYED_BY_BATTLE, by_effect] if source else [either],
            }
            found = [Replace(on, action, cards, optional, 1 if once else None) for on in threats[by]]
        case statics.Reaction(on, actions.May(shorthand.InsteadOfTheGrave(action))):
            found = [Replace(changed(on, card=Each()), Amend(by=action), on.card, optional=True)]
        case _:
            return [static]
    return [changed(each, during=static.during) for each in found]


def _mark(mark: shorthand.Mark) -> Static:
    cards, against, times = mark.cards, mark.against, mark.times
    other = All(against) if against else None
    if on := _barred(mark.rule, other):
        return Prohibit(
            patterns.DECLARES_AN_ATTACK if mark.declaring_only else on,
            cards,
            times,
            mark.shared,
            in_grave=mark.in_grave,
        )
    dealt, taken = On("damage", Each(), other, tags=("by battle",)), On("damage", other, Each(), tags=("by battle",))
    past_monsters = changed(dealt, tags=("by battle", "past monsters"))
    if mark.rule == "banished instead of the grave" and isinstance(cards, All):
        return Replace(_of(On("moved", destinations=("grave",)), cards.cards), _BANISHED)
    replaced: dict[str, tuple[On, Amend]] = {
        "banished on leaving the field": (patterns.LEAVES_THE_FIELD, _BANISHED),
        "banished instead of the grave": (On("moved", Each(), destinations=("grave",)), _BANISHED),
        "inflicts no battle damage": (dealt, _AMOUNTS["no"]),
        "double battle damage": (dealt, _AMOUNTS["double"]),
        "half battle damage": (dealt, _AMOUNTS["half"]),
        "inflicts its original ATK past monsters": (past_monsters, Amend(StatOf("atk", Each(), original=True))),
        "inflicts half damage past monsters": (past_monsters, _AMOUNTS["half"]),
        "no battle damage to its controller": (taken, _AMOUNTS["no"]),
        "takes double battle damage": (taken, _AMOUNTS["double"]),
        "takes half battle damage": (taken, _AMOUNTS["half"]),
        "passes battle damage on": (taken, Amend(player="other")),
        "shares battle damage": (taken, Amend(player="both")),
    }
    if mark.rule in replaced:
        return Replace(*replaced[mark.rule], cards)
    others: dict[str, Static] = {
        "negated": statics.Negate(cards, mark.ongoing, mark.in_grave),
        "can be activated from the hand": ActivatesFromHand(cards),
        "must attack": battle.MustAttack(cards),
        "can attack directly": battle.AttacksDirectly(cards),
        "extra attacks": statics.Attacks(cards, 1 + (times or 1)),
        "extra attacks on monsters": statics.Attacks(cards, 1 + (times or 1), on_monsters=True),
        "attacks each monster": battle.AttacksEach(cards, against),
        "attacks again in a row": battle.AttacksInARow(cards, against is not None, times is not None),
        "attacks these first": battle.MustTarget(cards, against or Cards()),
        "attacks only these": battle.MustTarget(cards, against or Cards(), only=True),
        "does not prevent direct attacks": battle.Bypassed(cards),
        "piercing": battle.Piercing(cards),
        "echoes battle damage": statics.Reaction(
            changed(patterns.YOU_TAKE_BATTLE_DAMAGE, other=cards), actions.Damage(EventAmount())
        ),
        "turned to attack": statics.KeptInPosition(cards, "attack"),
        "turned to defense": statics.KeptInPosition(cards, "defense"),
        "controlled": statics.Controlled(cards),
        "must be tributed": MustBeTributed(cards),
        "counts as two tributes": DoubleTribute(cards, against or Cards()),
    }
    return others[mark.rule]


def _barred(rule: shorthand.MarkRule, other: Selection | None) -> On | None:
    def moved(*tags: Tag, no_tag: tuple[Tag, ...] = ()) -> On:
        return On("moved", Each(), other, tags=tags, no_tag=no_tag)

    barred: dict[str, On] = {
        "unaffected": On("affected", Each(), other),
        "unaffected by activated effects": On("affected", Each(), other, tags=("activated",)),
        "cannot be targeted": On("targeted", Each(), other),
        "cannot activate": On("activated", Each()),
        "cannot attack": patterns.ATTACKS,
        "cannot attack directly": On("attack", Each(), tags=("direct",)),
        "cannot be attacked": On("attack", other, Each()),
        "cannot change position": patterns.CHANGES_ITS_POSITION,
        "cannot change control": On("control changed", Each()),
        "cannot be tributed": moved("tributed"),
        "cannot be tributed for a summon": moved("tributed", "tribute"),
        "cannot be tributed by effects": moved("tributed", "by effect"),
        "can be tributed only for a summon": moved("tributed", no_tag=("tribute",)),
        "cannot be destroyed by battle": moved("destroyed", "by battle"),
        "cannot be destroyed by effects": moved("destroyed", "by effect"),
        "cannot be destroyed untargeted": moved("destroyed", "by effect", no_tag=("targeted",)),
        "cannot be banished": On("moved", Each(), destinations=("banished",)),
        **{rule: moved("material", way) for way, rule in shorthand.MATERIAL_BARS.items()},
    }
    return barred.get(rule)


def _decree(decree: shorthand.Decree) -> Static:
    player, rule, cards = decree.player, decree.rule, decree.cards
    barred: dict[str, On] = {
        "cannot normal summon": On("summoned", tags=("normal",)),
        "cannot tribute summon": On("summoned", tags=("tribute",)),
        "cannot flip summon": On("summoned", tags=("flip",)),
        "cannot special summon": On("summoned", tags=("special",)),
        "cannot pendulum summon": On("summoned", tags=("pendulum",)),
        "cannot set": On("set", tags=("normal",) if cards and MONSTER in cards.traits else ()),
        "cannot activate cards": On("activated", tags=("card",)),
        "cannot activate effects": On("activated"),
        "cannot draw": On("drew", tags=("by effect",)),
        "cannot add from the Deck": On("moved", tags=("by effect",), origins=("deck",), destinations=("hand",)),
        "cannot banish": On("moved", destinations=("banished",)),
        "no battle phase": On("phase", tags=("battle",)),
    }
    if rule in barred:
        return Prohibit(_of(changed(barred[rule], player=player), cards), but_itself=decree.but_itself)
    by_battle = On("damage", All(cards) if cards else None, player=player, tags=("by battle",))
    by_effect = changed(by_battle, tags=("by effect",))
    others: dict[str, Static] = {
        **{f"{how} battle damage": Replace(by_battle, amend) for how, amend in _AMOUNTS.items()},
        **{f"{how} effect damage": Replace(by_effect, amend) for how, amend in _AMOUNTS.items()},
        "no damage from the next battle": Replace(by_battle, _AMOUNTS["no"], times=1),
        "passes battle damage on": Replace(by_battle, Amend(player="other")),
        "effect damage heals": Replace(by_effect, actions.GainLP(EventAmount(), "that player")),
        "extra normal summon": ExtraNormalSummon(cards),
        "one attacker": battle.OneAttacker(player),
        "chooses attack targets": battle.ChoosesAttackTargets(),
        "boosts reversed": statics.BoostsReversed(),
    }
    return others[rule]


def _of(on: On, cards: Cards | None) -> On:
    """The pattern for such cards, whose places are where they come from."""
    if cards is None:
        return on
    noun = changed(cards, places=())
    return changed(on, card=All(noun) if noun != Cards() else None, origins=cards.places)
