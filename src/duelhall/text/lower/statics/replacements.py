"""Something else is done instead of a card's destruction, or of damage."""

from duelhall.effects.actions import Damage, GainLP, RemoveCounters
from duelhall.effects.amounts import Count, EventAmount
from duelhall.effects.bindings import GIVEN
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.selections import All, Choose, This, Top
from duelhall.effects.statics import Replace
from duelhall.effects.terms import Action, Cards, Condition
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.clauses.joining import JOINS
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.nouns.amounts import times
from duelhall.text.lower.statics.escapes import Danger
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.subjects import ITSELF, Statics
from duelhall.text.phrases import EVENTS_PLAYER, THEY, Lead, Mention, Other, Standing, ThatAmount
from duelhall.text.rewriting import changed, joined, placed, substitute, without
from duelhall.text.unclear import Unclear

_DESTROYED = On("moved", ITSELF, tags=("destroyed",), any_tag=("by battle", "by effect"))

# Destruction

rescue = Meaning[Action]("rescue", "something to do")


rescue("{action}", lambda done: done, order=1)


@rescue.case("{action}(<for-each:they, for-each:{noun}(those)>)")
def _for_each_in_danger(done: Action, _: Cards | None) -> Action:
    counted = next((it for it in done.walk() if isinstance(it, RemoveCounters | Top | Choose)), None)
    if counted is None or not isinstance(counted.count, int):
        raise Unclear("this cannot be done for each card")
    each = changed(counted, count=times(counted.count, Count(GIVEN)))
    return each if isinstance(each, Action) else substitute(done, counted, each)


instead = Meaning[Action]("done instead", "something to do")
instead("{rescue}(instead)", lambda done: done)
instead("{=and-if-you-do|then}(1:{done instead} 2:{action})", lambda word, it, more: joined(it, JOINS[word], more))
instead("and(1:{action} 2:{done instead})", lambda first, rest: joined(first, "and", rest))

peril = Meaning[tuple[Danger, tuple[Condition, ...]]]("peril")
peril("{danger}", lambda danger: (danger, ()))
peril("{danger}({circumstance})", lambda danger, holds: (danger, (holds,)), order=1)

one_of_them = Meaning[None]("one of them")
one_of_them("{noun}(some:1 those)", lambda _: None)
one_of_them("destroy(object:{one of them})", lambda _: None)

instead_of_harm = Meaning[Statics]("instead of harm")
statics("{instead of harm}", lambda said: said, order=4)


@instead_of_harm.case("{done instead}(if|each-time:{harm}(would))")
def _in_place_of(done: Action, events: Events) -> Statics:
    """ "That much" and "they" are the event's."""
    done = substitute(done, ThatAmount("damage"), EventAmount())
    if isinstance(done, GainLP | Damage) and done.player == THEY:
        done = changed(done, player=EVENTS_PLAYER)
    return tuple(Replace(on, done) for on in events)


brought_about = Meaning[Events]("brought about")
brought_about(
    "effect(any that:inflict(would object:damage to:{player}))",
    lambda who: (On("damage", player=who, tags=("by effect",)),),
)
brought_about(
    "effect(any that:make(would object:gain(subject:{player} object:lp)))", lambda who: (On("lp gained", player=who),)
)
instead_of_harm("{done instead}(subject:{brought about})", _in_place_of)
instead("make(object:{done instead})", lambda done: done)
rescue("increase(object:lp(of:you|they) by:amount(same))", GainLP(EventAmount(), THEY))

guard = Meaning[Standing]("guard")
guard("{done instead}(if:{peril})", lambda done, peril: _instead(done, *peril))
guard(
    "{rescue}(instead-of:{one of them} if:{peril})",
    lambda done, _, peril: _each_rule(_instead(done, *peril), only_one=True),
)
guard("{instead of harm}", Standing)
guard("{guard}(subject:you can)", lambda it: _each_rule(it, optional=True), order=-1)
guard("{guard}(often:once(per:turn))", lambda it: _each_rule(it, times=1), order=-1)
guard("{guard}({timing})", lambda it, time: at_that_time(it, time), order=2)
holding("{guard}", lambda it: it)


def _each_rule(standing: Standing, **fields: object) -> Standing:
    return changed(standing, statics=tuple(changed(it, **fields) for it in standing.statics))


def at_that_time(standing: Standing, time: Lead) -> Standing:
    if time != Lead(conditions=time.conditions):
        raise Unclear("nothing here starts a chain")
    return changed(standing, conditions=standing.conditions + time.conditions)


def _instead(done: Action, danger: Danger, conditions: tuple[Condition, ...]) -> Standing:
    cards, threats = placed(danger[0]), danger[1]
    if isinstance(cards, All) and This() not in done.walk():
        for mention in [part for part in done.walk() if isinstance(part, Mention)]:
            done = substitute(done, mention, GIVEN)
        # The cards in danger are never there to be picked, which is all that "other" says.
        for noun in [part for part in done.walk() if isinstance(part, Cards) and Other() in part.traits]:
            done = substitute(done, noun, without(noun, Other()))
    if threats == (IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT):
        threats = (_DESTROYED,)
    return Standing(tuple(Replace(on, done, cards) for on in threats), conditions)
