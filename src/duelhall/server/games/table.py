"""A game in progress, as one state machine. Whatever moves a game on or back is in this file.

A table always stands on a saved step, in one of these states:

| State     | It waits for                              | Then                                                     |
|-----------|-------------------------------------------|----------------------------------------------------------|
| asking    | One answer, a bot's move, or a timer      | `_advance`, to any of the first three, or to `over`      |
| window    | A pause, and whoever responds or bluffs   | `_advance`                                               |
| declaring | The rest of a move that nobody else sees  | `_advance`; or `_cancel`, to the wait that it began in   |
| voting    | All who are there to allow an undo        | `_go_back`; or `_refuse_undo`, or a move, to as it was   |
| resting   | A few seconds, after a fault              | As it was before the fault                               |
| over      | Nothing, but an undo may be asked for     |                                                          |

Each event (`receive`, `tick`, `arrange`, ...) is first judged, which changes nothing, and then attempted: the change is
saved, and only then told. If that fails, the table goes back to what its file says.
"""

import logging
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Literal

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game, Watcher
from duelhall.errors import DuelhallError
from duelhall.server.clock import Clock
from duelhall.server.faults.blame import FAULT
from duelhall.server.games import answers, rereading, windows
from duelhall.server.games.audience import Audience, Delivery, News
from duelhall.server.games.company import Company, Players
from duelhall.server.games.hints import Hints
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.mishaps import Mishaps
from duelhall.server.games.record import Record
from duelhall.server.games.resuming import Resuming
from duelhall.server.games.save import Save, SeatStatus, Step
from duelhall.server.games.slow_bots import SlowBots
from duelhall.server.games.waiting import Grievance, Vote, Wait, Waits
from duelhall.server.messages import Answer, Command, Complaint, Preferences
from duelhall.server.saves.file import SaveError
from duelhall.server.story.lateness import lateness

_log = logging.getLogger(__name__)

REST_AFTER_FAULT = 5
UNDO_SECONDS = 30
UNDO_REFUSED = "Not everyone agreed to the undo."

TableState = Literal["asking", "window", "declaring", "voting", "resting", "over"]
TableMessage = Answer | Command | Complaint | Preferences
Act = Callable[[], News]


