"""Plans its Main Phases. Elsewhere it answers by habit, unless another does clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import stdev

from duelhall.bots.heuristic.bot import SPENT, Scores, barring, is_a_move, move_of
from duelhall.bots.lookahead.merit import Ending, Referee, merit
from duelhall.bots.lookahead.planner import Planner
from duelhall.bots.lookahead.trial import Line, Trial, try_out
from duelhall.bots.lookahead.wary import WaryBot
from duelhall.bots.notes import Move, Notes, Step
from duelhall.bots.sight import Ask, Offer, Sight
from duelhall.effects.summary import changes, summary

BUDGET = 500
"""Of answers in imagined games, for one real one. It is no clock, so one seed gives one result on any machine."""
_MOST_RIVALS = 2
_FEWEST_DEALS, _MOST_DEALS = 2, 5
_MARGIN = 0.04
"""In log odds. A smaller gain is as likely to be the forecast's own error."""
_FOR_A_BATTLE = changes.StatChange | changes.CardQuality | changes.PlayerQuality | changes.Turning
_DIPLOMACY = ("ally", "part")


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
        usual = Line(self._best(ask, scores, notes.barred), notes.barred)
        line = self._search(ask, sight, scores, usual) if ask.most == 1 and sight.is_of_a_format else usual
        notes.barred = line.barred
        if ask.kind == "move" and ask.offers[line.picks[0]].verb == "pass":
            notes.start_afresh()
        self._habit.remember(ask, line.picks)
        return Decision(line.picks, line.picks != usual.picks)

    def _best(self, ask: Ask, scores: Scores, barred: frozenset[Move]) -> tuple[int, ...]:
        return tuple(self._habit.best(ask, barring(ask, scores, barred)))

    def _search(self, ask: Ask, sight: Sight, scores: Scores, usual: Line) -> Line:
        if _is_before_their_battle(ask, sight):
            scores = scores | {index: SPENT for index, offer in ask.offers.items() if _can_wait(offer)}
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
            lines = [Line((index,), usual.barred) for index in _distinct(ask, others)[:_MOST_RIVALS]]
            return lines + [Line((), usual.barred)] * (not ask.least and bool(usual.picks))
        lines, offer = [], ask.offers[usual.picks[0]] if usual.picks else None
        others = [it for it in others if scores[it] != SPENT and ask.offers[it].verb not in _DIPLOMACY]
        others = [it for it in others if not _sets_a_spell(ask.offers[it])]
        if offer and _sets_a_spell(offer):
            return []
        if offer and offer.card:
            # Doing without this move; or another good one in its place. The poor ones wait until it is out of moves.
            barred = usual.barred | {move_of(offer)}
            lines.append(Line(self._best(ask, scores, barred), barred))
            skipped = {*made_later, *usual.barred, move_of(offer)}
            others = [it for it in others if scores[it] > 0 and ask.offers[it].card]
        else:
            skipped = set() if ask.purpose == "respond" else set(self._notes.refuted)
            others = [it for it in others if ask.offers[it].card]
        others = [it for it in _distinct(ask, others) if move_of(ask.offers[it]) not in skipped]
        lines += [Line((it,), usual.barred - {move_of(ask.offers[it])}) for it in others[:_MOST_RIVALS]]
        return [line for line in lines if line.picks != usual.picks]


def time_of(sight: Sight) -> tuple[int, str]:
    return sight.turn, sight.shared.phases[sight.seat] if sight.shared else sight.phase


def _sets_a_spell(offer: Offer) -> bool:
    """Or a Trap. That only puts off the real choice, so it is left to habit."""
    return offer.verb == "set" and not (offer.card and offer.card.script and offer.card.script.card.is_monster)


def _is_before_their_battle(ask: Ask, sight: Sight) -> bool:
    return ask.kind == "chain" and not sight.my_turn and not sight.chain and sight.phase in ("draw", "standby", "main1")


def _can_wait(offer: Offer) -> bool:
    """Until an attack shows whether it is needed: it answers nothing, and moves no card."""
    effect = offer.effect and offer.effect.effect
    if not effect or effect.triggers:
        return False
    return all(isinstance(it, _FOR_A_BATTLE) for it in summary(effect).changes)


def _distinct(ask: Ask, indexes: Sequence[int]) -> list[int]:
    """Leaves out a second copy of a card, and a second hidden card that lies as the first does."""
    first: dict[object, int] = {}
    for index in indexes:
        offer, card = ask.offers[index], ask.offers[index].card
        lies = card and (card.controller, card.place, card.face_up, card.defending, card.atk)
        first.setdefault((move_of(offer), offer.seat, lies), index)
    return list(first.values())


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
        return merit(self._endings(line, deals)) - merit(self._endings(self._usual, deals))

    def _doubt(self, line: Line, deals: int) -> float:
        """The standard error of the gain."""
        pairs = zip(self._endings(line, deals), self._endings(self._usual, deals), strict=True)
        return stdev(merit([one]) - merit([other]) for one, other in pairs) / sqrt(deals)
