"""Effects that are sound, but whose words could as well mean something else."""

from duelhall.effects.actions import (
    Apply,
    By,
    Equip,
    If,
    May,
    NormalSummon,
    OneOf,
    Sequence,
    SpecialSummon,
    Step,
    ToDeck,
    ToHand,
    Tribute,
)
from duelhall.effects.amounts import StatOf
from duelhall.effects.battle import InBattle
from duelhall.effects.columns import NextTo
from duelhall.effects.conditions import During
from duelhall.effects.declaring import Declare
from duelhall.effects.script import Activated, Continuous, Effect, Plan
from duelhall.effects.selections import All, Battler, Choose, Equipped, EventCard, Foe, Several, This
from duelhall.effects.statics import Boost, Negate, SetStat
from duelhall.effects.terms import FIELD, Cards, Selection, Term
from duelhall.effects.traits import Among, Sharing
from duelhall.text.rewriting import contains
from duelhall.text.unclear import Unclear
from duelhall.text.whereabouts import own_move


def refuse_if_doubtful(effect: Effect) -> None:
    if isinstance(effect, Continuous) and Negate(Equipped()) in effect.statics and contains(effect, InBattle):
        raise Unclear("it is not clear which card is meant")
    if not isinstance(effect, Activated):
        return
    if effect.condition == During(("damage calculation",)) and any(on.event == "moved" for on in effect.triggers):
        raise Unclear("no card is moved during damage calculation")
    has_gone = any(on.event == "moved" and on.card == This() for on in effect.triggers)
    if has_gone and effect.condition and Foe(This()) in effect.condition.walk():
        raise Unclear("a card that has moved no longer battles")
    if (
        effect.places == FIELD
        and effect.triggers
        and all(own_move(on) and on.origins == FIELD for on in effect.triggers)
    ):
        raise Unclear("a card that has left the field is not on it")
    for plan in effect.plans:
        match plan.action:
            case Sequence(Declare(), (Step("and if you do", Apply()), *_)) if plan.targets:
                raise Unclear("the declaration may be made on activation, or on resolution")
            case NormalSummon(tributes="some") if isinstance(plan.cost, Tribute) and effect.kind == "ignition":
                raise Unclear("the cost may be the Summon's own Tribute")
            case Sequence(OneOf((ToDeck(Choose()), ToDeck()))) if contains(plan, SpecialSummon):
                raise Unclear("the card put away may be the one that was to be Summoned")
            case Sequence(_, (*_, Step(_, Equip(This())), Step(_, ToHand(Equipped())))):
                raise Unclear("it is not clear which card is meant")
            case Sequence(Equip(This()), (Step(_, Apply((Boost(This()), *_))), *_)):
                raise Unclear("it is not clear which card is meant")
            case By("both", May(SpecialSummon() as summon)) if contains(summon, Sharing):
                raise Unclear("it may or may not need a player to have such a pair of monsters")
        _doubt_which_cards(effect, plan)


def _doubt_which_cards(effect: Activated, plan: Plan) -> None:
    for term in plan.walk():
        if isinstance(term, Cards) and term.whose == "its controller" and "deck" in term.places:
            raise Unclear("it cannot be told beforehand whose Deck that is")
        if isinstance(term, If) and any(
            _is_negated(it.cards, term) for it in term.condition.walk() if isinstance(it, NextTo)
        ):
            raise Unclear("it may mean the card, or its neighbours")
        if isinstance(term, SetStat) and isinstance(term.cards, Several) and contains(term.cards, Battler):
            raise Unclear("one of the monsters may be face-down")
        if isinstance(term, StatOf) and isinstance(term.cards, All) and _of_anyones_cards(effect, term.cards):
            raise Unclear("more than one card could be meant")


def _of_anyones_cards(effect: Activated, cards: All) -> bool:
    anyones = any(
        on.event == "moved" and isinstance(on.card, All) and on.card.cards.whose == "both" for on in effect.triggers
    )
    return anyones and Among(EventCard()) in cards.cards.traits


def _is_negated(cards: Selection, term: Term) -> bool:
    return Negate(cards) in term.walk()