class Table:
    """For one thread at a time."""

    def __init__(self, game_id: str, record: Record, company: Company, clock: Clock) -> None:
        self.id, self.save, self.match = game_id, record.save, record.match
        self.notice: str | None = None
        """What there is to say about how it was opened."""
        self.on_finish: Callable[[str], None] = lambda game_id: None
        self._record, self._players, self._clock = record, Players(record.match, company), clock
        self._waits = waits = Waits(self._players, clock)
        self._mishaps = Mishaps(record, home=record.save.path.parents[1])
        self._audience = Audience(record, waits, self._mishaps)
        self._hints, self._slow_bots = Hints(record, waits), SlowBots(record, waits)
        self._rests_until = -inf
        record.names, record.bots = company.names, company.bots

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
        table.notice = table._load() or rereading.doubled_by_hand(table.game.state)
        table._audience.publish(table._audience.rewound(None))
        return table

    @property
    def game(self) -> Game:
        return self._record.play.game

    @property
    def is_over(self) -> bool:
        return self.game.question is None

    @property
    def state(self) -> TableState:
        if self._waits.vote:
            return "voting"
        if (question := self.game.question) is None:
            return "over"
        if self._clock() < self._rests_until:
            return "resting"
        if self._record.step.cancellable:
            return "declaring"
        return "window" if windows.is_window(question) else "asking"

    def asks(self, seat: int) -> bool:
        return self._waits.ask(seat) is not None

    def awaits_vote(self, seat: int) -> bool:
        return self.state == "voting" and seat in self._waits.undecided

    # Events

    def welcome(self, onlooker: Onlooker) -> Delivery:
        return self._audience.welcome(onlooker, self.notice)

    def receive(self, seat: int, message: TableMessage) -> list[Delivery]:
        """Raises `DuelhallError`, with nothing changed, if the message is refused. It never waits for a thought."""
        act = self._judge(seat, message)
        self.notice = None
        return self._attempt(lambda: replace(act(), sender=seat))

    def due(self) -> float | None:
        """When `tick` next has something to do, by the table's clock."""
        due = vote.ends if (vote := self._waits.vote) else self._waits.due()
        return None if due == inf else max(due, self._rests_until, self._slow_bots.next_look)

    def tick(self) -> list[Delivery]:
        """Plays a bot's move, or ends a wait whose time is up."""
        if (due := self.due()) is None or due > self._clock():
            return []
        if self.state == "voting":
            return self._attempt(self._refuse_undo)
        return [] if self._slow_bots.are_thinking() else self._attempt(self._time_is_up)

    def arrange(self, company: Company) -> list[Delivery]:
        """When someone comes or goes, or a timer is changed."""
        before, self._players.company, waits = self._players.company, company, self._waits
        self._audience.spare_the_unwatched()
        waits.bluffs = {seat: since for seat, since in waits.bluffs.items() if seat in self._players.present}
        if replace(before, unwatched=company.unwatched) == company:
            return self._attempt(self._count_votes) if self.state == "voting" else []
        self._record.names, self._record.bots = company.names, company.bots
        self._record.play.rename(company.names)
        self._record.play.know_bots(company.bots)
        return self._attempt(self._rearrange)

    def seat_newcomer(self, seat: int) -> list[Delivery]:
        """They are not bound by what the last person in that seat had conceded or preferred."""
        self._players.seats[seat] = SeatStatus(number=self._players.seats[seat].number)
        return self._attempt(self._rearrange)

    def remark(self, words: Callable[[Onlooker], str | None]) -> list[Delivery]:
        """Adds a line to the log of each onlooker that it has words for. No undo takes it back."""
        return self._attempt(lambda: News(told_first=self._remark(words)))

    def restart_clocks(self) -> None:
        self._waits.restart_clocks()

    def _judge(self, seat: int, message: TableMessage) -> Act:
        waits, step = self._waits, self._record.step
        if isinstance(message, Preferences):
            return lambda: self._prefer(seat, message)
        if self._players.seats[seat].left:
            raise DuelhallError("You have conceded this game.")
        match message:
            case Command("cancel" | "undo") if step.cancellable and seat in waits.current.asks:
                return lambda: self._cancel(seat)
            case Command("cancel"):
                raise DuelhallError("There is no move to cancel.")
            case Command("undo") | Complaint() if self.state == "voting":
                raise DuelhallError("An undo has been asked for already.")
            case Complaint():
                grievance = self._audience.hear_out(seat, message)
                if grievance.step.unseen != step.unseen:
                    raise DuelhallError("A scored game cannot go back that far: cards have been turned up since.")
                return lambda: self._propose_undo(seat, grievance.step, grievance)
            case Command("undo"):
                if (number := step.back_to[seat]) is None or (earlier := self.save.step(number)) is None:
                    raise DuelhallError("There is nothing to undo.")
                return lambda: self._propose_undo(seat, earlier)
            case Command("agree" | "decline") if self.state != "voting":
                raise DuelhallError("Nobody is asking for an undo.")
            case Command("agree"):
                return lambda: self._count_votes(seat)
            case Command("decline"):
                return self._refuse_undo
            case _ if self.is_over:
                raise DuelhallError("The game is over.")
            case Answer():
                picks = waits.picks(seat, message)
                return lambda: self._answer(seat, picks, message)
            case Command("concede"):
                return lambda: self._concede(seat)
            case Command("bluff" | "release"):
                return lambda: self._bluff(seat, message.type == "bluff")
            case Command("stay" | "unmute"):
                return lambda: self._ask_after_all(seat, message.type == "unmute")
            case Command("assist"):
                if (card := self._mishaps.offer) is None:
                    raise DuelhallError("No card has failed, so there is none to play as assisted.")
                return lambda: self._assist(card)
        if (ask := waits.ask(seat)) is None:
            raise DuelhallError("You are not being asked anything.")
        self._hints.look_into(ask)
        return News

    def _attempt(self, act: Act) -> list[Delivery]:
        was_over = self.is_over
        try:
            deliveries = self._audience.publish(act())
        except SaveError as error:
            self._reload()
            notice = f"That move was not made. {error}"
        except Exception as error:
            _log.exception("Game %s failed, and steps back", self.id)
            notice = self._step_back_from(error) or FAULT
        else:
            if self.is_over and not was_over:
                self.on_finish(self.id)
            return deliveries
        self._rests_until = self._clock() + REST_AFTER_FAULT
        return self._audience.publish(self._audience.rewound(notice))

    # Within a wait

    def _answer(self, seat: int, picks: Sequence[int], answer: Answer) -> News:
        self._mishaps.forget_if_mended()
        self._waits.heed(self.game, seat, answer)
        question = self._waits.give(seat, picks)
        if question.purpose == "trigger" and not picks:
            # They may have a response too.
            self._ask_again()
        # A move drops a vote. A response cannot, or the vote's fate would tell that someone had one.
        if self._is_decided() and not (self.state == "voting" and question.kind == "chain"):
            return self._advance()
        self._record.keep_status(self._waits)
        return News(told_first=self._audience.close_prompts())

    def _prefer(self, seat: int, preferences: Preferences) -> News:
        self._players.seats[seat].preferences = preferences
        was_asked = seat in self._waits.current.asks
        self._ask_again()
        if was_asked and seat not in self._waits.current.asks and self._is_decided() and self.state != "voting":
            return self._advance(also_moved=[seat])
        self._record.keep_status(self._waits)
        return News()

    def _ask_after_all(self, seat: int, unmute: bool) -> News:
        if unmute:
            self._players.seats[seat].muted = []
            self._record.keep_status(self._waits)
        elif ask := self._waits.ask(seat):
            ask.idling = None
        return News()

    def _bluff(self, seat: int, wanted: bool) -> News:
        self._waits.bluffs.pop(seat, None)
        if wanted:
            self._waits.bluffs[seat] = self._clock() if self._audience.shows_a_window(seat) else None
        return News()

    def _rearrange(self) -> News:
        self._ask_again()
        self._record.keep_status(self._waits)
        return replace(self._count_votes() if self.state == "voting" else News(), everyone=True)

    def _remark(self, words: Callable[[Onlooker], str | None]) -> list[Delivery]:
        deliveries = self._audience.remark(words)
        self._record.keep_status(self._waits)
        return deliveries

    def _ask_again(self) -> None:
        """After a change in who is to be asked, or of what."""
        wait = self._waits.current
        insist = [seat for seat, ask in wait.asks.items() if ask.insisted]
        self._waits.open(self._record.play, self._record.step.cancellable, insist, wait)

    def _is_decided(self) -> bool:
        return self._waits.due() <= self._clock()

    # Going on

    def _time_is_up(self) -> News:
        told = [it for ask in self._waits.too_late() for it in self._audience.remark(lateness(self.game, ask.question))]
        news = self._advance()
        return replace(news, told_first=[*told, *news.told_first])

    def _advance(self, also_moved: Collection[int] = ()) -> News:
        """Ends the wait, with the answers that have been given."""
        play, players = self._record.play, self._players
        if not self._record.step.cancellable and not self.match.alone:
            self._audience.note_what_is_held_back()
        left, movers = players.left, [*self._waits.current.given, *also_moved]
        if left and self.match.ends_without(play.game, left):
            play.concede(left[0])
        cancellable = self._play_on(self._feed() if play.game.question else None)
        players.cautious, players.plan = False, []
        return self._stop(movers, cancellable)

    def _feed(self) -> int | None:
        """Gives the engine the answers in order, up to the first that acts. Returns its seat, if a person's."""
        play, wait = self._record.play, self._waits.current
        for seat, purpose in wait.order:
            question, given = play.game.question, wait.answer(seat, purpose)
            assert question
            assert question.seat == seat
            picks = answers.recall(question, given) if given else self._waits.unspoken(play.game, question)
            play.answer(picks)
            if picks or not windows.is_window(question):
                return seat if given else None
        return None

    def _play_on(self, mover: int | None = None) -> bool:
        """Up to the next wait. True if that is part of a move that `mover` has begun, and can still cancel."""
        play, players = self._record.play, self._players
        while question := play.game.question:
            left = players.left
            if any(play.withdraw(seat) for seat in left if not self.match.ends_without(play.game, left)):
                continue
            if not (question.cancellable and question.seat == mover and players.is_person(question.seat)):
                mover = None
            # A bot's move is a wait too, though of no time, so that pages hear of each move as it is made.
            if question.kind == "move" or players.must_be_asked(play.game, question) or players.pause(play.game):
                return mover is not None
            play.answer(players.answer_for(play.game, question))
        return False

    def _stop(self, movers: Collection[int], cancellable: bool) -> News:
        """Keeps the step that the game has come to, and asks whoever it waits for."""
        record, waits = self._record, self._waits
        before, question = record.step, self.game.question
        if cancellable:
            waits.suspended = waits.suspended if before.cancellable else waits.current
            # Nobody else's answer was given up: the move may yet be cancelled.
            movers = [question.seat] if question else []
        else:
            waits.close(waits.current, waits.suspended)
            waits.suspended = None
        waits.current = Wait()
        closed = [] if cancellable else self._audience.close_prompts()
        waits.open(record.play, cancellable)
        public = not cancellable and self._is_public()
        self._audience.end_standing_passes(public)
        # A move that is still being declared is one step: nobody goes back to the middle of it.
        number = before.number + (not before.cancellable)
        back_to = tuple(number - 1 if seat in movers else step for seat, step in enumerate(before.back_to))
        unseen = before.unseen if cancellable else self.match.unseen(self.game)
        if unseen != before.unseen:
            back_to = (None,) * len(back_to)
        step = replace(before, number=number, cancellable=cancellable, back_to=back_to, unseen=unseen)
        record.keep(waits, replace(step, public=number if public else before.public))
        if public:
            waits.vote = None
            waits.renew_bluffs()
        return News(everyone=public, told_first=closed)

    def _is_public(self) -> bool:
        """Whether the game would have stopped here whatever the hidden cards. If not, only those asked hear of it."""
        question, pause = self.game.question, self._waits.current.pause
        if question is None or self.match.alone:
            return True
        return pause.is_shown if pause else windows.is_asked_whatever_the_cards(question)

    def _concede(self, seat: int) -> News:
        record = self._record
        declaring = [declarer for declarer, _ in self._waits.current.order] if record.step.cancellable else []
        if self.match.ends_without(self.game, [seat, *self._players.left]):
            for declarer in declaring:
                self._cancel(declarer)
            record.play.concede(seat)
            return replace(self._stop([seat], cancellable=False), rewound=declaring)
        self._players.seats[seat].left = True
        self._waits.bluffs.pop(seat, None)
        name = self.game.state.seats[seat].name
        told = self._remark(lambda onlooker: "You concede." if onlooker == seat else f"{name} concedes.")
        if not record.play.withdraw(seat):
            told += self._remark(lambda onlooker: f"A bot plays on for {'you' if onlooker == seat else name}.")
            return replace(self._rearrange(), flash=f"{name} has conceded.", told_first=told)
        self._play_on()
        news = self._stop([], cancellable=False)
        return replace(news, told_first=[*told, *news.told_first])

    # Going back

    def _cancel(self, seat: int) -> News:
        """Nobody else has seen the move, so nobody else hears of this."""
        record, waits = self._record, self._waits
        earlier, step = waits.suspended, self.save.step(record.step.number - 1)
        assert step
        waits.close(waits.current)
        if earlier is None:
            return News(rewound=[seat], notice=self._go_back(step, [seat]))
        record.stand_on(step)
        record.drop_later_steps(waits)
        self._audience.hold_back_again(but=seat)
        earlier.given.pop(seat, None)
        waits.suspended = None
        waits.open(record.play, cancellable=False, insist=[seat], earlier=earlier)
        record.keep_status(waits)
        return News(rewound=[seat])

    def _propose_undo(self, seat: int, step: Step, grievance: Grievance | None = None) -> News:
        self._waits.vote = Vote(seat, step, self._clock() + UNDO_SECONDS, grievance)
        return self._count_votes(seat)

    def _count_votes(self, *agreeing: int) -> News:
        vote, players = self._waits.vote, self._players
        assert vote
        vote.agreed.update(agreeing)
        if not players.present:
            return self._refuse_undo()
        if self._waits.undecided:
            return News()
        for status in players.seats:
            status.preferences = replace(status.preferences, passing=False)
        self._waits.forget_what_was_heeded()
        if absent := set(players.people) - vote.agreed:
            words = f"{self.game.state.seats[vote.seat].name} took a move back while you were away."
            self._remark(lambda onlooker: words if onlooker in absent else None)
        if vote.grievance:
            self._mishaps.uphold(vote.grievance, self._audience.who_may_know(vote.grievance))
        return self._audience.rewound(self._go_back(vote.step, [vote.seat]))

    def _refuse_undo(self) -> News:
        self._waits.vote = None
        self._waits.restart_clocks()
        return News(everyone=True, flash=UNDO_REFUSED)

    def _go_back(self, step: Step, insist: Collection[int]) -> str | None:
        self._waits.close(self._waits.current, self._waits.suspended)
        self._waits.bluffs.clear()
        notice = self._resume(step, Wait(), insist)
        self._record.drop_later_steps(self._waits)
        return notice

    # Faults

    def _step_back_from(self, error: Exception) -> str | None:
        record, path = self._record, self._record.play.path
        self._mishaps.note(error, record.step, path)
        self._players.cautious, self._players.plan = True, []
        notice, step = self._reload(), record.step
        # To before the play that led to it. From a window that everyone let pass, the fault would only come again.
        while not self.match.alone and step.asked in windows.PURPOSES:
            has_acted = any(it.picks and it.purpose in windows.PURPOSES for it in path)
            if has_acted or (earlier := self.save.step(step.number - 1)) is None:
                break
            path, step = list(step.path), earlier
        with suppress(SaveError):
            notice = notice if step is record.step else self._go_back(step, ())
            # The answer that led to it may be one that was given earlier in the same window.
            self._ask_afresh()
        return notice

    def _assist(self, card: Card) -> News:
        self._record.play_by_hand(card)
        self._record.keep_cards_by_hand()
        self._mishaps.take_as_assisted()
        # That the card plays differently now is no news to those who asked for it.
        self._reload()
        self._ask_afresh()
        self._rests_until = -inf
        return self._audience.rewound(None)

    def _ask_afresh(self) -> None:
        """Forgets the answers so far in an open window, and makes those on their way stale."""
        asked = list(self._waits.current.asks)
        self._players.outdate_answers()
        self._waits.open(self._record.play, self._record.step.cancellable, asked if self.match.alone else ())
        self._record.keep_status(self._waits)

    # Standing on a saved step. Each returns what there is to say, if the game is not just where it was asked to be.

    def _reload(self) -> str | None:
        self.save.file.reload()
        return self._load()

    def _load(self) -> str | None:
        status = self.save.status()
        self._players.seats, self._players.notes, self._record.remarks = status.seats, status.bots, status.remarks
        self._record.reread()
        return self._resume(self.save.step(), Wait(given=status.given), ())

    def _resume(self, step: Step | None, wait: Wait, insist: Collection[int]) -> str | None:
        def stand_on(found: Step) -> None:
            self._stand_on(found, wait if found is step else Wait(), insist)

        def start_over(number: int) -> None:
            self._players.outdate_answers()
            self._start_over(number)

        self._waits.vote = self._waits.suspended = None
        return Resuming(self._record, self._mishaps, stand_on, start_over).resume(step)

    def _stand_on(self, step: Step, wait: Wait, insist: Collection[int]) -> None:
        record, waits, alone = self._record, self._waits, self.match.alone
        if step.public != step.number and not alone and (public := self.save.step(step.public)):
            # Those who are not asked are still to see the game as it stood then.
            record.stand_on(public)
            waits.open(record.play, cancellable=False)
            for onlooker in self.match.onlookers:
                self._audience.catch_up(onlooker, rewound=True)
        record.stand_on(step)
        # It stopped here to ask them, whatever their preferences have been since.
        first = [question.seat] if (question := self.game.question) and question.kind == "chain" and alone else []
        waits.open(record.play, step.cancellable, [*insist, *first], wait)

    def _start_over(self, number: int) -> None:
        """From the quiet point that the game stands on, as the step of this number."""
        record = self._record
        self._play_on()
        self._waits.open(record.play, cancellable=False)
        back_to = tuple(None if it is None or not number else min(it, number - 1) for it in record.step.back_to)
        step = replace(record.step, number=number, cancellable=False, back_to=back_to, public=number)
        record.keep(self._waits, replace(step, unseen=self.match.unseen(self.game)))
