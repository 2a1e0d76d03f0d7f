"""What stands before the colon: how often, when, and on what condition."""

from duelhall.effects.conditions import CameBy, During, Happened, Is, Not
from duelhall.effects.script import Limit
from duelhall.effects.selections import Equipped, This
from duelhall.effects.terms import Cards, Selection, Time, Who
from duelhall.effects.traits import InZone
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import GRAVE, happened
from duelhall.text.grammar.events import Events, suffered
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Lead
from duelhall.text.phrases import together as together
from duelhall.text.rewriting import changed, contains

SENT = On("moved", This(), destinations=("grave",))


def summoned_this_way(word: str) -> Lead:
    return Lead(triggers=(On("summoned", This(), This(), tags=("special",)),), when=word == "when")


clause = Rule[Lead]("clause", "a time or a condition")
clause("once per turn", Lead(limits=(Limit(),)))
clause("twice per turn | up to twice per turn", Lead(limits=(Limit(times=2),)))
clause("[up to] thrice per turn", Lead(limits=(Limit(times=3),)))
clause("once per Chain", Lead(limits=(Limit("chain"),)))
clause("once per battle", Lead(limits=(Limit("battle"),)))
clause("once [,] while [this card is] face-up on the field", Lead(limits=(Limit("stay"),)))
clause("once per opponent's turn", Lead(limits=(Limit(),), conditions=(During((), "opponent"),)))
clause("once {during}", lambda time: Lead(limits=(Limit(),), conditions=(time,)))
clause("{=when|if} [this card is] [Special] Summoned this way", summoned_this_way)
clause("FLIP", Lead(triggers=(On("flipped", This()),)))
clause("when this card is activated", Lead(on_activation=True))
clause("during either player's {phase}", lambda times: Lead(conditions=(During(times),) if times else (), quick=True))
clause("{during}", lambda time: Lead(conditions=(time,)))
clause(
    "during <the Standby Phase of the next turn|the next Standby Phase> after {this card} was {passive}",
    lambda card, events: _the_standby_phase_after(card, events, "both"),
)
clause(
    "during your next Standby Phase after {this card} was {passive}",
    lambda card, events: _the_standby_phase_after(card, events, "you"),
)
clause("{moment}", lambda moment: Lead(moment=moment))
clause(
    "during the End Phase of the turn [that] {definite} <is|was> {passives}",
    lambda card, events: Lead(conditions=(During(("end",)), happened(suffered(card, events)))),
)
clause(
    "at the start of <the|{whose}> Battle Phase",
    lambda whose: Lead(triggers=(On("phase", player=whose or "both", tags=("battle",)),)),
)
clause(
    "at the end of <the|{whose}> Battle Phase",
    lambda whose: Lead(triggers=(On("battle phase ends", player=whose or "both"),)),
)
clause(
    "at the end of the Battle Phase , if {past} [this Battle Phase]",
    lambda events: _after_the_battles(events),
)
fell_in_battle = Rule[None]("fell in battle")
fell_in_battle("this card was destroyed by battle and sent to the GY [this turn]", None)
clause(
    "at the end of the Battle Phase , if {fell in battle}",
    lambda _: Lead(
        triggers=(On("battle phase ends"),),
        conditions=(Is(This(), GRAVE), Happened(changed(SENT, tags=("destroyed", "by battle")))),
    ),
)
clause("at the end of {whose} turn", lambda whose: Lead(conditions=(During(("end",), whose),)))
clause("{=when|if|each time} {events}", lambda word, events: Lead(triggers=events, when=word == "when"))
clause(
    "{=when|if} {events} (except during the Damage Step) [,] or [if|when] {events}",
    lambda word, these, those: _or_on_an_attack(word, these, those),
)
clause("{=when|if} {battle}", lambda word, battle: Lead(conditions=(battle,), when=word == "when"))
clause("{proviso}", lambda condition: Lead(conditions=(condition,)))
clause("while equipped to a monster [by <this|its> effect]", Lead(conditions=(Is(Equipped(), Cards()),)))
clause("except [during] the turn <this card|it> was sent <to the GY|there>", Lead(conditions=(Not(Happened(SENT)),)))

aside = Rule[Lead]("aside", "“(Quick Effect)”")
aside(
    "(Quick Effect) | (this is a Quick Effect) | (in either player's turn) | in either player's turn", Lead(quick=True)
)
aside("(except during the Damage Step) | , except during the Damage Step", Lead(outside_damage_step=True))
aside("even during the Damage Step | (even during the Damage Step)", Lead())
aside("(except during the {phase})", lambda times: _except_during(times))
aside(
    "(except during the {phase} or [the] Damage Step)",
    lambda times: changed(_except_during(times), outside_damage_step=True),
)


def _except_during(times: tuple[Time, ...]) -> Lead:
    if not times or "damage step" in times:
        raise Unclear("this is no phase")
    return Lead(conditions=(Not(During(times)),))


def _the_standby_phase_after(card: Selection, events: Events, whose: Who) -> Lead:
    on, *others = suffered(card, events)
    if others or on.event != "moved" or contains(on, InZone) or on.other or not on.destinations:
        raise Unclear("a card remembers only how it came to where it is")
    return Lead(conditions=(During(("standby",), whose), Is(This(), Cards(places=on.destinations)), CameBy(on, whose)))


def _or_on_an_attack(word: str, these: Events, those: Events) -> Lead:
    if any(on.event != "attack" for on in those):
        raise Unclear("only one of the triggers keeps out of the Damage Step")
    return Lead(triggers=these + those, when=word == "when", outside_damage_step=True)


def _after_the_battles(events: Events) -> Lead:
    if not all("by battle" in on.tags or "direct" in on.tags for on in events):
        raise Unclear("it does not say since when")
    return Lead(triggers=(On("battle phase ends"),), conditions=(happened(events),))


lead = Rule[Lead]("lead", "a time or a condition", "once per turn")
lead("{clause} | {aside}", lambda one: one)
lead("<{clause}|{aside}> [,] {lead}", together)
lead("{clause} [,] and {condition}", lambda one, condition: together(one, Lead(conditions=(condition,))))
lead(
    "{clause} [,] and {condition} [,] {lead}",
    lambda one, also, rest: together(one, together(Lead(conditions=(also,)), rest)),
)
