"""When, and for how long."""

from duelhall.effects.conditions import During, Or
from duelhall.effects.statics import THIS_TURN, Until
from duelhall.effects.terms import Condition, Time
from duelhall.effects.triggers import EventKind, On
from duelhall.text.parsing.rules import Rule

phase = Rule[tuple[Time, ...]]("phase", "a phase", "Main Phase")
phase("turn", ())
phase("Draw Phase", ("draw",))
phase("Standby Phase", ("standby",))
phase("Main Phase", ("main1", "main2"))
phase("Main Phase 1", ("main1",))
phase("Main Phase 2", ("main2",))
phase("Battle Phase", ("battle",))
phase("Battle Step", ("battle step",))
phase("Damage Step", ("damage step",))
phase("End Phase", ("end",))
phase("Main [Phase] or Battle Phase", ("main1", "battle", "main2"))

period = Rule[Condition]("period", "a phase", "your Main Phase")
period("[each of] {whose} {phase}", lambda whose, times: During(times, whose))
period("<the|each|a> {phase}", During)
period("Main Phase {=1|2}", lambda which: During(("main1",) if which == "1" else ("main2",)))
period("damage calculation", During(("damage calculation",)))

during = Rule[Condition]("during", "a time", "during your Main Phase")
during("during {period}", lambda period: period)
during("during {period} <or|and> [during] {period}", lambda one, other: Or((one, other)))

moment = Rule[EventKind]("moment", "a time")
moment("at the start of the Damage Step", "damage step starts")
moment("before damage calculation", "before damage calculation")
moment("after damage calculation", "after damage calculation")
moment("at the end of the Damage Step", "damage step ends")

duration = Rule[Until]("duration", "a duration", "until the end of this turn")
duration("{span} [(even if this card leaves the field)] | ({span})", lambda until: until)

span = Rule[Until]("span", "a duration", "until the end of this turn")
span(
    "[during|for] this turn | for the rest of <this|the> turn [after this <card|effect> <resolves|is "
    "activated>] | until the "
    "end of <this|the> turn",
    THIS_TURN,
)
span("until [the end of] <the|this turn's> End Phase [of this turn|of the turn this card is activated]", THIS_TURN)
span(
    "until the <end|End Phase> of the next turn [after this <card|effect> <resolves|is activated>]",
    Until("turn", next=True),
)
span(
    "until the <end|End Phase> of {whose} next turn [after this <card|effect> <resolves|is activated>] | "
    "until {whose} next End Phase",
    lambda whose: Until("turn", whose, next=True),
)
span("until the end of {whose} turn | until {whose} End Phase", lambda whose: Until("turn", whose))
span("until <the|{whose}> next Standby Phase", lambda whose: Until("standby", whose or "both", next=True))
span("until the Standby Phase of <the|{whose}> next turn", lambda whose: Until("standby", whose or "both", next=True))
span("until the end of the opponent's next turn", Until("turn", "opponent", next=True))
span("until your next turn", Until("turn begins", "you", next=True))
span("until the end of <the|this|that> Battle Phase | during <this|that> Battle Phase", Until("battle"))
span(
    "until the end of <the|this|that> Damage Step | during <that|this> Damage Step [only] | during the "
    "Damage Step only",
    Until("damage step"),
)
span("during [that|this|the] damage calculation only", Until("damage calculation"))
span("<while|as long as> this <card|monster> <is|remains> face-up on the field", Until("this card leaves"))

window = Rule[Until]("window", "a time")
"""Turns still to come, in which alone something holds."""
window("during {whose} next [{number}] turn", lambda whose, count: Until("turn", whose, next=True, count=count or 1))
window("during the next turn", Until("turn", next=True))

later = Rule[tuple[On, bool]]("later", "a time")
"""A time to come, and whether it must wait for another turn."""
later(
    "<during|at|in> <the|this turn's> End Phase [[of] this turn|of <that|the same> turn] | at the end of "
    "<the|this> turn",
    (On("phase", tags=("end",)), False),
)
later("during {whose} End Phase", lambda whose: (On("phase", player=whose, tags=("end",)), False))
later("during the End Phase of the next turn", (On("phase", tags=("end",)), True))
later(
    "during {whose} next End Phase | during the End Phase of {whose} next turn",
    lambda whose: (On("phase", player=whose, tags=("end",)), True),
)
later(
    "during the next Standby Phase | during the Standby Phase of the next turn", (On("phase", tags=("standby",)), True)
)
later("during {whose} next Standby Phase", lambda whose: (On("phase", player=whose, tags=("standby",)), True))
later("at the end of <the|this> Battle Phase", (On("battle phase ends"), False))
