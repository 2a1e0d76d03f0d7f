"""Skipped phases, normal draws, and counted turns."""

from typing import Any

from duelhall.effects.actions import Apply, Destroy, If, Later, Win
from duelhall.effects.amounts import TimesHappened
from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.conditions import And, CameBy, Compare, During
from duelhall.effects.script import Continuous, Limit
from duelhall.effects.selections import All, This
from duelhall.effects.statics import THIS_TURN, Reaction
from duelhall.effects.terms import Action, Amount, Cards, Who
from duelhall.effects.triggers import On
from duelhall.effects.turns import (
    GiveUpDraw,
    PhaseJustBegun,
    PhasesPassed,
    Remains,
    Skip,
    Tallied,
    Tally,
)
from duelhall.text.grammar.amounts import counted, quantity
from duelhall.text.grammar.events import Events
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.times import later
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, Mention, Sentence, Sequel, Standing, Whole
from duelhall.text.rewriting import changed, contains, joined, substitute
from duelhall.text.shorthand import Decree

verb(
    "skip {whose} next [{number}] {=draw|standby|battle} Phase [after activation]",
    lambda whose, count, phase: Skip(phase, whose, count or 1),
)
verb(
    "skip the {=draw|standby|battle} Phase of {whose} next turn",
    lambda phase, whose: Skip(phase, whose, next_turn=True),
)
deed("there is no Battle Phase this turn", Apply((Decree("turn player", "no battle phase"),), THIS_TURN))
clause(
    "at the start of [your] Main Phase 1",
    Lead(conditions=(And((During(("main1",), "you"), PhaseJustBegun())),)),
)

# The normal draw

verb("give up your normal draw [this turn]", GiveUpDraw())

before_drawing = Rule[bool]("before drawing")
"""Whether the draw is given up."""
before_drawing("before <you draw|<your|their> normal draw>", False)
before_drawing("instead of <conducting|making> your normal draw", True)


@statement.reads("{lead} , {before drawing} : {offer}")
def _before_the_draw(lead: Lead, instead: bool, ability: Ability) -> Sentence:
    time = next((it for it in lead.conditions if isinstance(it, During) and it.times == ("draw",)), None)
    if time is None or lead.triggers or ability.action is None:
        raise Unclear("there is no normal draw at this time")
    rest = tuple(it for it in lead.conditions if it is not time)
    lead = changed(lead, triggers=(On("before the draw", player=time.whose),), conditions=rest)
    action = joined(GiveUpDraw(), "and if you do", ability.action) if instead else ability.action
    return changed(ability, lead=lead, action=action, punctuated=True)


# Counting

ordinal = Rule[int]("ordinal", "“2nd”")
for _count, _words in enumerate(("1st|first", "2nd|second", "3rd|third", "4th|fourth", "5th|fifth"), 1):
    ordinal(_words, _count)

Nth = tuple[On, int]


def _phase(whose: Who, phase: Any) -> On:
    return On("phase", player=whose, tags=(phase,))


nth = Rule[Nth]("nth phase", "a time")
nth("during {whose} {ordinal} {=standby|end} Phase", lambda whose, count, phase: (_phase(whose, phase), count))
nth(
    "<during the End Phase|at the end> of {whose} {ordinal} turn",
    lambda whose, count: (_phase(whose, "end"), count),
)

since = Rule[None]("since activation")
since("after <activation|activating this card|this <card|effect> 's activation|this card is activated>", None)


def counting(time: Nth, action: Action) -> Reaction:
    """The count is kept on the card, so it holds only while that stays."""
    return Reaction(time[0], joined(Tally(), "also", If(Compare(Tallied(), "==", time[1]), action)))


def _remaining(time: Nth | None) -> Sentence:
    ending = [Continuous("", (counting(time, Destroy(This())),), ("spells",))] if time else []
    return Whole((Remains(""), *ending))


@holding.reads("destroy this card {nth phase} {since activation} [{join} {actions}]")
def _lapsing(time: Nth, _: None, join: str | None, more: Action | None) -> Standing:
    action = joined(Destroy(This()), join, more) if more else Destroy(This())
    # So long after, only the card itself remembers what it banished.
    for part in action.walk():
        if isinstance(part, Mention) and part.done == "banished":
            action = substitute(action, part, BanishedByThis())
    return Standing((counting(time, action),))


statement(
    "{since activation} , it remains on the field [, but [you must] destroy it {nth phase}]",
    lambda _, time: _remaining(time),
)
statement(
    "this card remains on the field for {number} of {whose} turns",
    lambda count, whose: _remaining((_phase(whose, "end"), count)),
)
actions(
    "{nth phase} {since activation} , {actions}",
    lambda time, _, action: Later(time[0], action, count=time[1], next_turn=True),
)
actions(
    "after {number} turns have passed after you activate this card (counting {this turn first}) , you win the Duel",
    lambda count, _: Later(On("phase", tags=("end",)), Win(), count=count),
)
Rule[None]("this turn first")("<this turn|the turn you activate this card> as the <1st|first> turn", None)


@statement.reads("during {whose} next Standby Phase : {actions}")
def _on_its_return(whose: Who, action: Action) -> Sentence:
    """Of a card that its own effect has banished."""
    if not contains(action, BanishedByThis):
        raise Unclear("it does not say next after what")
    came = CameBy(On("moved", This(), destinations=("banished",)), whose)
    return Ability(Lead(conditions=(During(("standby",), whose), came)), action=action, punctuated=True)


def _phases_passed(whose: Who, phase: Any) -> Amount:
    return PhasesPassed(_phase(whose, phase))


counted("of {whose} {=standby|end} Phases that has passed since this card was activated", _phases_passed)
later("during the End Phase of the turn this card <was|is> activated", (On("phase", tags=("end",)), False))


@quantity.reads(
    "the [combined] number of {plain noun} you {=discarded|tributed} [or {=discarded|tributed}] {origin} this turn"
)
def _so_far_this_turn(noun: Cards, one: Any, other: Any, origin: Events) -> Amount:
    cards = All(changed(noun, whose="you"))
    return TimesHappened(
        tuple(On("moved", cards, tags=(how,), origins=origin[0].origins) for how in (one, other) if how)
    )


statement(
    "you can {resolution} once per turn", lambda action: Ability(Lead(limits=(Limit(),)), optional=True, action=action)
)
statement("if you used this effect , {resolution}", lambda action: Sequel(action, "also"))
