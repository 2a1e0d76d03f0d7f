"""The last look at an effect: words that each made sense may together ask for what the vocabulary cannot say."""

from duelhall.effects.actions import (
    Apply,
    Banish,
    Chance,
    Damage,
    DeclareLevel,
    Discard,
    Equip,
    GainLP,
    NegateActivation,
    NegateEffect,
    NegateSummon,
    PayLP,
    RemoveCounters,
    Reveal,
    Select,
    Sequence,
    SpecialSummon,
    ToHand,
    Tribute,
)
from duelhall.effects.amounts import LastAmount, StatOf
from duelhall.effects.conditions import Compare
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.script import Activated, Continuous, Effect, Plan
from duelhall.effects.selections import All, Choose, EventCard, Excavated, Extreme, It, Paid, Targets, This, Tied, Top
from duelhall.effects.statics import Mark, Reaction, binds
from duelhall.effects.terms import Action, Selection, Term
from duelhall.effects.traits import Among, Holding
from duelhall.effects.triggers import EventKind, On
from duelhall.text import phrases
from duelhall.text.parsing.rules import Unclear
from duelhall.text.rewriting import holds

_ANSWERS: dict[type[Action], EventKind] = {
    NegateActivation: "activated", NegateEffect: "activated", NegateSummon: "would be summoned",
}  # fmt: skip


def check(effect: Effect) -> None:
    for term in effect.walk():
        if isinstance(term, phrases.Uncounted):
            raise Unclear("it does not say how many cards")
        if type(term).__module__ == phrases.__name__:
            raise Unclear("these words do not go together")
        if isinstance(term, Choose | Extreme) and not term.cards.places:
            raise Unclear("it does not say where the cards are")
        if isinstance(term, StatOf) and term.cards == Tied():
            raise Unclear("that monster may be long gone")
        if isinstance(term, Among) and isinstance(term.cards, Choose):
            raise Unclear("it is not clear which card is meant")
        if isinstance(term, Plan) and any(
            isinstance(it, Targets) and (it.index or 0) >= max(len(term.targets), 1) for it in term.walk()
        ):
            raise Unclear("there is no such target")
        if isinstance(term, On) and term.event == "moved" and term.card and holds(term.card, Holding):
            raise Unclear("a card that has moved is no longer as it was")
        if (
            isinstance(term, SpecialSummon)
            and isinstance(term.cards, Choose)
            and term.cards.cards.places == ("monsters",)
        ):
            raise Unclear("it does not say where the cards are")
        if (
            isinstance(term, Mark)
            and term.rule == "cannot activate"
            and term.cards == It()
            and holds(effect, ToHand)
            and not holds(effect, SpecialSummon)
        ):
            raise Unclear("a rule cannot follow a card out of the hand")
        if isinstance(term, Equip) and isinstance(term.cards, All):
            raise Unclear("each card may need a monster of its own")
        if isinstance(term, On) and term.event.endswith("summoned") and _is_off_the_field(term.card):
            raise Unclear("a Summoned monster is no longer there")
        if _needs_several(term) and holds(term, AsDeclared) and holds(effect, Declare):
            raise Unclear("it cannot be told beforehand that one declaration fits them all")
        if isinstance(term, Apply):
            _check_lasting(term)
        if isinstance(term, Plan):
            _check_plan(term, effect)
        if isinstance(effect, Continuous) and isinstance(term, Reaction) and _begins_with_it(term.action):
            raise Unclear("it is not clear which card is meant")
    if holds(effect, Excavated) and not any(
        isinstance(it, Reveal) and isinstance(it.cards, Top) for it in effect.walk()
    ):
        raise Unclear("nothing was excavated")
    if holds(effect, LastAmount) and not holds(effect, Chance, DeclareLevel, Damage, GainLP, PayLP, RemoveCounters):
        raise Unclear("it is not clear which amount is meant")
    events = {on.event for on in effect.triggers} if isinstance(effect, Activated) else set()
    for verb, event in _ANSWERS.items():
        if holds(effect, verb) and event not in events:
            raise Unclear("nothing is under way for it to negate")


def _check_plan(plan: Plan, effect: Effect) -> None:
    answers_a_card = isinstance(effect, Activated) and any(on.event == "activated" for on in effect.triggers)
    if answers_a_card and plan.cost == Tribute(EventCard()):
        raise Unclear("it may mean the activated card, or its target")
    if isinstance(effect, Activated) and plan.cost == Discard(This()) and "hand" not in effect.places:
        raise Unclear("it is not clear where this card is")
    if isinstance(plan.action, Sequence) and plan.action.first == Banish(Targets(must_still_fit=True)):
        step = plan.action.rest[0]
        if step.join == "and" and isinstance(step.action, Select):
            raise Unclear("the first part may be a cost")


def _needs_several(term: Term) -> bool:
    return isinstance(term, Compare) or (isinstance(term, Choose) and isinstance(term.count, int) and term.count > 1)


def _begins_with_it(action: Action) -> bool:
    first = action.first if isinstance(action, Sequence) else action
    return isinstance(first, Apply) and holds(first, It)


def _check_lasting(lasting: Apply) -> None:
    for static in lasting.statics:
        # What holds for particular cards ends when they leave the field, but nothing else would ever end.
        if not binds(static) and lasting.until is None:
            raise Unclear("it does not say for how long")
        if isinstance(static, Mark) and static.rule == "extra attacks" and lasting.until is None:
            raise Unclear("it does not say for how long")
        if not binds(static) and holds(static, Paid, EventCard):
            raise Unclear("a lasting rule cannot remember which card this was")


def _is_off_the_field(cards: Selection | None) -> bool:
    return isinstance(cards, All) and bool(cards.cards.places) and "monsters" not in cards.cards.places
