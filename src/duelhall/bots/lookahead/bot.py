"""Plans its Main Phases. Elsewhere it answers by habit, unless another answer does better in trials."""

from collections.abc import Sequence
from dataclasses import dataclass

from duelhall.bots.lookahead.planner import Planner
from duelhall.bots.lookahead.scry.player import Player
from duelhall.bots.lookahead.scry.wary import WaryBot
from duelhall.bots.lookahead.solitaire.player import Deliberation
from duelhall.bots.lookahead.trial import Line
from duelhall.bots.notes import Notes, Step
from duelhall.bots.sight import Ask, Sight


@dataclass(frozen=True, slots=True)
class Decision:
    picks: Sequence[int]
    is_surprising: bool = False
    """Whether its habit would have picked otherwise."""
    plan: tuple[Step, ...] = ()
    """If it follows one: its steps from this on."""


class LookaheadBot:
    def __init__(self, seed: str, notes: Notes | None = None, always_plans: bool = False) -> None:
        """With `always_plans`, it never leaves a Main Phase to habit, and so can say what it intends."""
        self._seed, self._notes = seed, notes or Notes()
        self._habit, self._planner = WaryBot(seed, self._notes), Planner(seed, self._notes, always_plans)

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        return self.decide(ask, sight).picks

    def decide(self, ask: Ask, sight: Sight) -> Decision:
        notes = self._notes
        notes.questions += 1
        if (time := time_of(sight)) != notes.time:
            notes.time, notes.refuted = time, frozenset()
            notes.start_afresh()
        if planned := self._planner.answer(ask, sight):
            picks, plan = planned
            self._habit.remember(ask, picks)
            return Decision(picks, plan=plan)
        scores = self._habit.weigh(ask, sight)
        if not isinstance(scores, dict):
            if ask.kind == "move" and ask.offers[scores[0]].verb == "pass":
                notes.start_afresh()
            return Decision(scores)
        if sight.is_of_a_format and not sight.shared:
            deliberation = Deliberation(ask, sight, scores, f"{self._seed}/{notes.questions}", notes)
            self._habit.remember(ask, picks := deliberation.best())
            return Decision(picks, picks not in (deliberation.usual, tuple(self._habit.best(ask, scores))))
        player = Player(self._seed, notes, self._habit)
        usual = Line(player.by_habit(ask, scores, notes.barred), notes.barred)
        line = player.search(ask, sight, scores, usual) if ask.most == 1 and sight.shared else usual
        notes.barred = line.barred
        if ask.kind == "move" and ask.offers[line.picks[0]].verb == "pass":
            notes.start_afresh()
        self._habit.remember(ask, line.picks)
        return Decision(line.picks, line.picks != usual.picks)


def time_of(sight: Sight) -> tuple[int, str]:
    return sight.turn, sight.shared.phases[sight.seat] if sight.shared else sight.phase
