"""Goes through one box of text, and outlines each effect to activate that does not play by itself."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from duelhall.effects.by_hand import ByHand
from duelhall.effects.script import Activated, Effect, Plan
from duelhall.text.abilities import activated
from duelhall.text.checks import check
from duelhall.text.host import Host
from duelhall.text.lower import meanings
from duelhall.text.outlines.cues import cues_in, without_cards
from duelhall.text.outlines.moments import awaits_summons, lead_of, whereabouts
from duelhall.text.passages import Passage, passages
from duelhall.text.phrases import Ability, Lead, Rider, Upgrade, together
from duelhall.text.pronouns import Context
from duelhall.text.reading import read_as
from duelhall.text.rewriting import changed
from duelhall.text.syntax import NoParse, Phrase, parse_heading, parse_sentence
from duelhall.text.unclear import Unclear

_BODY = ("cost", "effect")
_OLD_LEAD = re.compile(r"(If|When|Each time|During|Once per|At the) [^:]*$")
_JOINS = re.compile(r";|, (?:then|also|and if you do,)")


def outlines(box: str, host: Host, automatic: Sequence[Effect]) -> list[Activated]:
    found: list[Activated] = []
    limits: list[tuple[Rider, int]] = []
    last: Activated | None = None
    has_activation = host.card.is_monster or any(getattr(it, "kind", "") == "card" for it in automatic)
    for text in _sentences(passages(box)):
        said = next((it.value for it in read_as(meanings.sentence, text).readings), None)
        if any(text in effect.text for effect in automatic) and not isinstance(said, Rider):
            last = None
        elif isinstance(said, Rider):
            limits += [(said, len(found))] if said.limit and (last or said.scope != "last") else []
        elif isinstance(said, Upgrade):
            if last:
                limits = [(it, at) for it, at in limits if not (said.times and at == len(found))]
                last = found[-1] = changed(last, limits=()) if said.times else changed(last, kind="quick")
        elif outline := _outline(text, host, has_activation, bool(last)):
            found.append(last := outline)
            has_activation |= outline.kind == "card"
        elif last:
            found[-1] = _with_more(last, text)
            last = None if found[-1] is last else found[-1]
    found = [_limited(it, at, limits) for at, it in enumerate(found)]
    return [_timed(_roughly(it) if host.card.by_hand else it) for it in found]


def _sentences(box: list[Passage]) -> Iterator[str]:
    for passage in box:
        yield from filter(None, (passage.sentence, *(it for bullet in passage.bullets for it in bullet)))


def _parts(text: str) -> tuple[list[Phrase], list[Phrase]] | None:
    """What leads a sentence, and its cost and effect. Of one that does not parse, those parts that do."""
    with suppress(NoParse):
        parts = parse_sentence(text).parts
        bodies = [it for it in parts if it.role in _BODY]
        fronted = [it for body in bodies[:1] for it in body.parts if "fronted" in it.marks]
        return [it for it in parts if it.role not in _BODY] or fronted, bodies
    opening, colon, rest = text.partition(",") if _OLD_LEAD.match(text) else text.rpartition(":")
    bodies = []
    for clause in _JOINS.split(rest):
        with suppress(NoParse):
            bodies += parse_sentence(clause).parts
    with suppress(NoParse):
        return (list(parse_heading(opening).parts) if colon else []), bodies
    return None


def _outline(text: str, host: Host, has_activation: bool, may_go_on: bool) -> Activated | None:
    """None for a sentence that starts no effect."""
    is_punctuated = ":" in text or ";" in text
    parts = _parts(text)
    leading, bodies = parts or ([], [])
    lead = lead_of(leading, host.card.by_hand) if parts else Lead(quick=True)
    lead = together(lead, whereabouts(bodies))
    cues = tuple(cues_in(bodies))
    is_offered = any(body.says("can") and not body.says("not", "only") for body in bodies)
    is_a_command = is_punctuated and not (leading or is_offered)
    as_card = not has_activation and (lead.on_activation or is_a_command or not host.stays)
    replaces = any(part.says("would") for part in leading)
    acts = lead.triggers or lead.limits or (cues and (as_card or is_offered))
    if not (is_punctuated or (acts and not replaces)):
        return None
    if may_go_on and any(part.role == "heading" and part.word != "flip" for part in leading):
        return None
    # What cannot be made sense of is let go, a kind at a time.
    rough = together(lead_of(leading, roughly=True), whereabouts(bodies))
    for each in (lead, changed(lead, quick=True), rough, Lead(lead.limits, rough.triggers, quick=True)):
        for kind in (True, False) if as_card else (False,):
            with suppress(Unclear):
                return changed(_activated(each, host, text, kind), plans=(Plan(ByHand(cues)),))
    places = (*host.home, "hand", "grave", "banished")
    return Activated(text, "card" if as_card else "quick", (Plan(ByHand(cues)),), places, limits=lead.limits)


def _activated(lead: Lead, host: Host, text: str, as_card: bool) -> Activated:
    context = Context(host.is_monster, materials=host.materials)
    ability = Ability(lead, optional=True, punctuated=True)
    effect = activated(ability, replace(host, old_wording=False), context, text, as_card)
    check(effect)
    return effect


def _with_more(outline: Activated, text: str) -> Activated:
    """A bullet, or a sentence that goes on with the effect."""
    [plan] = outline.plans
    assert isinstance(plan.action, ByHand)
    _, bodies = _parts(text) or ([], [])
    commands = [it for it in bodies if any("command" in part.marks for part in (it, *it.members))]
    if not (cues := tuple(cues_in(commands))):
        return outline
    return changed(outline, text=f"{outline.text} {text}", plans=(Plan(ByHand(plan.action.cues + cues)),))


def _limited(outline: Activated, at: int, limits: list[tuple[Rider, int]]) -> Activated:
    """Each limit comes with how many effects stood before it."""
    for rider, before in limits:
        scopes = {"each": True, "last": at == before - 1, "following": at >= before, "preceding": at < before}
        scopes["card"] = outline.kind == "card"
        if scopes.get(rider.scope):
            outline = changed(outline, limits=(*outline.limits, rider.limit))
    return outline


def _timed(outline: Activated) -> Activated:
    [plan] = outline.plans
    assert isinstance(plan.action, ByHand)
    return changed(outline, plans=(Plan(ByHand(plan.action.cues, awaits_summons(outline.text))),))


def _roughly(outline: Activated) -> Activated:
    """Of a card that has failed, perhaps on a condition or a description."""
    [plan] = outline.plans
    assert isinstance(plan.action, ByHand)
    return changed(outline, condition=None, plans=(Plan(ByHand(tuple(map(without_cards, plan.action.cues)))),))
