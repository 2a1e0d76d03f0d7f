"""Where a ruling makes one effect play otherwise than others that are worded alike.

A row of `corrections.tsv` names the effect by its card's passcode and the checksum of its words, so an erratum unseats
it. It holds one of the `CORRECTIONS`, and the evidence for it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial, reduce
from typing import Any, NamedTuple, get_args

from duelhall.cards.card import Card
from duelhall.effects.actions import Apply, CardAction, Detach, If, Later, May, OneOf, Select, Sequence, Step
from duelhall.effects.amounts import LifePoints
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import During, Exists, Is
from duelhall.effects.history import Flipped
from duelhall.effects.script import Activated, Continuous, DamageStepUse, Effect, Limit, Need, Plan, TributeRule
from duelhall.effects.selections import All, Choose, Targets, This
from duelhall.effects.statics import Boost, Prohibit, Until
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Time, Trait
from duelhall.effects.traits import Among, Fitting, Holding, Non, OfKind, Sharing, Showing, WithStat
from duelhall.text.plans import implied_targets
from duelhall.text.rewriting import all_of, changed, each_phrase, either, joined, merge, with_parts
from duelhall.text.rulings.tables import rows
from duelhall.text.rulings.unique import checksum


def _needing(need: Need, effect: Activated) -> Activated:
    return changed(effect, needs=(*effect.needs, need))


def _narrowing(trait: Trait, effect: Activated) -> Activated:
    """Its last target."""
    (plan,) = effect.plans
    *others, last = plan.targets
    last = changed(last, cards=merge(last.cards, Cards((trait,))))
    return changed(effect, plans=(changed(plan, targets=(*others, last)),))


def _paying_with(trait: Trait, effect: Activated) -> Activated:
    (plan,) = effect.plans
    assert isinstance(plan.cost, CardAction)
    cost = changed(plan.cost, cards=each_phrase(plan.cost.cards, lambda cards: merge(cards, Cards((trait,)))))
    return changed(effect, plans=(changed(plan, cost=cost),))


def _targeting(effect: Activated) -> Activated:
    (plan,) = effect.plans
    assert plan.action
    targets, action = implied_targets(plan.action)
    return changed(effect, plans=(changed(plan, targets=targets, action=action),))


def _boosting(term: Any, **fields: bool) -> Any:
    return changed(term, **fields) if isinstance(term, Boost) else with_parts(term, partial(_boosting, **fields))


def _all_of_it_later(term: Any) -> Any:
    if isinstance(term, Sequence) and isinstance(later := term.first, Later):
        return changed(later, action=changed(term, first=later.action))
    return with_parts(term, _all_of_it_later)


def _this_turn_if_it_can(term: Any) -> Any:
    if isinstance(term, Until):
        return changed(term, next=False)
    return changed(term, next_turn=False) if isinstance(term, Later) else with_parts(term, _this_turn_if_it_can)


def _for_good(term: Any) -> Any:
    return changed(term, until=None) if isinstance(term, Apply) else with_parts(term, _for_good)


def _only_if_it_does(term: Any) -> Any:
    term = with_parts(term, _only_if_it_does)
    return changed(term, join="and if you do") if isinstance(term, Step) else term


def _asked_beforehand(effect: Activated) -> Activated:
    """Its "if ..., you can" is judged and chosen as it is activated."""
    (plan,) = effect.plans
    offer = plan.action
    assert isinstance(offer, If)
    assert isinstance(offer.action, May)
    plan, condition = changed(plan, action=changed(offer, action=offer.action.action)), offer.condition
    return changed(effect, plans=(plan,), optional=True, condition=all_of((effect.condition, condition)))


def _judged_late(effect: Activated) -> Activated:
    """Its condition need not hold yet when its event happens."""
    (plan,) = effect.plans
    return changed(effect, condition=None, plans=(changed(plan, condition=effect.condition),))


def _in_any_chain_of_its_phase(effect: Activated) -> Activated:
    (phase,) = effect.triggers
    during = During(tuple(it for it in get_args(Time) if it in phase.tags), phase.player)
    return changed(effect, kind="quick", triggers=(), condition=all_of((effect.condition, during)))


def _by_effect(effect: Activated) -> Activated:
    return changed(effect, triggers=tuple(changed(on, tags=(*on.tags, "by effect")) for on in effect.triggers))


def _judged_as_it_resolves(effect: Activated) -> Activated:
    (plan,) = effect.plans
    assert effect.condition
    assert plan.action
    action = plan.action if isinstance(plan.action, If) else If(effect.condition, plan.action)
    return changed(effect, condition=None, plans=(changed(plan, action=action),))


def _place_first(term: Any) -> Any:
    """Its player picks a row of the field or the GY, and only then the card."""
    cards = term.cards if isinstance(term, CardAction) else None
    if not isinstance(cards, Choose) or {*cards.cards.places} != {"grave", *FIELD}:
        return with_parts(term, _place_first)
    each = (changed(term, cards=changed(cards, cards=changed(cards.cards, places=(it,)))) for it in (*FIELD, "grave"))
    return OneOf(tuple(each), ("A monster", "A Spell or Trap", "A card in the GY"))


def _card_first(term: Any) -> Any:
    """Of options that each take a card, its player picks the card, and that settles the option."""
    if not isinstance(term, OneOf):
        return with_parts(term, _card_first)
    options: list[Any] = list(term.actions)
    picking = Select(Choose(reduce(either, (it.cards.cards for it in options))), binding="chosen")
    chosen = Cards((Among(Bound(picking.binding)),))
    narrowed = (changed(it, cards=each_phrase(it.cards, partial(merge, chosen))) for it in options)
    return joined(picking, "and if you do", changed(term, actions=tuple(narrowed)))


def _holder_first(term: Any) -> Any:
    if not (isinstance(term, Detach) and isinstance(term.holder, All)):
        return with_parts(term, _holder_first)
    picking = Select(Choose(merge(term.holder.cards, Cards((Holding(None),)))), binding="chosen")
    return joined(picking, "and if you do", changed(term, holder=Bound(picking.binding)))


def _later_of_the_target(term: Any) -> Any:
    if isinstance(term, Later):
        return changed(term, action=changed(term.action, cards=Targets()))
    return changed(inner, binding="") if isinstance(inner := with_parts(term, _later_of_the_target), Action) else inner


def _only_if(condition: Condition, effect: Activated) -> Activated:
    return changed(effect, condition=all_of((effect.condition, condition)))


def _needing_a_card(effect: Activated) -> Activated:
    """Even one that it could do nothing to."""
    cards = next(term.cards for term in effect.walk() if isinstance(term, All))
    return _only_if(Exists(cards), _needing("nothing", effect))


def _wherever_they_are(effect: Continuous) -> Continuous:
    (ban,) = effect.statics
    assert isinstance(ban, Prohibit)
    assert isinstance(ban.cards, All)
    anywhere = All(changed(ban.cards.cards, places=()))
    return changed(effect, statics=(Prohibit(changed(ban.on, card=anywhere)),))


class Correction(NamedTuple):
    of: type[Effect]
    apply: Callable[[Any], Effect]


def _setting(of: type[Effect], **fields: object) -> Correction:
    return Correction(of, lambda effect: changed(effect, **fields))


CORRECTIONS = {
    **{f"needs {need}": Correction(Activated, partial(_needing, need)) for need in get_args(Need)},
    **{f"damage step: {use}": _setting(Activated, in_damage_step=use) for use in get_args(DamageStepUse)},
    "needs only a card to bear on": Correction(Activated, _needing_a_card),
    "a Quick Effect": Correction(Activated, _in_any_chain_of_its_phase),
    "answers only effects": Correction(Activated, _by_effect),
    "optional": _setting(Activated, optional=True),
    "once a turn": _setting(Activated, limits=(Limit(),)),
    "any number of times": _setting(Activated, limits=()),
    "again in a chain": _setting(Activated, again_in_a_chain=True),
    "judged only as it resolves": Correction(Activated, _judged_as_it_resolves),
    "the place first": Correction(Activated, _place_first),
    "the monster first": Correction(Activated, _holder_first),
    "the card first": Correction(Activated, _card_first),
    "wherever the cards are": Correction(Continuous, _wherever_they_are),
    "mandatory": _setting(Activated, optional=False),
    "even if destroyed": _setting(Activated, even_if_destroyed=True),
    "with its activation": _setting(Activated, with_activation=True),
    "only in its player's turn": Correction(Activated, partial(_only_if, During((), "you"))),
    "only once flipped": Correction(Activated, partial(_only_if, Is(This(), Cards((Flipped(),))))),
    "what comes later is of its target": Correction(Activated, _later_of_the_target),
    "targets less ATK than LP": Correction(Activated, partial(_narrowing, WithStat("atk", "<", LifePoints("you")))),
    "does not target itself": Correction(Activated, partial(_narrowing, Non(Among(This())))),
    "targets only Attack Position": Correction(Activated, partial(_narrowing, Showing("attack"))),
    "targets only Effect Monsters": Correction(Activated, partial(_narrowing, OfKind(("effect",)))),
    "targets only face-up": Correction(Activated, partial(_narrowing, Showing("face-up"))),
    "targets only its player's": Correction(Activated, partial(_narrowing, Fitting(Cards(whose="you")))),
    "pays with another Level": Correction(Activated, partial(_paying_with, Non(Sharing("level", This())))),
    "targets": Correction(Activated, _targeting),
    "boosts later arrivals": Correction(Activated, partial(_boosting, ongoing=True)),
    "its boost outlasts negation": Correction(Activated, partial(_boosting, outlasts_negation=True)),
    "all of it comes later": Correction(Activated, _all_of_it_later),
    "the next may be this turn's": Correction(Activated, _this_turn_if_it_can),
    "does not end": Correction(Activated, _for_good),
    "goes on only if it does": Correction(Activated, _only_if_it_does),
    "judged only as it is activated": Correction(Activated, _judged_late),
    "asked beforehand": Correction(Activated, _asked_beforehand),
    "face-up only": _setting(TributeRule, or_set=False),
}


def corrected(card: Card, effects: Iterable[Effect]) -> list[Effect]:
    if card.origin != "printed" or card.passcode not in by_passcode():
        return list(effects)
    result = []
    for effect in effects:
        names = by_passcode()[card.passcode].get(key_of(effect, card), ())
        result.append(reduce(_apply, names, effect))
    return result


def _apply(effect: Effect, name: str) -> Effect:
    correction = CORRECTIONS[name]
    return correction.apply(effect) if isinstance(effect, correction.of) else effect


def key_of(effect: Effect, card: Card) -> str:
    """No sentence states that a Continuous Card is turned face-up, so that goes by the whole text."""
    is_unstated = isinstance(effect, Activated) and effect.plans == (Plan(),)
    return checksum(f"activation: {card.text}" if is_unstated else effect.text, card)


@cache
def by_passcode() -> dict[int, dict[str, list[str]]]:
    found: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in rows("corrections"):
        found[int(row["passcode"])][row["checksum"]].append(row["correction"])
    return dict(found)
