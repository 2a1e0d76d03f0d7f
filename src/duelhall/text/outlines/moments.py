"""When an effect can be used, and where its card must be."""

import re
from collections.abc import Iterable, Iterator

from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards, Place
from duelhall.effects.triggers import EventKind, On
from duelhall.text.lower import meanings
from duelhall.text.outlines.loosening import loosely
from duelhall.text.phrases import Lead, together
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

_EVENTS: dict[EventKind, str] = {
    "moved": "add added banish banished destroy destroyed detach detached discard discarded leave return returned send"
    " sent shuffled tribute tributed use used",
    "summoned": "summon summoned",
    "flipped": "flip flipped",
    "activated": "activate activated target targeted",
    "resolved": "resolve",
    "attack": "attack attacked battle declare declared",
    "damage": "inflict take",
    "drew": "draw",
    "set": "set",
}
_EVENT_OF = {word: event for event, words in _EVENTS.items() for word in words.split()}
_STATES = ("be", "control", "controlled", "exist", "have")
_HAPPENING = ("if", "when", "each-time")
# By its words, since the sentence may not parse.
_SUMMONS_TO_COME = re.compile(r"each time your opponent [^.]*Summons|(opponent cannot|player can) Special Summon", re.I)


def lead_of(parts: Iterable[Phrase], roughly: bool) -> Lead:
    """`roughly`, it describes no card and asks for no condition, and so has nothing in it that could fail."""
    lead = Lead()
    for part in parts:
        if (found := None if roughly and part.role in _HAPPENING else loosely(meanings.lead, part)) is None:
            found = _by_its_verbs(part) if part.role in _HAPPENING else Lead()
        try:
            lead = together(lead, found)
        except Unclear:
            continue
    return lead


def _by_its_verbs(happening: Phrase) -> Lead:
    clauses = [it for it in _clauses(happening) if it.word not in _STATES and not it.says("past", "not")]
    if any(it.word not in _EVENT_OF for it in clauses):
        return Lead(quick=True)
    triggers = (
        On("attack" if it.word.startswith("target") and it.part("for") else _EVENT_OF[it.word], _whom_it_befalls(it))
        for it in clauses
    )
    return Lead(triggers=tuple(dict.fromkeys(triggers)))


def _clauses(phrase: Phrase) -> Iterator[Phrase]:
    if not phrase.members:
        yield phrase
    for member in phrase.members:
        yield from _clauses(member)


def _whom_it_befalls(clause: Phrase) -> This | None:
    subject = clause.part("subject")
    is_passive = clause.word.endswith(("ed", "sent", "leave")) and clause.word not in ("attacked", "targeted")
    return This() if is_passive and subject and is_this_card(subject) else None


def awaits_summons(text: str) -> bool:
    return bool(_SUMMONS_TO_COME.search(text))


def is_this_card(phrase: Phrase) -> bool:
    return phrase.word == "card" and phrase.says("this")


def whereabouts(bodies: Iterable[Phrase]) -> Lead:
    """By the first words that move the card: "discard this card", "banish this card from your GY"."""
    for clause in (it for body in bodies for it in body.walk()):
        if (card := clause.part("object")) and is_this_card(card):
            places: tuple[Place, ...]
            places = ("hand",) if clause.word == "discard" else ("banished",) if card.says("banished") else ()
            if (origin := card.part("from") or card.part("in") or clause.part("from")) and not places:
                places = (loosely(meanings.area, origin.as_role("")) or Cards()).places
            return Lead(conditions=(Is(This(), Cards(places=places)),)) if places else Lead()
    return Lead()
