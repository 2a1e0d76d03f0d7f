"""Events, conditions and durations."""

from functools import singledispatch

from duelhall.effects import conditions
from duelhall.effects.amounts import Provided
from duelhall.effects.explain.cards import explain_amount, explain_cards, explain_one, explain_selection, explain_state
from duelhall.effects.explain.words import (
    COMPARISONS,
    PLACES,
    PLAYERS,
    TIMES,
    explain_times,
    listed,
    possessive,
    spaced,
    with_article,
)
from duelhall.effects.selections import All, Equipped, This
from duelhall.effects.statics import Until
from duelhall.effects.terms import Cards, Condition, Place
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import EventKind, On

_EVENTS: dict[EventKind, str] = {
    "phase": "{whose} {phase} comes",
    "before the draw": "{whose} normal draw is about to be made",
    "battle phase ends": "{whose} Battle Phase ends",
    "would be summoned": "{card} would be Summoned {by player}",
    "summoned": "{card} is {ways} Summoned {by player} {by other}",
    "set": "{card} is Set {by player}",
    "flipped": "{card} is flipped face-up",
    "position changed": "{card} changes position",
    "control changed": "control of {card} changes",
    "equipped": "{card} is equipped {with other}",
    "moved": "{card} is {moved} {by player} {by other}",
    "drew": "{card} is drawn {by player}",
    "damage": "damage is inflicted {by card} to {player} {through other}",
    "lp gained": "LP are gained by {player}",
    "placed": "{card} is placed on the field {by player}",
    "handled": "{card} is handled by the format's rules",
    "changed zone": "{card} moves to another zone",
    "lp lost": "LP are paid or lost by {player}",
    "counters placed": "counters are placed on {card} {by other}",
    "counters removed": "counters are removed from {card} {by other}",
    "targeted": "{card} is targeted {by other}",
    "affected": "{card} is affected {by other}",
    "negated": "{card} is negated {by player} {by other}",
    "activated": "{effect} is activated {by player} {on other}",
    "resolved": "{effect} has been activated {by player} {on other} and has resolved",
    "attack": "{card} declares an attack {on other} {by player}",
    "damage step starts": "the Damage Step starts for {card} {with other}",
    "before damage calculation": "damage calculation is about to begin for {card} {with other}",
    "damage calculation": "damage is calculated for {card} {with other}",
    "after damage calculation": "damage has been calculated for {card} {with other}",
    "damage step ends": "the Damage Step ends for {card} {with other}",
}
MOVES = {"destroyed": "destroyed", "tributed": "Tributed", "discarded": "discarded", "detached": "detached"}
_ARRIVALS: dict[tuple[Place, ...], str] = {("grave",): "sent", ("hand",): "added", ("banished",): "banished"}
_TAGS = {
    "unseen": "face-down",
    "card": "as a card",
    "material": "as material",
    "direct": "in a direct attack",
    "targeted": "as its target",
}
WAYS = ("normal", "tribute", "flip", "special", "ritual", "fusion", "synchro", "xyz", "pendulum", "link")


def explain_tag(tag: str) -> str:
    return f"{tag.title()} Summon" if tag in WAYS else _TAGS.get(tag, tag)


def _how_moved(on: On) -> str:
    how = [MOVES[tag] for tag in on.tags if tag in MOVES]
    arrival = _ARRIVALS.get(on.destinations, "moved") if on.destinations or not how else None
    return listed([*how, arrival] if arrival else how, "and")


