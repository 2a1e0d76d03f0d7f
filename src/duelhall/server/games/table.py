"""One game, for any number of seats: it judges their messages, and stands by its file whatever goes wrong."""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from duelhall.cards.card import Card
from duelhall.engine.game import Game, Watcher
from duelhall.errors import DuelhallError
from duelhall.server.faults.blame import FAULT
from duelhall.server.games import rereading
from duelhall.server.games.advancing import Advancing
from duelhall.server.games.audience import Audience, Delivery, News
from duelhall.server.games.company import Company, Players
from duelhall.server.games.floor import Clock, Floor
from duelhall.server.games.hints import Hints
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.mishaps import Mishaps
from duelhall.server.games.record import Record
from duelhall.server.games.resuming import Resuming
from duelhall.server.games.save import Save, SaveError, SeatStatus
from duelhall.server.games.slow_bots import SlowBots
from duelhall.server.games.undoing import Undoing
from duelhall.server.messages import Answer, Command, Preferences

_log = logging.getLogger(__name__)

REST_AFTER_FAULT = 5

TableMessage = Answer | Command | Preferences
Act = Callable[[], News]


class Table:
    """For one thread at a time."""

    def __init__(self, game_id: str, record: Record, company: Company, clock: Clock) -> None:
        self.id, self.save, self.match = game_id, record.save, record.match
        self.notice: str | None = None
        """What there is to say about how it was opened."""
        self.on_finish: Callable[[str], None] = lambda game_id: None
        self._record, self._players = record, Players(record.match, company)
        self._floor = floor = Floor(self._players, clock)
        self._mishaps = Mishaps(record, home=record.save.path.parents[1])
        self._audience = audience = Audience(record, floor, self._mishaps)
        self._advancing = Advancing(record, floor, audience)
        self._resuming = Resuming(record, floor, audience, self._mishaps)
        self._undoing = Undoing(record, floor, audience, self._resuming)
        self._hints, self._slow_bots = Hints(record, floor), SlowBots(record, floor)
        self._rests_until = float("-inf")
        record.names = company.names

    @classmethod
    def begin(
        cls, game_id: str, save: Save, match: Match, start: Callable[[Watcher], Game], company: Company
    ) -> "Table":
        table = cls(game_id, Record(save, match, secrets.token_bytes(16)), company, time.monotonic)
        table._record.begin(start)
        table._resuming.start_over(0)
        return table

    @classmethod
    def open(cls, game_id: str, save: Save, company: Company, clock: Clock) -> "Table":
        table = cls(game_id, Record(save, *save.head()), company, clock)
        table.notice = table._resuming.reload() or rereading.doubled_by_hand(table.game.state)
        table._audience.publish(table._audience.rewound(None))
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
        """Raises `DuelhallError`, with nothing changed, if the message is refused. It never waits for a thought."""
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
        due = vote.ends if (vote := self._floor.vote) else self._floor.due()
        return None if due is None else max(due, self._rests_until, self._slow_bots.next_look)

    def tick(self) -> list[Delivery]:
        """Plays a bot's move, or ends a wait whose time is up."""
        if (due := self.due()) is None or due > self._floor.clock():
            return []
        if self._floor.vote:
            return self._attempt(self._undoing.refuse)
        return [] if self._slow_bots.are_thinking() else self._attempt(self._advancing.advance)

    def restart_clocks(self) -> None:
        self._floor.restart_clocks()

    def _attempt(self, act: Act) -> list[Delivery]:
        record, was_over = self._record, self.is_over
        try:
            deliveries = self._audience.publish(act())
        except SaveError as error:
            self._resuming.reload()
            notice = f"That move was not made. {error}"
        except Exception as error:
            _log.exception("Game %s failed, and steps back", self.id)
            self._mishaps.note(error, record.step, record.run.path)
            self._players.cautious, self._players.plan = True, []
            notice = self._resuming.reload() or FAULT
            # The answer that led to it may be one that was given earlier in the same window.
            with suppress(SaveError):
                self._resuming.ask_afresh()
        else:
            if self.is_over and not was_over:
                self.on_finish(self.id)
            return deliveries
        self._rests_until = self._floor.clock() + REST_AFTER_FAULT
        return self._audience.publish(self._audience.rewound(notice))

    def _judge(self, seat: int, message: TableMessage) -> Act:
        if isinstance(message, Preferences):
            return lambda: self._advancing.prefer(seat, message)
        if self._players.seats[seat].left:
            raise DuelhallError("You have conceded this game.")
        if message.type in ("undo", "cancel", "agree", "decline"):
            return self._judge_going_back(seat, message.type)
        if self.is_over:
            raise DuelhallError("The game is over.")
        if isinstance(message, Answer):
            picks = self._floor.picks(seat, message)
            self._mishaps.forget_if_mended()
            return lambda: self._advancing.answer(seat, picks)
        if message.type == "concede":
            return lambda: self._concede(seat)
        if message.type == "assist":
            if (card := self._mishaps.offer) is None:
                raise DuelhallError("No card has failed, so there is none to play as assisted.")
            return lambda: self._assist(card)
        if (ask := self._floor.ask(seat)) is None:
            raise DuelhallError("You are not being asked anything.")
        ask.thinking = True
        if message.type == "hint":
            self._hints.look_into(ask)
        return News

    def _judge_going_back(self, seat: int, wish: str) -> Act:
        step, vote, undoing = self._record.step, self._floor.vote, self._undoing
        if wish in ("agree", "decline"):
            if vote is None:
                raise DuelhallError("Nobody is asking for an undo.")
            return undoing.refuse if wish == "decline" else lambda: undoing.agree(vote, seat)
        if step.cancellable and seat in self._floor.wait.asks:
            return lambda: undoing.cancel(seat)
        if wish == "cancel":
            raise DuelhallError("There is no move to cancel.")
        if (number := step.back_to[seat]) is None or (earlier := self.save.step(number)) is None:
            raise DuelhallError("There is nothing to undo.")
        if vote:
            raise DuelhallError("An undo has been asked for already.")
        return lambda: undoing.propose(seat, earlier)

    def _concede(self, seat: int) -> News:
        record = self._record
        declaring = self._floor.wait.order[:1] if record.step.cancellable else []
        if self.match.ends_without(self.game, [seat, *self._players.left]):
            for declarer in declaring:
                self._undoing.cancel(declarer)
            record.run.concede(seat)
            return replace(self._advancing.stop([seat], cancellable=False), rewound=declaring)
        self._players.seats[seat].left = True
        if not record.run.withdraw(seat):
            return replace(self._rearrange(), notice=f"{self.game.state.seats[seat].name} has conceded.")
        self._floor.go_on(record.run)
        return self._advancing.stop([], cancellable=False)

    def _rearrange(self) -> News:
        self._advancing.ask_again()
        self._record.keep_status(self._floor)
        return self._undoing.count(vote) if (vote := self._floor.vote) else News(everyone=self._record.is_public)

    def _assist(self, card: Card) -> News:
        self._record.play_by_hand(card)
        self._record.keep_cards_by_hand()
        self._mishaps.take_as_assisted()
        # That the card plays differently now is no news to those who asked for it.
        self._resuming.reload()
        self._resuming.ask_afresh()
        self._rests_until = float("-inf")
        return self._audience.rewound(None)
