"""What a term's meaning depends on, and so for how long what was worked out from it can be kept."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import product

from duelhall.effects import actions, amounts, columns, conditions, equips, selections, statics, summons, traits
from duelhall.effects.bindings import Bound
from duelhall.effects.chains import OpenHand
from duelhall.effects.granting import CopyEffects
from duelhall.effects.materials import ExtraMaterials
from duelhall.effects.script import Plan
from duelhall.effects.statics import Alteration, SelfDestruct, counted, subject_of
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Quantity, Selection, Static, Term, Trait, per_term
from duelhall.effects.triggers import On

Subject = str | int
"""What can change: a place, a piece by its id, or one of the following."""

STANCES, PHASE, BATTLE, LP = "stances", "phase", "battle", "lp"
"""Monsters' battle positions; the phase and the turn; the attack under way; anyone's LP."""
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
        summons.SummonedAgain,
    ),
    ("deck",): (actions.Draw, selections.Top),
    ("materials",): (traits.Holding, selections.MaterialsOf, amounts.CountersOn),
    ("monsters",): (columns.Linked,),
    ("spells",): (selections.EquipCards, equips.EquippedWith, equips.OwnEquips),
    FIELD: (
        actions.SpecialSummon, actions.FusionSummon, actions.RitualSummon, actions.NormalSummon, actions.SummonTokens,
        actions.TakeControl, actions.Equip, actions.SetCard, columns.InCrowdedColumn, summons.MadeOf, summons.MadeWith,
    ),
    (STANCES,): (actions.ChangePosition,),
    (PHASE,): (actions.Later, statics.Prohibit),
    (PHASE, BATTLE): (conditions.During,),
    (BATTLE, "monsters"): (selections.Battler, selections.Foe),
    (LP,): (actions.PayLP, amounts.LifePoints),
}  # fmt: skip
"""What each reads besides its own parts, its effect's own cards, and the effects in force.

Any other term is taken to read `ANYTHING`. So to leave one out costs speed, and is never wrong.
"""
_READS = {kind: subjects for subjects, kinds in _READERS.items() for kind in kinds}
_BY_PLAYER = {"turn player": PHASE, "its controller": ANYTHING}
_ALWAYS_JUDGED = Alteration | CopyEffects | SelfDestruct | OpenHand | ExtraMaterials
"""Statics that wait for no event."""


@per_term
def depends_on(term: Term) -> frozenset[str]:
    """Of a static, only what is judged as it is applied counts: a rule's pattern waits for its event."""
    if isinstance(term, Static) and not isinstance(term, _ALWAYS_JUDGED):
        return frozenset().union(*(depends_on(it) for it in (subject_of(term), counted(term), term.during) if it))
    return _read_by(term.walk())


@per_term
def words_depend_on(rule: Term) -> frozenset[str]:
    """Of a rule that other effects must heed: what it may read when it is asked."""
    return _read_by(
        it for it in rule.walk() if isinstance(it, Cards | Trait | Selection | Quantity | Condition | Action)
    )


def _read_by(terms: Iterable[Term]) -> frozenset[str]:
    found: set[str] = set()
    for term in terms:
        found.update(_READS.get(type(term), (ANYTHING,)))
        found.update(_BY_PLAYER[it] for it in vars(term).values() if isinstance(it, str) and it in _BY_PLAYER)
        if isinstance(term, Cards):
            found.update(term.places)
        elif isinstance(term, traits.Showing) and term.side in ("attack", "defense"):
            found.add(STANCES)
    return frozenset(found)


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


class Kept(dict[Hashable, bool]):
    """Answers, each until there is a change in something that it read."""

    def __init__(self) -> None:
        self.readers: dict[Subject, list[Hashable]] = defaultdict(list)

    def keep(self, question: Hashable, answer: bool, subjects: Iterable[Subject]) -> None:
        self[question] = answer
        for subject in subjects:
            self.readers[subject].append(question)

    def drop(self, subjects: Iterable[Subject]) -> None:
        for subject in subjects:
            for question in self.readers.pop(subject, ()):
                self.pop(question, None)

    def clear(self) -> None:
        super().clear()
        self.readers.clear()