def explain_event(on: On) -> str:
    card, other = on.card and explain_one(on.card), on.other and explain_one(on.other)
    phase = listed(name for time, name in TIMES.items() if time in on.tags) if on.event == "phase" else ""
    ways = [tag for tag in (*on.tags, *on.any_tag) if tag in WAYS and on.event == "summoned"]
    of_a_monster = isinstance(on.card, All) and OfKind(("monster",)) in on.card.cards.traits
    banished = on.event == "moved" and on.destinations == ("banished",)
    words = {
        "card": card or "a card",
        "effect": f"the effect of {card}" if of_a_monster else card or "a card",
        "ways": listed(way.title() for way in ways),
        "by card": card and f"by {card}",
        "player": "a player" if on.player == "both" else PLAYERS[on.player],
        "whose": possessive(on.player),
        "by player": on.player != "both" and f"by {PLAYERS[on.player]}",
        "phase": phase,
        "moved": _how_moved(on),
        **{f"{word} other": other and f"{word} {other}" for word in ("by", "on", "with", "through")},
    }
    details = [explain_tag(tag) for tag in on.tags if tag not in (*MOVES, *ways) and not phase]
    details += filter(None, [listed(explain_tag(tag) for tag in on.any_tag if tag not in ways)])
    details += [f"not {explain_tag(tag)}" for tag in on.no_tag if not (tag == "card" and of_a_monster)]
    return spaced(
        *_EVENTS[on.event].format_map({key: value or "" for key, value in words.items()}).split(),
        on.origins and f"from the {listed(PLACES[place] for place in on.origins)}",
        on.destinations and not banished and f"to the {listed(PLACES[place] for place in on.destinations)}",
        on.alone and "alone",
        on.would_destroy and f"and would destroy {with_article(explain_cards(on.would_destroy))}",
        bool(details) and f"({', '.join(details)})",
    )


@singledispatch
def explain_condition(condition: Condition) -> str:
    match condition:
        case conditions.Exists(cards):
            return f"there is {with_article(explain_cards(cards))}"
        case conditions.Not(conditions.Exists(cards)):
            return f"there is no {explain_cards(cards)}"
        case conditions.Compare(amount, comparison, other):
            return f"{explain_amount(amount)} is {COMPARISONS[comparison]} {explain_amount(other)}"
        case conditions.Is(Equipped(), fits) if fits == Cards():
            return "this card is equipped to a monster"
        case conditions.Is(card, fits):
            return f"{explain_selection(card)} {explain_state(fits)}"
        case conditions.During(times, whose):
            return f"it is {possessive(whose, 'the')} {explain_times(times) or 'turn'}"
        case conditions.Happened(on, True):
            return f"{explain_condition(conditions.Happened(on))} while this card was face-up"
        case conditions.Happened(on):
            return f"earlier this turn {explain_event(on).replace(' is ', ' was ')}"
        case conditions.CameBy(on, whose):
            since = "last turn" if whose == "both" else f"since {possessive(whose)} last turn began"
            return f"{since} {explain_event(on).replace(' is ', ' was ')}"
        case conditions.Not(conditions.During() as inner):
            return explain_condition(inner).replace(" is ", " is not ", 1)
        case conditions.Not(conditions.Is(card, fits)) if _is_simple(state := explain_state(fits)):
            return f"{explain_selection(card)} {state.replace(' ', ' not ', 1)}"
        case conditions.Not(conditions.Happened(On(card=This()) as on, False)) if " is " in explain_event(on):
            return f"{explain_event(on).replace(' is ', ' was not ', 1)} this turn"
        case conditions.Not(inner):
            return f"it is not so that {explain_condition(inner)}"
        case conditions.And(parts):
            return " and ".join(map(explain_condition, parts))
        case conditions.Or(parts):
            return "either " + " or ".join(map(explain_condition, parts))
    raise TypeError(condition)


def _is_simple(state: str) -> bool:
    """Whether one "not" denies all of it."""
    return state.startswith(("is ", "was ")) and " and " not in state


@explain_amount.register
def _provided(amount: Provided) -> str:
    return f"{explain_amount(amount.amount)} (if {explain_condition(amount.condition)})"


def explain_until(until: Until | None) -> str:
    if until is None:
        return ""
    if until.time == "this card leaves":
        return "while this card stays face-up on the field"
    if until.time == "turn begins":
        return f"until {possessive(until.whose)} next turn"
    if until.time == "duel":
        return "for the rest of the duel"
    if until.time == "no longer so":
        return ""
    if until.time == "main phase":
        return "until the end of this Main Phase"
    if until.never_this_turn and until.whose == "both":
        return "until the end of the next turn's Standby Phase"
    time = until.time if until.time in ("turn", "chain") else TIMES[until.time]
    which = possessive(until.whose, "the" if until.next or until.count > 1 else "this")
    return spaced(
        "until the end of", which, until.next and "next", time, until.count > 1 and f"({until.count} times over)"
    )
