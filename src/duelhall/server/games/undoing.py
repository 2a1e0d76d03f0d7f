"""Taking a move back: one that is still being declared, or with everyone's consent one that was made."""

from dataclasses import replace

from duelhall.server.games.audience import Audience, News
from duelhall.server.games.floor import Floor, Vote, Wait
from duelhall.server.games.record import Record
from duelhall.server.games.resuming import Resuming
from duelhall.server.games.save import Step

UNDO_REFUSED = "Not everyone agreed to the undo."
UNDO_SECONDS = 30


class Undoing:
    def __init__(self, record: Record, floor: Floor, audience: Audience, resuming: Resuming) -> None:
        self._record, self._floor, self._audience, self._resuming = record, floor, audience, resuming

    def cancel(self, seat: int) -> News:
        """Nobody else has seen the move, so nobody else hears of this."""
        record, floor = self._record, self._floor
        earlier, step = floor.suspended, record.save.step(record.step.number - 1)
        assert step
        floor.close(floor.wait)
        if earlier is None:
            return self._go_back(step, seat)
        record.stand_on(step)
        record.drop_later_steps(floor)
        self._audience.hold_back_again(but=seat)
        earlier.given.pop(seat, None)
        floor.suspended = None
        floor.open(record.run, cancellable=False, insist=[seat], earlier=earlier)
        record.keep_status(floor)
        return News(rewound=[seat])

    def propose(self, seat: int, step: Step) -> News:
        self._floor.vote = vote = Vote(seat, step, self._floor.clock() + UNDO_SECONDS)
        return self.agree(vote, seat)

    def agree(self, vote: Vote, seat: int) -> News:
        vote.agreed.add(seat)
        return self.count(vote)

    def count(self, vote: Vote) -> News:
        players = self._floor.players
        if not vote.agreed.issuperset(players.people):
            return News()
        for status in players.seats:
            status.preferences = replace(status.preferences, passing=False)
        return self._go_back(vote.step, vote.seat)

    def refuse(self) -> News:
        self._floor.vote = None
        self._floor.restart_clocks()
        return News(everyone=self._record.is_public, notice=UNDO_REFUSED)

    def _go_back(self, step: Step, seat: int) -> News:
        floor = self._floor
        floor.close(floor.wait)
        floor.close(floor.suspended)
        notice = self._resuming.resume(step, Wait(), [seat])
        self._record.drop_later_steps(floor)
        return self._audience.rewound(notice)
