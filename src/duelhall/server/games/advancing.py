"""Going on: from what the players have said to the next step at which the game waits."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from duelhall.server.games.audience import Audience, News
from duelhall.server.games.floor import Floor, Wait
from duelhall.server.games.record import Record
from duelhall.server.messages import Preferences


class Advancing:
    def __init__(self, record: Record, floor: Floor, audience: Audience) -> None:
        self._record, self._floor, self._audience = record, floor, audience

    def answer(self, seat: int, picks: Sequence[int]) -> News:
        self._floor.give(seat, picks)
        if self._floor.is_decided():
            return self.advance()
        self._record.keep_status(self._floor)
        return News(closed=self._audience.close_prompts())

    def prefer(self, seat: int, preferences: Preferences) -> News:
        floor = self._floor
        floor.players.seats[seat].preferences = preferences
        was_asked = seat in floor.wait.asks
        self.ask_again()
        if was_asked and seat not in floor.wait.asks and floor.is_decided():
            return self.advance(also_moved=[seat])
        self._record.keep_status(floor)
        return News()

    def ask_again(self) -> None:
        """After a change in who is to be asked, or of what."""
        wait = self._floor.wait
        insist = [seat for seat, ask in wait.asks.items() if ask.insisted]
        self._floor.open(self._record.run, self._record.step.cancellable, insist, wait)

    def advance(self, also_moved: Collection[int] = ()) -> News:
        """Ends the wait, with the answers that have been given."""
        run, floor, players = self._record.run, self._floor, self._floor.players
        if not self._record.step.cancellable and not run.match.alone:
            self._audience.note_what_is_held_back()
        left, movers = players.left, [*floor.wait.given, *also_moved]
        if left and run.match.ends_without(run.game, left):
            run.concede(left[0])
        mover = floor.feed(run) if run.game.question else None
        cancellable = floor.go_on(run, mover)
        players.cautious, players.plan = False, []
        return self.stop(movers, cancellable)

    def stop(self, movers: Collection[int], cancellable: bool) -> News:
        """Keeps the step that the run has come to, and asks whoever it waits for."""
        record, floor = self._record, self._floor
        before, game = record.step, record.run.game
        if cancellable:
            floor.suspended = floor.suspended if before.cancellable else floor.wait
            # Nobody else's answer was given up: the move may yet be cancelled.
            movers = [game.question.seat] if game.question else []
        else:
            floor.close(floor.wait)
            floor.close(floor.suspended)
            floor.suspended = None
        floor.wait = Wait()
        closed = [] if cancellable else self._audience.close_prompts()
        # A move that is still being declared is one step: nobody goes back to the middle of it.
        number = before.number + (not before.cancellable)
        public = not cancellable and floor.is_public(game)
        back_to = tuple(number - 1 if seat in movers else step for seat, step in enumerate(before.back_to))
        floor.open(record.run, cancellable)
        self._audience.end_standing_passes(public)
        step = replace(before, number=number, cancellable=cancellable, back_to=back_to)
        record.keep(floor, replace(step, public=number if public else before.public))
        if public:
            floor.vote = None
        return News(everyone=public, closed=closed)
