"""How a monster was Summoned, and what it holds."""

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count, CountersOn, LifePoints
from duelhall.effects.conditions import And, Compare, Happened, Is, Not
from duelhall.effects.group_rules import OneEach
from duelhall.effects.selections import All, MaterialsOf, This
from duelhall.effects.statics import THIS_TURN, Reaction
from duelhall.effects.terms import Action, Cards, Comparison, Condition, Selection, SummonWay
from duelhall.effects.traits import Among, OfKind, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.presence import at_least, only_one_side
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import action, condition
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import merge, placed
from duelhall.text.unclear import Unclear


def _from(card: Selection, ways: tuple[SummonWay, ...] | None, place: Cards) -> Condition:
    if place.traits or place.whose != "both":
        raise Unclear("a monster remembers only the kind of place that it came from")
    return Is(card, Cards((SummonedBy(ways or ("special",), place.places),)))


condition("summoned(subject:{definite} past way:{ways} from:{area})", _from)
condition("summon(subject:you object:it(from:{area}))", lambda place: _from(Mention(), None, place))
condition(
    "summon(subject:you past way:{ways} from:{area})",
    lambda ways, place: _from(Mention(plural=True, done="summoned"), ways, place),
)
condition(
    "attached(subject:material(count:{bound+}) to:{indefinite})",
    lambda bound, holders: Compare(CountersOn(None, placed(All(holders))), *at_least(bound)),
)


@condition.case("have(subject:{definite} object:material(count:{bound} aside:{slots}))")
def _one_of_each(holder: Selection, bound: tuple[Comparison, int], sorts: tuple[Cards, ...]) -> Condition:
    if bound != (">=", len(sorts)):
        raise Unclear("it does not say what the others are")
    held = Cards((Among(MaterialsOf(holder)),), ("materials",))
    return Compare(Count(All(held), (OneEach(sorts),)), *bound)


since = Meaning[None]("since this effect")
since("{this activation}", lambda _: None)
since("activate|resolve([subject:you past] object:effect(this))", None)


@action.case("{action}(during:end-phase([of:turn(this)]) if:{bygone}(not) after:{since this effect})", order=-1)
def _unless_done_by_then(penalty: Action, deeds: Events, _: None) -> Action:
    """A reaction, since it must remember a card that may have moved."""
    undone = And(tuple(Not(Happened(on, after_this=True)) for on in deeds))
    return Apply((Reaction(On("phase", tags=("end",)), penalty, undone),), THIS_TURN)


@condition.case("added|sent(subject:{definite} past to:{area})")
def _went_there(card: Selection, place: Cards) -> Condition:
    """Of a card that this effect has just moved."""
    if not isinstance(card, Mention):
        raise Unclear("it does not say since when")
    return Is(card, place)


condition(
    "be(subject:you object:player(the only that:control(object:{presence})))", lambda what: only_one_side("you", what)
)
condition(
    "have(subject:{holder} object:lp(count:#number or-less))",
    lambda who, number: Compare(LifePoints(who), "<=", number),
)

condition(
    "banish(subject:you past object:card(this with:material(count:{bound})))",
    lambda bound: Compare(CountersOn(None, This()), *bound),
)


@condition.case(
    "summon(subject:you way:special past object:{noun}(a from:extra-deck(face-down)) during:turn(this))", order=-1
)
def _from_the_face_down_extra_deck(noun: Cards) -> Condition:
    """No event tells how a card lay. But only these start there, and a Pendulum Summon takes none of them."""
    monster = merge(noun, Cards((OfKind(("fusion", "synchro", "xyz", "link")),)))
    return Happened(
        On("summoned", All(monster), player="you", tags=("special",), no_tag=("pendulum",), origins=("extra",))
    )
