"""What a term's meaning depends on, and so for how long what was worked out from it can be kept."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from typing import Any

from duelhall.effects import (
    actions,
    amounts,
    battle,
    chains,
    columns,
    conditions,
    counters,
    decks,
    declaring,
    equips,
    history,
    selections,
    statics,
    summons,
    traits,
    turns,
    zones,
)
from duelhall.effects.bindings import Bound, BoundAmount, CountFor
from duelhall.effects.granting import CopyEffects
from duelhall.effects.group_rules import Alike, Apart, Including, OneEach, Total, Unlike
from duelhall.effects.materials import ExtraMaterials
from duelhall.effects.script import Plan
from duelhall.effects.statics import Alteration, SelfDestruct, counted, subject_of
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Quantity, Selection, Static, Term, Trait, per_term
from duelhall.effects.triggers import On

Subject = str | int
"""What can change: a place, a piece by its id, or one of the following."""

STANCES, PHASE, BATTLE, CHAIN, LP = "stances", "phase", "battle", "chain", "lp"
"""Monsters' battle positions; the phase and the turn; the attack under way; the chain's links; anyone's LP."""
TURN = "turn"
"""Whose turn it is, and all that is counted by the turn, as a new one begins."""
ANYTHING = "anything"
"""It is among the subjects of every change."""

_READERS: dict[tuple[str, ...], tuple[type[Term], ...]] = {
    (): (
        Plan, On, Cards, actions.Sequence, actions.Step, actions.May, actions.If, actions.OneOf, actions.Apply,
        actions.Destroy, actions.Banish, actions.ToHand, actions.ToDeck, actions.SendToGrave, actions.Discard,
        actions.Tribute, actions.Damage, actions.GainLP, actions.Reveal, actions.Select, actions.ShuffleDeck,
        statics.Until, statics.Boost, statics.SetStat, statics.SwapStats, statics.Become, statics.Negate,
        traits.OfKind, traits.MonsterCard, traits.OfType, traits.OfAttribute, traits.Named, traits.InArchetype,
        traits.Mentions, traits.WithStat, traits.Showing, traits.InZone, traits.Among, traits.Fitting, traits.Non,
        traits.Either, traits.OwnedBy, traits.SummonedBy, traits.Sharing, traits.MadeFrom, summons.ThisWay,
        selections.This, selections.All, selections.Each, selections.Choose, selections.Targets, selections.Extreme,
        selections.Several, selections.Equipped, Bound,
        amounts.Count, amounts.StatOf, amounts.Times, amounts.Half, amounts.Plus, amounts.Difference, amounts.Excess,
        conditions.Exists, conditions.Is, conditions.Compare, conditions.Not, conditions.And, conditions.Or,
        summons.SummonedAgain, summons.AsksForArchetype, traits.Originally, traits.OnlyIf, equips.EquippedItself,
        amounts.Variety, amounts.AtMost, amounts.Whichever, amounts.Lots, amounts.Provided, BoundAmount,
        Alike, Unlike, Apart, Including, OneEach, Total,
        actions.AsTheyApply, actions.Tie, actions.DeclareLevel, declaring.Declare, decks.Arrange, decks.Shown,
        selections.Excavated, chains.WasSet, chains.AtActivation, traits.MentionedOn, traits.Numbered,
        summons.SummonedThrough, statics.Resemble, declaring.AsDeclared, statics.BoostsReversed, summons.MustBeTributed,
        battle.Piercing, actions.Chance, actions.LoseLP, CountFor, amounts.EventAmount,
        selections.EventCard, turns.Skip, history.Flipped, actions.PlaceCounters, actions.RemoveCounters,
        counters.CanHold,
    ),
    ("hand",): (chains.OpenHand,),
    ("deck",): (actions.Draw, selections.Top),
    ("materials",): (traits.Holding, selections.MaterialsOf, amounts.CountersOn, actions.Detach, summons.Inherited),
    ("monsters",): (
        actions.SpecialSummon, actions.FusionSummon, actions.RitualSummon, actions.SummonTokens,
        actions.SummonWithMaterials, actions.SummonAsMonster, actions.TakeControl, actions.Attach, decks.Summonable,
        actions.FlipFaceUp, columns.Linked,
    ),
    ("monsters", TURN): (actions.NormalSummon, summons.ExtraNormalSummon),
    ("spells",): (selections.EquipCards, equips.EquippedWith, equips.OwnEquips),
    FIELD: (
        actions.Equip, actions.SetCard, zones.PlaceFaceUp, columns.InCrowdedColumn, summons.MadeOf, summons.MadeWith,
        columns.KeepColumn, actions.PlaceScale,
    ),
    (STANCES,): (actions.ChangePosition,),
    (PHASE,): (actions.Later, statics.Prohibit, statics.Attacks, battle.AttacksEach, battle.AttacksDirectly),
    (PHASE, *FIELD): (actions.By, columns.InColumn),
    (CHAIN,): (chains.Would,),
    (BATTLE,): (SelfDestruct,),
    (TURN,): (battle.JustSummoned,),
    (BATTLE, "monsters"): (selections.Battler, selections.Foe),
    (LP,): (actions.PayLP, amounts.LifePoints),
}  # fmt: skip
"""What each reads besides its own parts, its effect's own cards, and the effects in force.

Any other term is taken to read `ANYTHING`. So to leave one out costs speed, and is never wrong.
"""
_READS = {kind: subjects for subjects, kinds in _READERS.items() for kind in kinds}
_BY_PLAYER = {"turn player": PHASE, "its controller": ANYTHING}
_ALWAYS_JUDGED = Alteration | CopyEffects | SelfDestruct | chains.OpenHand
"""Statics that wait for no event."""
_AFTERWARDS = (chains.BeforeResolving, statics.Reaction)
"""Statics that act once something has happened, and so have no bearing on whether it can."""
_LAID_DOWN = (
    *_AFTERWARDS, statics.Replace, chains.NoResponse, summons.FewerTributes, ExtraMaterials, chains.ActivationLimit,
)  # fmt: skip
"""Statics that an effect can apply whatever they say, given the cards that they are for."""


