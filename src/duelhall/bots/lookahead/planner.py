"""Chooses a plan for the Main Phase, follows it, and makes another when the game goes otherwise."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from duelhall.bots.lookahead import search
from duelhall.bots.lookahead.heats import Heats, Terms
from duelhall.bots.lookahead.scry import trials as scry
from duelhall.bots.lookahead.search import Plan
from duelhall.bots.lookahead.solitaire import trials as solitaire
from duelhall.bots.lookahead.solitaire.referee import DOUBT, EVEN_ODDS, Referee
from duelhall.bots.lookahead.steps import END, is_a_window, is_answering, is_as_expected, is_planned, plays_open, recall
from duelhall.bots.notes import Notes, Step
from duelhall.bots.sight import Ask, Sight

MOST_PLANS = 8
"""In one phase, each with less effort than the last."""
_IN_SCRY, _AGAINST_THE_HORDE = Terms((5, 3, 2, 2), scry.DOUBT, 9), Terms((9, 4, 3, 3, 2, 2), DOUBT, 1.5)
_JUDGING = 520
"""The effort of the trials against the Horde."""
_HEAD_START = 0.08
"""In SCRY, playing by habit has this much merit more. A smaller gain is as likely to be an error."""
_THE_SEARCHS_SAY = 0.4
"""Against the Horde, the share by which the search's own judgement is added to that of the trials."""
_MOST_POSTPONEMENTS = 2

Rival = Plan | None
"""None is to play by habit."""


def best_plan(
    sight: Sight, seed: str, effort: int = search.EFFORT, hunch: Sequence[Step] = (), or_none: bool = False
) -> Plan | None:
    """For the open question, in the seat's own Main Phase. The few that the search likes best are played to the end.

    With `or_none`, they must do better than playing by habit.
    """
    if sight.is_of_a_format and not sight.shared:
        return _against_the_horde(sight, seed, effort, hunch)
    found = search.plans(sight, seed, effort, hunch)
    if or_none and sight.shared:
        # An action is mostly one move, and the trials of single answers judge that with more care.
        found = [it for it in found if sum(not _may_go_unasked(each) for each in it.steps) > 2]
    rivals: list[Rival] = [*_various(found)[:4], *[None] * or_none]
    if len(rivals) < 2 or not sight.shared:
        return next(iter(rivals), None)
    referee = scry.Referee(sight, seed)
    heats = Heats[Rival](
        lambda it, deal: scry.play_out(it.steps if it else (), sight, f"{seed}/{deal}", referee), _IN_SCRY, effort
    )
    return heats.winner({it: _HEAD_START * (it is None) for it in rivals})


def _against_the_horde(sight: Sight, seed: str, effort: int, hunch: Sequence[Step]) -> Plan | None:
    referee = Referee(sight.imagine(seed), sight.seat)
    found = search.plans(sight, seed, effort, hunch, referee.worth)
    if len(found) < 2:
        return next(iter(found), None)
    heats = Heats[tuple[Plan, tuple[Step, ...]]](
        lambda it, deal: solitaire.play_out(it[0].steps, it[1], sight, f"{seed}/{deal}", referee),
        _AGAINST_THE_HORDE,
        _JUDGING,
    )
    best, shortest = found[0], min(found, key=lambda it: len(it.steps))
    worths: dict[tuple[Plan, tuple[Step, ...]], float] = {(best, ()): best.worth}
    worths |= dict.fromkeys(_postponements(best, found) if sight.battle_ahead else (), best.worth - 1)
    worths |= {(it, ()): it.worth for it in (*_various(found)[:5], shortest, *found)}
    return heats.winner({it: _THE_SEARCHS_SAY * worth / EVEN_ODDS for it, worth in worths.items()})[0]


def _postponements(plan: Plan, found: Sequence[Plan]) -> list[tuple[Plan, tuple[Step, ...]]]:
    """Ways to make its last moves in Main Phase 2, so that the monsters that they use up can attack first."""
    starts = [it for it in found if it is not plan and it.steps[:-1] == plan.steps[: len(it.steps) - 1]]
    starts = [it for it in starts if not Counter(it.monsters) <= Counter(plan.monsters)]
    starts.sort(key=lambda it: -it.worth)
    return [(it, plan.steps[len(it.steps) - 1 :]) for it in starts[:_MOST_POSTPONEMENTS]]


def _various(found: Sequence[Plan]) -> list[Plan]:
    """The best two, and then the best with each other number of monsters, on which a Swarm depends."""
    by_count: dict[int, Plan] = {}
    for plan in found:
        by_count.setdefault(len(plan.monsters), plan)
    return list(dict.fromkeys([*found[:2], *by_count.values()]))


class Planner:
    def __init__(self, seed: str, notes: Notes, always_plans: bool) -> None:
        self._seed, self._notes, self._always_plans = seed, notes, always_plans

    def answer(self, ask: Ask, sight: Sight) -> tuple[Sequence[int], tuple[Step, ...]] | None:
        """The picks, and the plan from them on. None where no plan says."""
        notes = self._notes
        if not sight.my_turn or sight.phase not in ("main1", "main2") or ask.by_hand:
            return None
        if not is_a_window(ask):
            notes.plan = tuple(dropwhile(lambda it: _may_go_unasked(it) and it.purpose != ask.purpose, notes.plan))
        if not (notes.plan and _goes_on(notes.plan[0], ask, sight)):
            if is_a_window(ask):
                return ((), notes.plan) if notes.plan and not is_answering(sight) else None
            if notes.is_settled or notes.plans_made >= MOST_PLANS or not _has_a_choice(ask):
                return None
            share = 1 + notes.plans_made + 2 * (sight.phase == "main2")
            seed, effort = f"{self._seed}/{notes.questions}", search.EFFORT // share
            made = best_plan(sight, seed, effort, notes.plan, or_none=not self._always_plans)
            notes.plan, notes.is_settled, notes.plans_made = made.steps if made else (), not made, notes.plans_made + 1
        plan = notes.plan
        if len(plan) == 1 and ask.kind == "move":
            notes.plan, notes.is_settled, notes.barred = (), True, plays_open(ask)
        if not plan or (picks := recall(plan[0], ask, sight)) is None:
            return None
        notes.plan = plan[1:]
        return picks, plan


def _may_go_unasked(step: Step) -> bool:
    """A table may settle these by a player's preferences."""
    return step.purpose in ("position", "monsters", "spells") or (step.purpose == "respond" and not step.picks)


def _goes_on(step: Step, ask: Ask, sight: Sight) -> bool:
    is_its_question = ask.kind == "move" if step.purpose == END else recall(step, ask, sight) is not None
    return is_its_question and is_as_expected(step, ask, sight)


def _has_a_choice(ask: Ask) -> bool:
    return any(map(is_planned, ask.offers.values())) if ask.kind == "move" else len(ask.open) > ask.least
