"""In SCRY, outside its plans: it answers by habit, unless another answer does clearly better in trials."""

from collections.abc import Sequence
from math import sqrt
from statistics import stdev

from duelhall.bots.heuristic.bot import SPENT, HeuristicBot, Scores, barring, is_a_move, move_of
from duelhall.bots.lookahead.merit import Ending, merit
from duelhall.bots.lookahead.scry.trials import DOUBT, Referee, try_out
from duelhall.bots.lookahead.steps import distinct
from duelhall.bots.lookahead.trial import Line, Trial
from duelhall.bots.notes import Move, Notes
from duelhall.bots.sight import Ask, Offer, Sight

BUDGET = 900
"""Of answers in imagined games, for one real one. It is no clock, so one seed gives one result on any machine."""
_MOST_RIVALS = 3
_FEWEST_DEALS, _MOST_DEALS = 2, 7
_MARGIN = 0.05
"""In log odds. A smaller gain is as likely to be the forecast's own error."""
_DIPLOMACY = ("ally", "part")


class Player:
    def __init__(self, seed: str, notes: Notes, habit: HeuristicBot) -> None:
        self._seed, self._notes, self._habit = seed, notes, habit

    def by_habit(self, ask: Ask, scores: Scores, barred: frozenset[Move]) -> tuple[int, ...]:
        return tuple(self._habit.best(ask, barring(ask, scores, barred)))

    def search(self, ask: Ask, sight: Sight, scores: Scores, usual: Line) -> Line:
        if not self._rivals(ask, scores, usual, ()):
            return usual
        contest = _Contest(sight, f"{self._seed}/{self._notes.questions}", usual)
        rivals = self._rivals(ask, scores, usual, contest.trial(usual, 0).moves)
        winner = contest.winner(rivals)
        if ask.kind == "move" or ask.purpose.startswith("phase"):
            losers = (line.picks[0] for line in rivals if line.picks and line is not winner)
            self._notes.refuted |= {move_of(ask.offers[index]) for index in losers if scores[index] <= 0}
        return winner

    def _rivals(self, ask: Ask, scores: Scores, usual: Line, made_later: Sequence[Move]) -> list[Line]:
        """The few answers that would lead somewhere else than the usual one, likeliest first."""
        others = [it for it in sorted(scores, key=lambda it: -scores[it]) if it not in usual.picks]
        if not is_a_move(ask):
            lines = [Line((index,), usual.barred) for index in distinct(ask, others)[:_MOST_RIVALS]]
            return lines + [Line((), usual.barred)] * (not ask.least and bool(usual.picks))
        lines, offer = [], ask.offers[usual.picks[0]] if usual.picks else None
        others = [it for it in others if scores[it] != SPENT and ask.offers[it].verb not in _DIPLOMACY]
        others = [it for it in others if not _sets_a_spell(ask.offers[it])]
        if offer and _sets_a_spell(offer):
            return []
        if offer and offer.card:
            # Doing without this move; or another good one in its place. The poor ones wait until it is out of moves.
            barred = usual.barred | {move_of(offer)}
            lines.append(Line(self.by_habit(ask, scores, barred), barred))
            skipped = {*made_later, *usual.barred, move_of(offer)}
            others = [it for it in others if scores[it] > 0 and ask.offers[it].card]
        else:
            skipped = set() if ask.purpose == "respond" else set(self._notes.refuted)
            others = [it for it in others if ask.offers[it].card]
        others = [it for it in distinct(ask, others) if move_of(ask.offers[it]) not in skipped]
        lines += [Line((it,), usual.barred - {move_of(ask.offers[it])}) for it in others[:_MOST_RIVALS]]
        return [line for line in lines if line.picks != usual.picks]


def _sets_a_spell(offer: Offer) -> bool:
    """Or a Trap. That only puts off the real choice, so it is left to habit."""
    return offer.verb == "set" and not (offer.card and offer.card.script and offer.card.script.card.is_monster)


class _Contest:
    """Tries rivals against the usual answer on the same deals, so that luck favours neither."""

    def __init__(self, sight: Sight, seed: str, usual: Line) -> None:
        self._sight, self._seed, self._usual = sight, seed, usual
        self._trials: dict[tuple[Line, int], Trial] = {}
        self._referee, self._spent = Referee(sight, seed), 0

    def trial(self, line: Line, deal: int) -> Trial:
        if (trial := self._trials.get((line, deal))) is None:
            trial = self._trials[line, deal] = try_out(line, self._sight, f"{self._seed}/{deal}", self._referee)
            self._spent += trial.answers
        return trial

    def winner(self, rivals: Sequence[Line]) -> Line:
        """The one that does best on a first deal is tried on more, until it is clear whether it is better."""
        gains = {line: self._gain(line, 1) for line in rivals if self._spent < BUDGET}
        for line in sorted(gains, key=lambda line: -gains[line])[:2]:
            if self._is_clearly_better(line):
                return line
        return self._usual

    def _is_clearly_better(self, line: Line) -> bool:
        deals = 1
        while (gain := self._gain(line, deals)) > _MARGIN:
            if deals >= _FEWEST_DEALS and gain - _MARGIN > self._doubt(line, deals):
                return True
            if deals == _MOST_DEALS or self._spent >= BUDGET:
                break
            deals += 1
        return False

    def _endings(self, line: Line, deals: int) -> list[Ending]:
        return [self.trial(line, deal).ending for deal in range(deals)]

    def _gain(self, line: Line, deals: int) -> float:
        return merit(self._endings(line, deals), DOUBT) - merit(self._endings(self._usual, deals), DOUBT)

    def _doubt(self, line: Line, deals: int) -> float:
        """The standard error of the gain."""
        pairs = zip(self._endings(line, deals), self._endings(self._usual, deals), strict=True)
        return stdev(merit([one], DOUBT) - merit([other], DOUBT) for one, other in pairs) / sqrt(deals)