@per_term
def depends_on(term: Term) -> frozenset[str]:
    """Of a static, only what is judged as it is applied counts: a rule's pattern waits for its event."""
    if isinstance(term, Static) and not isinstance(term, _ALWAYS_JUDGED):
        return frozenset().union(*(depends_on(it) for it in (subject_of(term), counted(term), term.during) if it))
    could_be_too_late = any(isinstance(it, statics.Reaction) for it in term.walk())
    return _read_by(_judged_beforehand(term)).union((PHASE,) * could_be_too_late)


def _judged_beforehand(value: object) -> Iterator[Term]:
    """The terms within it, but for the words of the rules that it would lay down."""
    if isinstance(value, Term):
        yield value
        value = tuple(vars(value).values())
    for part in value if isinstance(value, tuple) else ():
        yield from _judged_beforehand(subject_of(part) if isinstance(part, _LAID_DOWN) else part)


@per_term
def words_depend_on(rule: Term) -> frozenset[str]:
    """Of a rule that other effects must heed: what it may read when it is asked."""
    if isinstance(rule, _AFTERWARDS):
        return frozenset()
    return _read_by(
        it for it in rule.walk() if isinstance(it, Cards | Trait | Selection | Quantity | Condition | Action)
    )


def read_by_itself(term: Term) -> tuple[str, ...]:
    """Its parts aside."""
    if isinstance(term, conditions.During):
        if "battle step" in term.times:
            return PHASE, BATTLE
        return tuple(PHASE if it in _PHASES else BATTLE for it in term.times) or (TURN,)
    if isinstance(term, conditions.Happened) and _is_its_own_arrival(term.on):
        return (TURN, STANCES, BATTLE) if term.on.event == "flipped" else (TURN,)
    return _READS.get(type(term), (ANYTHING,))


def _read_by(terms: Iterable[Term]) -> frozenset[str]:
    found: set[str] = set()
    for term in terms:
        found.update(read_by_itself(term))
        found.update(_BY_PLAYER[it] for it in vars(term).values() if isinstance(it, str) and it in _BY_PLAYER)
        if isinstance(term, Cards):
            found.update(term.places)
        elif isinstance(term, traits.Showing) and term.side in ("attack", "defense"):
            found.add(STANCES)
    return frozenset(found)


def _is_its_own_arrival(on: On) -> bool:
    plain = On(on.event, selections.This(), tags=on.tags, any_tag=on.any_tag)
    return on.event in ("summoned", "flipped") and on == plain


_PHASES = ("draw", "standby", "main1", "battle", "main2", "end")
_EVERY_PHASE = frozenset(product(_PHASES, (True, False)))


def phases_ruled_out(condition: Condition | None) -> frozenset[tuple[str, bool]]:
    """Those in which it is sure to be false with no battle under way, each with whether it is its player's turn."""
    match condition:
        case conditions.During(times=times, whose=whose):
            phases = [time if time in _PHASES else "battle" for time in times] or _PHASES
            return _EVERY_PHASE.difference(product(phases, (True,) if whose == "you" else (True, False)))
        case conditions.And(conditions=parts):
            return frozenset().union(*map(phases_ruled_out, parts))
        case conditions.Or(conditions=parts):
            return _EVERY_PHASE.intersection(*map(phases_ruled_out, parts))
    return frozenset()


class Kept(dict[Hashable, Any]):
    """Answers, each until there is a change in something that it read."""

    __slots__ = ("_readers",)

    def __init__(self) -> None:
        self._readers: dict[Subject, list[Hashable]] = defaultdict(list)

    def keep(self, question: Hashable, answer: object, subjects: Iterable[Subject]) -> None:
        self[question] = answer
        for subject in subjects:
            self._readers[subject].append(question)

    def drop(self, subjects: Iterable[Subject]) -> None:
        for subject in subjects:
            for question in self._readers.pop(subject, ()):
                self.pop(question, None)

    def clear(self) -> None:
        super().clear()
        self._readers.clear()
