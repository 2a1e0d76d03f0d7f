"""How a saved position names the term of a lingering effect, and how that is found again under a later compiler.

The name is the effect's printed words, the term's kind, and its place among those of that kind. A later compiler may
cut the text, or order and divide the terms, otherwise. So the name is checked against what else the save tells.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from duelhall.cards.card import Card
from duelhall.effects import actions, battle, chains, statics, summons
from duelhall.effects.script import Script
from duelhall.effects.selections import This
from duelhall.effects.terms import Action, Static, Term
from duelhall.effects.triggers import On
from duelhall.engine.model.state import Lingering, State
from duelhall.engine.operations.hand_tools import HAND_TERMS
from duelhall.engine.play.view.keys import card_key

Name = dict[str, Any]

_ONCE_MARKS = (
    statics.Negate, statics.Controlled, statics.KeptInPosition, battle.Piercing, battle.AttacksDirectly,
    battle.Bypassed, battle.MustAttack, battle.MustTarget, battle.AttacksEach, battle.AttacksInARow,
    summons.DoubleTribute, summons.MustBeTributed, chains.ActivatesFromHand,
)  # fmt: skip
_ONCE_DECREES = (summons.ExtraNormalSummon, battle.OneAttacker, battle.ChoosesAttackTargets, statics.BoostsReversed)
_ONCE_ALIKE = {
    "WaysBarred": "Decree", "CannotBeNegated": "Decree", "NoFaceDownMonsters": "Decree", "KeptOnSummon": "Boost",
    "WhenEachIsDestroyed": "Later", "AtTheNextAttack": "Later",
}  # fmt: skip
"""Kinds of version 1 whose terms cannot now be told from those of another."""


class _Clause(NamedTuple):
    term: Term
    within: actions.Apply | None


def name_of(state: State, lingering: Lingering, compile_card: Callable[[Card], Script]) -> Name:
    term = lingering.term
    for name, made in HAND_TERMS.items():
        if term is made:
            return {"hand": name}
    # Nearly always its source's own text, but a card may have been lent another's effect: so not its playbook.
    for piece in (state.pieces[lingering.source[0]], *state.pieces):
        script = compile_card(piece.card)
        for text in dict.fromkeys(effect.text for effect in script.effects):
            terms = [it.term for it in _clauses(script, (text,)) if _kind(it.term) == _kind(term)]
            if term in terms:
                return {"card": card_key(piece.card), "text": text, "kind": _kind(term), "clause": terms.index(term)}
    if isinstance(term, actions.TakeControl):
        return {"like": "Control"}
    raise ValueError(f"no card or hand tool has the lingering clause {term}")


def restored(
    named: Sequence[tuple[Name, Lingering]], scripts: Mapping[str, Script], version: int
) -> tuple[list[Lingering], list[Lingering]]:
    """The lingering effects with their terms, and those whose terms are nowhere to be found."""
    kind_of = _kind_in_version_1 if version == 1 else _kind
    found: list[tuple[_Clause, Name, Lingering]] = []
    lost = []
    for name, lingering in named:
        siblings = [(clause, other) for clause, other, each in found if _left_together(each, lingering)]
        if (clause := _find(name, lingering, scripts, kind_of, [it.term for it, _ in siblings])) is None:
            lost.append(lingering)
        elif all(it.term is not clause.term or other == name for it, other in siblings):
            found.append((clause, name, lingering))
    result = [_with_term(lingering, clause.term) for clause, _, lingering in found]
    for clause, _, lingering in found:
        for term in _divided_from(clause, kind_of) if version == 1 else ():
            if not any(each.term == term and _left_together(each, lingering) for each in result):
                result.append(replace(lingering, term=term))
    return result, lost


def sharing_words(words: str, texts: Iterable[str]) -> list[str]:
    """The text that is these words, or else those that share a sentence with them."""
    distinct = list(dict.fromkeys(texts))
    return [words] if words in distinct else [text for text in distinct if _sentences(text) & _sentences(words)]


def _sentences(words: str) -> set[str]:
    return set(re.split(r"(?<=\.)\s+", words))


def _find(
    name: Name, lingering: Lingering, scripts: Mapping[str, Script], kind_of: Callable[[Term], str], taken: list[Term]
) -> _Clause | None:
    if "text" not in name:
        term = HAND_TERMS.get(name["hand"]) if "hand" in name else copy(HAND_TERMS.get(name["like"]))
        return _Clause(term, None) if term else None
    script, kind = scripts[name["card"]], _ONCE_ALIKE.get(name["kind"], name["kind"])
    texts = (it.text for it in script.effects if any(kind_of(term) == kind for term in it.walk()))
    clauses = [it for it in _clauses(script, sharing_words(name["text"], texts)) if kind_of(it.term) == kind]
    named = clauses[name["clause"] : name["clause"] + 1]
    fitting = [it for it in (*named, *clauses) if _could_have_left(it, lingering)]
    return next(iter([it for it in fitting if it.term not in taken] or fitting or named), None)


def _clauses(script: Script, texts: Sequence[str]) -> list[_Clause]:
    terms = [term for effect in script.effects if effect.text in texts for term in effect.walk()]
    applied = {id(static): term for term in terms if isinstance(term, actions.Apply) for static in term.statics}
    return [_Clause(term, applied.get(id(term))) for term in terms]


def _could_have_left(clause: _Clause, lingering: Lingering) -> bool:
    term, within = clause
    if not isinstance(term, Static) or _is_an_echo(term):
        return True
    if within and (within.until and within.until.time) != (lingering.expiry and lingering.expiry.time):
        return False
    amount = term.amount if isinstance(term, statics.Boost | statics.SetStat) else None
    if isinstance(amount, int) and amount != lingering.amount:
        return False
    if lingering.bound is None or not statics.binds(term):
        return lingering.bound is None and not statics.binds(term)
    return statics.subject_of(term) != This() or [it for it, _ in lingering.bound] == [lingering.source[0]]


def _left_together(one: Lingering, other: Lingering) -> bool:
    return (one.source, one.bound, one.expiry) == (other.source, other.bound, other.expiry)


def _divided_from(clause: _Clause, kind_of: Callable[[Term], str]) -> list[Static]:
    """Rules that are always left along with this one and end with it, and so may once have been one term with it."""
    term, within = clause
    if within is None or not isinstance(term, statics.Prohibit | statics.Replace):
        return []
    return [
        it
        for it in within.statics
        if isinstance(it, statics.Prohibit | statics.Replace) and kind_of(it) == kind_of(term)
        if (it.cards, it.during, it.times) == (term.cards, term.during, term.times)
    ]


def _with_term(lingering: Lingering, term: Term) -> Lingering:
    if _is_an_echo(term) and lingering.bound:
        return replace(lingering, term=term, bound=None, targets=lingering.bound)
    return replace(lingering, term=term)


def _kind(term: Term) -> str:
    kind = type(term).__name__
    return f"{kind} {term.on.event}" if isinstance(term, statics.Prohibit | statics.Replace) else kind


def _kind_in_version_1(term: Term) -> str:
    """Then every rule was a "Mark" on cards, or a "Decree" on a player."""
    match term:
        case statics.Replace(On("moved"), Action()):
            return "InsteadOfDestruction"
        case statics.Replace(On("moved")):
            return "Mark"
        case statics.Prohibit() | statics.Replace():
            return "Decree" if term.cards is None else "Mark"
        case statics.Attacks():
            return "CountedAttacks" if statics.counted(term) else "Mark"
    if isinstance(term, _ONCE_MARKS) or _is_an_echo(term):
        return "Mark"
    return "Decree" if isinstance(term, _ONCE_DECREES) else type(term).__name__


def _is_an_echo(term: Term) -> bool:
    """Of the damage from a monster's battles. In version 1 it was a mark on the monster."""
    return isinstance(term, statics.Reaction) and term.on.event == "damage" and term.on.other is not None
