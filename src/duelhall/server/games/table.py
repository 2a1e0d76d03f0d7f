"""One game, for any number of seats: it takes their messages, keeps each step on disk, and can go back to any."""

import logging
import secrets
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from duelhall.engine.game import Game, Watcher
from duelhall.engine.position import NewerPositionError
from duelhall.engine.questions import IllegalAnswerError
from duelhall.errors import DuelhallError
from duelhall.server.games.audience import Audience, Delivery, News
from duelhall.server.games.company import Company, Players
from duelhall.server.games.floor import Clock, Floor, Wait
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.record import LostEffectError, Record
from duelhall.server.games.save import DamagedSaveError, Save, SaveError, SeatStatus, Status, Step
from duelhall.server.games.story import HeldBack
from duelhall.server.messages import Answer, Command, Preferences, UndoRequest

_log = logging.getLogger(__name__)

FAULT = "Duelhall could not play that out, through a fault of its own, and has stepped back to just before it."
REPLAY_FAILED = "A card plays differently since this game was saved, so it resumes from just before the last move."
STEPPED_BACK = "The latest part of this saved game could not be opened, so it resumes from an earlier point."
UNDO_REFUSED = "Not everyone agreed to the undo."
UNDO_SECONDS = 30
REST_AFTER_FAULT = 5

TableMessage = Answer | Command | Preferences


@dataclass(slots=True)
class _Vote:
    seat: int
    step: Step
    agreed: set[int]
    ends: float


