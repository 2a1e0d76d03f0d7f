"""Clauses that narrow which cards something holds for, or bound how far a stat goes."""

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import AtMost, Excess, StatOf
from duelhall.effects.battle import JustSummoned
from duelhall.effects.conditions import Compare, Is, Not
from duelhall.effects.decks import ForEach
from duelhall.effects.selections import All, Battler
from duelhall.effects.statics import Boost, Until, subject_of
from duelhall.effects.terms import Action, Amount, Cards, Condition, Selection
from duelhall.effects.traits import Among, Holding, Non, WithStat
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.nouns.adjectives import as_trait, having
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.stats import Aspect, so_many_times_over
from duelhall.text.lower.statics.subjects import ITSELF, SUBJECT, Statics, never, said_of
from duelhall.text.phrases import Battling, Mention, Standing, Touched
from duelhall.text.rewriting import changed, each_changed, merge
from duelhall.text.unclear import Unclear

_THEY = Mention(plural=True)

of_each = Meaning[Cards]("said of each")
"""In its role: "unless they are linked", "the turn they are Summoned"."""
of_each("while:control(subject:{player} object:they)", lambda who: Cards(whose=who))
of_each("during:turn(that:summoned(subject:they [way:{ways}]))", lambda ways: having(JustSummoned(ways or ())))


@of_each.case("{proviso}", order=1)
def _as_a_description(condition: Condition) -> Cards:
    match condition:
        case Not(denied):
            return having(Non(as_trait(_as_a_description(denied))))
        case Is(cards, how) if cards == _THEY:
            return how
        case Compare(StatOf(stat, cards, False), comparison, amount) if cards == _THEY:
            return having(WithStat(stat, comparison, amount))
        case Battling(cards, "attacking", None, False) if cards == _THEY:
            return having(Among(Battler("attacker")))
    raise Unclear("it is not clear which cards are meant")


@statics.case("{statics}({said of each})", order=3)
def _narrowed(said: Statics, more: Cards) -> Statics:
    subjects = [subject_of(it) for it in said]
    if not isinstance(subjects[0], All) or not all(it in (subjects[0], _THEY) for it in subjects):
        raise Unclear("it is not clear which cards are meant")
    return each_changed(said, cards=All(merge(subjects[0].cards, more)))


@statics.case("{shift}(object:{aspect} by:{amount} aside:#number({=max|or-more}))", order=-1)
def _within_bounds(loses: bool, what: Aspect, amount: Amount, bound: int, end: str) -> Statics:
    stat, *others = what.stats
    if others or what.original or loses == (end == "max"):
        raise Unclear("it is not clear what is bounded")
    now = StatOf(stat, ITSELF)
    room = Excess(now, bound) if loses else Excess(bound, now)
    return said_of((Boost(SUBJECT, what.stats, AtMost(amount, room), loses),), what.cards)


@statics.case("summoned(subject:{definite} can not way:special)", order=1)
def _not_special_summoned(card: Selection) -> Statics:
    if not isinstance(card, Touched):
        raise Unclear("it is not clear which card is meant")
    return said_of(never(On("summoned", ITSELF, tags=("special",))), card)


statics("and({per} 1:{statics} 2:{statics})", lambda each, these, those: so_many_times_over(these + those, each))


@holding.case("also(1:{statics} 2:{predicate}(subject:one(each)))")
def _and_each_one(said: Statics, more: Statics) -> Standing:
    if not isinstance(them := subject_of(said[-1]), All):
        raise Unclear("it is not clear which cards are meant")
    return Standing(said + said_of(more, them))


@action.case("{predicate}(subject:{every} while:have(subject:they object:#counter(a)))")
def _while_each_has_one(said: Statics, them: Selection, counter: str) -> Action:
    has_one = Is(Touched(), Cards((Holding(counter),)))
    held = tuple(changed(it, during=has_one) for it in said_of(said, Touched()))
    return ForEach(them, Apply(held, Until("no longer so")))
