"""From verbs to all that follows the semicolon: who does it, when, on what condition, and what comes next."""

from collections.abc import Callable
from typing import TypeVar

from duelhall.effects.actions import (
    Apply,
    By,
    Chance,
    Damage,
    Destroy,
    Draw,
    GainLP,
    If,
    Later,
    LoseLP,
    May,
    OneOf,
    Select,
    Sequence,
    TakeControl,
    ToDeck,
)
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Decree, Mark, Until
from duelhall.effects.terms import Action, Cards, Selection, Term, Trait, Who
from duelhall.effects.triggers import On
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.grammar.statics.stats import boosted
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Bullets
from duelhall.text.rewriting import changed, joined, merge, placed, substitute, with_parts

A = TypeVar("A", bound=Action)


def excepting(action: A, trait: Trait | None) -> A:
    """An exception at the end of a clause belongs to its first noun phrase."""
    if trait is None:
        return action
    for part in action.walk():
        if isinstance(part, Choose | All | Decree):
            return substitute(action, part, changed(part, cards=merge(part.cards, Cards((trait,)))))
    raise Unclear("there is nothing to make an exception to")


def lasting(action: Action, until: Until) -> Action:
    """Gives the duration to every part that could use one."""

    def give(term: Term) -> Term:
        if isinstance(term, Apply | TakeControl) and term.until is None:
            return changed(term, until=until)
        return with_parts(term, give)

    result = give(action)
    if result == action or not isinstance(result, Action):
        raise Unclear("nothing here lasts for a time")
    return result


def done_by(who: Who, said: Said) -> Action:
    action: Action = said.meaning
    if who == "you":
        return action
    if isinstance(action, Damage | GainLP | LoseLP | Draw) and action.player == "you":
        return changed(action, player=who)
    if not {"you", "your"}.isdisjoint(said.words.lower().split()):
        raise Unclear("the action speaks of two players")
    return By(who, action)


def _has_a_subject(said: Said) -> bool:
    """Tokens do not tell "draws" from "draw"."""
    first, second, *_ = [*said.words.split(), ""]
    return (second if first.lower() == "special" else first).endswith("s") and first.lower() not in ("this", "its")


def _ordered(said: Said) -> Action:
    action: Action = said.meaning
    if _has_a_subject(said):
        raise Unclear("it does not say who does this")
    return action


but_not = Rule[Trait]("but not", "an exception")
but_not("[,] {particular}", as_trait)

deed = Rule[Action]("deed", "a verb")
deed("{verb+words} [{but not}]", lambda said, trait: excepting(_ordered(said), trait))
deed("{player} [must|each] {verb+words} [{but not}]", lambda who, said, trait: excepting(done_by(who, said), trait))
deed("{static} [{duration}] [{but not}]", lambda statics, until, trait: excepting(Apply(statics, until), trait))
deed("<choose|select|take> {chosen} [{but not}]", lambda cards, trait: excepting(Select(cards), trait))
deed("make {player} {verb+words}", done_by)
deed(
    "{direction} or {direction} {aspect} by {number}",
    lambda one, other, aspect, number: OneOf(
        tuple(Apply(boosted(aspect, loses, number)) for loses in (one, other)),
        tuple("decrease" if loses else "increase" for loses in (one, other)),
    ),
)
deed(
    "activate 1 of these effects (but you can only use each [of these] effects of {name} once per turn)",
    lambda _: Bullets(on_activation=True, each_once=True),
)
deed(
    "place {definite} on [either] the top or bottom of {their} Deck",
    lambda card, _: OneOf((ToDeck(card, "top"), ToDeck(card, "bottom")), ("on top", "on the bottom")),
)
deed(
    "you take no battle damage from <that|this> battle | make the battle damage you take from <this|that> battle 0",
    Apply((Decree("you", "no battle damage"),), Until("damage step")),
)
deed("apply <this|the following> effect", Bullets(on_activation=False))
deed("{verb} [,] {later}", lambda action, time: postponed(time, action))
deed(
    "<banish|remove from play> {definite} when it <leaves|is removed from> the field",
    lambda card: Apply((Mark(card, "banished on leaving the field"),)),
)
deed("{=activate|apply} 1 of <these|the following> effects", lambda verb: Bullets(on_activation=verb == "activate"))


@deed.reads("{player} {verb+words} {join} {verb+words}")
def _goes_on(who: Who, one: Said, join: str, other: Said) -> Action:
    if not _has_a_subject(other):
        raise Unclear("the second verb has a subject of its own")
    return joined(done_by(who, one), join, done_by(who, other))


def postponed(time: tuple[On, bool], action: Action) -> Action:
    return Later(time[0], action, next_turn=time[1])


@deed.reads("[either] {verb+words} [,] or {verb+words}")
def one_or_other(one: Said, other: Said) -> Action:
    return OneOf((one.meaning, other.meaning), (one.words, other.words))


@deed.reads("destroy {cards} <, and if you do ,|[,] and> <banish {=it|them}|remove {=it|them} from play>")
def _destroy_and_banish(cards: Selection, _: str) -> Action:
    return Destroy(placed(cards), banish=True)


join = Rule[str]("join", "“then”, “also” or “and if you do”")
join("[,] [and] then [,]", "then")
join("[,] and [,] if <you do [that]|it does|they do> ,", "and if you do")
join("[,] but", "and if you do")
join(", also [,]", "also")
join(", also , after that ,", "after that")
join("[,] and | ,", "and")

actions = Rule[Action]("actions", "a verb")
actions("{deed}", lambda action: action)
actions("{deed} {join} {actions}", joined)
actions("you can [also] {actions}", lambda action: _scoped(May, action))
actions(
    "{=your opponent|they} can {verb+words}", lambda who, said: _invited("opponent" if who != "they" else THEY, said)
)
actions("if {condition} , {actions}", lambda condition, action: _scoped(lambda part: If(condition, part), action))
actions("{deed} (but {actions})", lambda action, more: joined(action, "and if you do", more))
actions(
    "{deed+words} [,] or [,] if {condition} , you can {deed+words} instead",
    lambda usual, condition, other: If(condition, one_or_other(usual, other), usual.meaning),
)
actions("{verb} [,] if {condition}", lambda action, condition: If(condition, action))
actions("{duration} , {actions}", lambda until, action: lasting(action, until))
actions("{later} , {actions}", postponed)


def _scoped(wrap: Callable[[Action], Action], action: Action) -> Action:
    """ "You can" and "if" reach as far as the next "also"."""
    if isinstance(action, Sequence):
        for at, step in enumerate(action.rest):
            if step.join in ("also", "after that"):
                return Sequence(
                    wrap(Sequence(action.first, action.rest[:at]) if at else action.first), action.rest[at:]
                )
    return wrap(action)


def _invited(who: Who, said: Said) -> Action:
    return May(done_by(who, said), who)


actions("roll a six-sided die", Chance(6))
actions("roll a six-sided die {join} {actions}", lambda join, action: joined(Chance(6), join, action))
actions("{toss}", lambda called: Chance(2, (None, None), called))

resolution = Rule[Action]("resolution", "a verb")
resolution("{actions}", lambda action: action)
resolution("{actions} , {duration}", lasting)