class Table:
    """For one thread at a time. Whatever goes wrong, it goes back to what its file says."""

    def __init__(self, game_id: str, record: Record, company: Company, clock: Clock) -> None:
        self.id, self.save, self.match = game_id, record.save, record.match
        self.notice: str | None = None
        """What there is to say about how it was opened."""
        self.on_finish: Callable[[str], None] = lambda game_id: None
        self._record, self._clock = record, clock
        self._players = Players(record.match, company)
        self._floor = Floor(self._players, clock)
        self._audience = Audience(record, self._floor)
        self._vote: _Vote | None = None
        self._held_back: dict[Onlooker, HeldBack] = {}
        """What each had not been told yet when the move that is being declared began."""
        self._rests_until = float("-inf")
        record.names = company.names

    @classmethod
    def begin(
        cls, game_id: str, save: Save, match: Match, start: Callable[[Watcher], Game], company: Company
    ) -> "Table":
        table = cls(game_id, Record(save, match, secrets.token_bytes(16)), company, time.monotonic)
        table._record.begin(start)
        table._start_over(0)
        return table

    @classmethod
    def open(cls, game_id: str, save: Save, company: Company, clock: Clock) -> "Table":
        table = cls(game_id, Record(save, *save.head()), company, clock)
        table.notice = table._reload()
        table._audience.publish(table._rewound(None))
        return table

    @property
    def game(self) -> Game:
        return self._record.run.game

    @property
    def is_over(self) -> bool:
        return self.game.question is None

    def welcome(self, onlooker: Onlooker) -> Delivery:
        return self._audience.welcome(onlooker, self.notice)

    def receive(self, seat: int, message: TableMessage) -> list[Delivery]:
        """Raises `DuelhallError`, with nothing changed, if the message is refused."""
        act = self._judge(seat, message)
        self.notice = None
        return self._attempt(lambda: replace(act(), sender=seat))

    def arrange(self, company: Company) -> list[Delivery]:
        """When someone comes or goes, or a timer is changed."""
        before, self._players.company = self._players.company, company
        self._audience.spare_the_unwatched()
        if replace(before, unwatched=company.unwatched) == company:
            return []
        self._record.names = company.names
        self._record.run.rename(company.names)
        return self._attempt(self._rearrange)

    def seat_newcomer(self, seat: int) -> list[Delivery]:
        """They are not bound by what the last person in that seat had conceded or preferred."""
        self._players.seats[seat] = SeatStatus(number=self._players.seats[seat].number)
        return self._attempt(self._rearrange)

    def due(self) -> float | None:
        """When `tick` next has something to do, by the table's clock."""
        due = self._vote.ends if self._vote else self._floor.due()
        return None if due is None else max(due, self._rests_until)

    def tick(self) -> list[Delivery]:
        """Plays a bot's move, or ends a wait whose time is up."""
        if (due := self.due()) is None or due > self._clock():
            return []
        return self._attempt(self._end_vote if self._vote else self._advance)

    def restart_clocks(self) -> None:
        self._floor.restart_clocks()

    def _attempt(self, act: Callable[[], News]) -> list[Delivery]:
        try:
            return self._audience.publish(act())
        except SaveError as error:
            self._reload()
            notice = f"That move was not made. {error}"
        except Exception:
            _log.exception("Game %s failed, and steps back", self.id)
            self._players.cautious = True
            notice = self._reload() or FAULT
        self._rests_until = self._clock() + REST_AFTER_FAULT
        return self._audience.publish(self._rewound(notice))

    # Messages

    def _judge(self, seat: int, message: TableMessage) -> Callable[[], News]:
        if isinstance(message, Preferences):
            return lambda: self._prefer(seat, message)
        if self._players.seats[seat].left:
            raise DuelhallError("You have conceded this game.")
        step, ask = self._record.step, self._floor.ask(seat)
        match message.type:
            case "undo" | "cancel" if step.cancellable and seat in self._floor.wait.asks:
                return lambda: self._cancel(seat)
            case "cancel":
                raise DuelhallError("There is no move to cancel.")
            case "undo":
                if (number := step.back_to[seat]) is None or (earlier := self.save.step(number)) is None:
                    raise DuelhallError("There is nothing to undo.")
                if self._vote:
                    raise DuelhallError("An undo has been asked for already.")
                return lambda: self._ask_undo(seat, earlier)
            case "agree" | "decline":
                if not (vote := self._vote):
                    raise DuelhallError("Nobody is asking for an undo.")
                return self._end_vote if message.type == "decline" else lambda: self._agree(vote, seat)
        if self.game.question is None:
            raise DuelhallError("The game is over.")
        if isinstance(message, Answer):
            picks = self._floor.picks(seat, message)
            return lambda: self._answer(seat, picks)
        if message.type == "concede":
            return lambda: self._concede(seat)
        if ask is None:
            raise DuelhallError("You are not being asked anything.")
        ask.thinking = True
        return News

    def _answer(self, seat: int, picks: list[int]) -> News:
        self._floor.give(seat, picks)
        if self._is_decided():
            return self._advance()
        self.save.write(self._status())
        return News(closed=self._audience.close_prompts())

    def _is_decided(self) -> bool:
        return (due := self._floor.due()) is not None and due <= self._clock()

    def _prefer(self, seat: int, preferences: Preferences) -> News:
        self._players.seats[seat].preferences = preferences
        was_asked = seat in self._floor.wait.asks
        self._ask_again()
        if was_asked and seat not in self._floor.wait.asks and self._is_decided():
            return self._advance(also_moved=[seat])
        self.save.write(self._status())
        return News()

    def _concede(self, seat: int) -> News:
        run, declaring = self._record.run, self._floor.wait.order[:1] if self._record.step.cancellable else []
        if self.match.ends_without(self.game, [seat, *self._players.left]):
            for declarer in declaring:
                self._cancel(declarer)
            self._record.run.concede(seat)
            return replace(self._stop([seat], cancellable=False), rewound=declaring)
        self._players.seats[seat].left = True
        if not run.withdraw(seat):
            return replace(self._rearrange(), notice=f"{self.game.state.seats[seat].name} has conceded.")
        self._floor.go_on(run)
        return self._stop([], cancellable=False)

    def _rearrange(self) -> News:
        self._ask_again()
        self.save.write(self._status())
        return self._count_votes(self._vote) if self._vote else News(everyone=self._is_public())

    def _ask_again(self) -> None:
        wait = self._floor.wait
        insist = [seat for seat, ask in wait.asks.items() if ask.insisted]
        self._floor.open(self._record.run, self._record.step.cancellable, insist, wait)

    # Going on

    def _advance(self, also_moved: Collection[int] = ()) -> News:
        run, floor = self._record.run, self._floor
        if not self._record.step.cancellable and not self.match.alone:
            self._held_back = {onlooker: story.held_back() for onlooker, story in run.stories.items()}
        left, movers = self._players.left, [*floor.wait.given, *also_moved]
        if left and self.match.ends_without(self.game, left):
            run.concede(left[0])
        mover = floor.feed(run) if self.game.question else None
        cancellable = floor.go_on(run, mover)
        self._players.cautious = False
        return self._stop(movers, cancellable)

    def _stop(self, movers: Collection[int], cancellable: bool) -> News:
        """Keeps the step that the run has come to, and asks whoever it waits for."""
        floor, before = self._floor, self._record.step
        if cancellable:
            floor.suspended = floor.suspended if before.cancellable else floor.wait
            # Nobody else's answer was given up: the move may yet be cancelled.
            movers = [self.game.question.seat] if self.game.question else []
        else:
            floor.close(floor.wait)
            floor.close(floor.suspended)
            floor.suspended = None
        floor.wait = Wait()
        closed = [] if cancellable else self._audience.close_prompts()
        # A move that is still being declared is one step: nobody goes back to the middle of it.
        number = before.number + (not before.cancellable)
        public = not cancellable and floor.is_public(self.game)
        back_to = tuple(number - 1 if seat in movers else step for seat, step in enumerate(before.back_to))
        floor.open(self._record.run, cancellable)
        self._audience.end_standing_passes(public)
        step = replace(before, number=number, cancellable=cancellable, back_to=back_to)
        self._record.keep(self._status(), replace(step, public=number if public else before.public))
        if public:
            self._vote = self._audience.undo = None
        if self.is_over:
            self.on_finish(self.id)
        return News(everyone=public, closed=closed)

    def _start_over(self, number: int) -> None:
        """From the quiet point that the run stands on, as the step of this number."""
        record = self._record
        self._floor.suspended = None
        self._floor.go_on(record.run)
        self._floor.open(record.run, cancellable=False)
        back_to = tuple(None if it is None or not number else min(it, number - 1) for it in record.step.back_to)
        record.keep(
            self._status(), replace(record.step, number=number, cancellable=False, back_to=back_to, public=number)
        )

    def _is_public(self) -> bool:
        return self._record.step.public == self._record.step.number

    def _status(self) -> Status:
        summary = self.match.summary(self.id, self.game)
        players = self._players
        return Status(summary, self.is_over, time.time(), players.seats, self._floor.wait.given, players.company.host)

    # Going back

    def _cancel(self, seat: int) -> News:
        """Nobody else has seen the move, so nobody else hears of this."""
        record, floor = self._record, self._floor
        earlier, step = floor.suspended, self.save.step(record.step.number - 1)
        assert step
        floor.close(floor.wait)
        if earlier is None:
            return self._go_back(step, seat)
        record.stand_on(step)
        record.drop_later_steps(self._status())
        for onlooker, held in self._held_back.items():
            if onlooker != seat:
                record.run.stories[onlooker].hold_back(held)
        earlier.given.pop(seat, None)
        floor.suspended = None
        floor.open(record.run, cancellable=False, insist=[seat], earlier=earlier)
        self.save.write(self._status())
        return News(rewound=[seat])

    def _ask_undo(self, seat: int, step: Step) -> News:
        self._vote = _Vote(seat, step, {seat}, self._clock() + UNDO_SECONDS)
        return self._count_votes(self._vote)

    def _agree(self, vote: _Vote, seat: int) -> News:
        vote.agreed.add(seat)
        return self._count_votes(vote)

    def _count_votes(self, vote: _Vote) -> News:
        if undecided := [seat for seat in self._players.people if seat not in vote.agreed]:
            self._audience.undo = UndoRequest(vote.seat, undecided)
            return News()
        for status in self._players.seats:
            status.preferences = replace(status.preferences, passing=False)
        return self._go_back(vote.step, vote.seat)

    def _end_vote(self) -> News:
        self._vote = self._audience.undo = None
        self._floor.restart_clocks()
        return News(everyone=self._is_public(), notice=UNDO_REFUSED)

    def _go_back(self, step: Step, seat: int) -> News:
        self._floor.close(self._floor.wait)
        self._floor.close(self._floor.suspended)
        notice = self._resume(step, Wait(), [seat])
        self._record.drop_later_steps(self._status())
        return self._rewound(notice)

    def _rewound(self, notice: str | None) -> News:
        return News(self._is_public(), rewound=self.match.onlookers, notice=notice)

    def _reload(self) -> str | None:
        status = self.save.status()
        self._players.seats = status.seats
        self._record.reread()
        return self._resume(self.save.step(), Wait(given=status.given), ())

    def _resume(self, step: Step | None, wait: Wait, insist: Collection[int]) -> str | None:
        """Goes to this step, or as near before it as can still be played. Returns what to say if that is not it."""
        self._vote = self._audience.undo = self._floor.suspended = None
        notice = None
        while step:
            try:
                return self._resume_exactly(step, wait, insist) or notice
            except SaveError:
                raise
            except NewerPositionError as error:
                raise SaveError(str(error)) from error
            except Exception:
                _log.exception("Game %s cannot resume from step %d", self.id, step.number)
            step, wait, notice = self.save.step(step.position - 1), Wait(), STEPPED_BACK
        raise DamagedSaveError(f"The saved game {self.save.path} is damaged.")

    def _resume_exactly(self, step: Step, wait: Wait, insist: Collection[int]) -> str | None:
        record, floor = self._record, self._floor
        try:
            if step.public != step.number and not self.match.alone and (public := self.save.step(step.public)):
                # Those who are not asked are still to see the game as it stood then.
                record.stand_on(public)
                floor.open(record.run, cancellable=False)
                for onlooker in self.match.onlookers:
                    self._audience.catch_up(onlooker, rewound=True)
            record.stand_on(step)
            question = self.game.question
            # It stopped here to ask them, whatever their preferences have been since.
            first = [question.seat] if question and question.kind == "chain" and self.match.alone else []
            floor.open(record.run, step.cancellable, [*insist, *first], wait)
            for story in record.run.stories.values():
                story.scene(self.game)
        except (SaveError, NewerPositionError):
            raise
        except LostEffectError as error:
            notice = str(error)
        except IllegalAnswerError:
            notice = REPLAY_FAILED
        except Exception:
            _log.exception("Game %s cannot replay step %d", self.id, step.number)
            notice = FAULT
        else:
            return None
        record.stand_before(step)
        for status in self._players.seats:
            status.number += 1
        self._start_over(step.position)
        return notice
