"""Something else is done instead of a card's destruction, or of damage."""

from duelhall.effects.actions import Damage, GainLP, RemoveCounters
from duelhall.effects.amounts import Count, EventAmount
from duelhall.effects.bindings import GIVEN
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, This, Top
from duelhall.effects.statics import Replace
from duelhall.effects.terms import Action, Cards, Condition, Selection
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import Events
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.nouns.amounts import times
from duelhall.text.lower.statics.escapes import Danger
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.subjects import ITSELF, Statics
from duelhall.text.phrases import EVENTS_PLAYER, THEY, Lead, Mention, Other, Standing, ThatAmount
from duelhall.text.rewriting import changed, each_changed, placed, substitute, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

_DESTROYED = On("moved", ITSELF, tags=("destroyed",), any_tag=("by battle", "by effect"))

# Destruction

rescue = Meaning[Action]("rescue", "something to do")


rescue("{action}", lambda done: done, order=1)


@rescue.case("{action}(for-each:{definite})")
def _for_each_in_danger(done: Action, cards: Selection) -> Action:
    counted = next((it for it in done.walk() if isinstance(it, RemoveCounters | Top | Choose)), None)
    if counted is None or not isinstance(counted.count, int) or not (isinstance(cards, Mention) and cards.plural):
        raise Unclear("this cannot be done for each card")
    each = changed(counted, count=times(counted.count, Count(GIVEN)))
    return each if isinstance(each, Action) else substitute(done, counted, each)


instead = Meaning[Action]("done instead", "something to do")
instead("{rescue}(instead)", lambda done: done)

peril = Meaning[tuple[Danger, tuple[Condition, ...]]]("peril")
peril("{danger}", lambda danger: (danger, ()))
peril("{danger}({circumstance})", lambda danger, holds: (danger, (holds,)), order=1)


@statics.case("{done instead}(if:{harm}(would))", order=4)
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
statics("{done instead}(subject:{brought about})", _in_place_of, order=4)
rescue("increase(object:lp(of:{player}) by:amount(same))", lambda who: GainLP(EventAmount(), who))

guard = Meaning[Standing]("guard")
"""A rule that steps in as something is about to happen."""
guard("{done instead}(if:{peril})", lambda done, peril: _instead(done, *peril))
guard(
    "{rescue}(instead-of:{~one of them} if:{peril})",
    lambda done, peril: _each_rule(_instead(done, *peril), only_one=True),
)
holding("{guard}", lambda it: it)


@guard.case("{statics}", order=3)
def _in_its_place(said: Statics, *, phrase: Phrase) -> Standing:
    if not (phrase.says("instead") and all(isinstance(it, Replace) for it in said)):
        raise Unclear("nothing is replaced")
    return Standing(said)


@guard.case("{guard}(subject:you can)", order=-1)
def _optional(standing: Standing) -> Standing:
    if not all(isinstance(it, Replace) for it in standing.statics):
        raise Unclear("it is not clear what is optional")
    return _each_rule(standing, optional=True)


@guard.case("{guard}(often:once(per:turn))", order=-1)
def _once_a_turn(standing: Standing) -> Standing:
    if isinstance(standing.statics[0], Replace):
        return _each_rule(standing, times=1)
    return changed(standing, limits=(Limit(),))


def _each_rule(standing: Standing, **fields: object) -> Standing:
    return changed(standing, statics=each_changed(standing.statics, **fields))


@guard.case("{guard}({timing})", order=2)
def _at_that_time(standing: Standing, time: Lead) -> Standing:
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
