"""Chooses a plan for the Main Phase, follows it, and makes another when the game goes otherwise."""

from collections.abc import Sequence
from itertools import dropwhile

from duelhall.bots.lookahead import search
from duelhall.bots.lookahead.merit import Ending, Referee, merit
from duelhall.bots.lookahead.search import Plan
from duelhall.bots.lookahead.steps import END, is_a_window, is_answering, is_as_expected, is_planned, recall
from duelhall.bots.lookahead.trial import play_out, plays_open
from duelhall.bots.notes import Notes, Step
from duelhall.bots.sight import Ask, Sight

MOST_PLANS = 8
"""In one phase, each with less effort than the last."""
_IN_SCRY, _AGAINST_THE_HORDE = (5, 3, 2, 2), (4, 4, 3, 3, 3, 2, 2, 2, 2, 2)
"""How many plans are still in the running at each deal."""
_FEWEST_DEALS = 3
_FEWEST_SEEN, _MOST_SEEN = 5, 10
"""Plans that the forecast looks at in Solitaire. The search likes them with no thought of a Swarm or a Siege."""
_SEEING, _JUDGING = 0.25, 0.6
"""Shares of the search's effort, after which no more plans are looked at, and no more deals made."""
_HEAD_START = 0.08
"""In SCRY, playing by habit has this much merit more. A smaller gain is as likely to be an error."""

Rival = Plan | None
"""None is to play by habit."""


def best_plan(
    sight: Sight, seed: str, effort: int = search.EFFORT, hunch: Sequence[Step] = (), or_none: bool = False
) -> Plan | None:
    """For the open question, in the seat's own Main Phase. The few that the search likes best are played to the end.

    With `or_none`, they must do better than playing by habit.
    """
    found = search.plans(sight, seed, effort, hunch)
    if or_none and sight.shared:
        # An action is mostly one move, and the trials of single answers judge that with more care.
        found = [it for it in found if sum(not _may_go_unasked(each) for each in it.steps) > 2]
    rivals: list[Rival] = [*_various(found)[: _FEWEST_SEEN - 1], *[None] * or_none]
    if len(rivals) < 2 or not sight.is_of_a_format:
        return next(iter(rivals), None)
    heats = _Heats(sight, seed, effort)
    if sight.shared:
        return heats.winner(rivals, _IN_SCRY, head_start=_HEAD_START)
    return heats.winner(heats.shortlist([*dict.fromkeys([*rivals, *found])]), _AGAINST_THE_HORDE, far=True)


class _Heats:
    """Plays rivals out on the same deals, and drops the worst as it goes."""

    def __init__(self, sight: Sight, seed: str, effort: int) -> None:
        self._sight, self._seed, self._effort = sight, seed, effort
        self._referee, self._spent = Referee(sight, seed), 0

    def shortlist(self, rivals: Sequence[Rival]) -> list[Rival]:
        """The best first, by one trial each. Of those that end alike, only the first is kept."""
        seen: dict[Ending, Rival] = {}
        for number, rival in enumerate(rivals[:_MOST_SEEN]):
            if number < _FEWEST_SEEN or self._spent < _SEEING * self._effort:
                seen.setdefault(self._ending(rival, "first", far=False), rival)
        return [seen[ending] for ending in sorted(seen, key=lambda it: -merit([it]))]

    def winner(self, running: list[Rival], counts: Sequence[int], far: bool = False, head_start: float = 0) -> Rival:
        endings = {rival: list[Ending]() for rival in running}
        for deal, count in enumerate(counts):
            if len(running) < 2 or (deal >= _FEWEST_DEALS and self._spent > _JUDGING * self._effort):
                break
            for rival in (running := running[:count]):
                endings[rival].append(self._ending(rival, str(deal), far))
            running.sort(key=lambda it: -merit(endings[it]) - head_start * (it is None))
        return running[0]

    def _ending(self, rival: Rival, deal: str, far: bool) -> Ending:
        trial = play_out(rival.steps if rival else (), self._sight, f"{self._seed}/{deal}", self._referee, far)
        self._spent += trial.answers
        return trial.ending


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
            seed, effort = f"{self._seed}/{notes.questions}", search.EFFORT // (1 + 2 * notes.plans_made)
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
