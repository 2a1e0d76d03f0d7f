"""One room: it takes its guests' messages, saves what they change, and then says who is to hear what."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.chat.messages import Said, Say
from duelhall.server.chat.talk import Talk
from duelhall.server.clock import Clock
from duelhall.server.facts import card_info
from duelhall.server.games.audience import Delivery
from duelhall.server.games.table import Table, TableMessage
from duelhall.server.messages import Command, Complaint, Refusal, Update
from duelhall.server.rooms import decks, drafting, limits, lobby, matched, remarks, sides, stages
from duelhall.server.rooms import messages as m
from duelhall.server.rooms.pictures import Pictures
from duelhall.server.rooms.presence import Guest, Presence, seats_of
from duelhall.server.rooms.state import Chair, RoomFile
from duelhall.server.rooms.supply import Supply
from duelhall.server.rooms.views import room_view
from duelhall.server.saves.file import DamagedSaveError
from duelhall.server.saves.folder import NoSuchGameError

__all__ = ["Guest", "Room"]

Mail = m.RoomUpdate | m.Seated | Said | Update | Refusal

GAME_LOST = "This room’s game could not be opened, so it is back at deck building."
_FOR_THE_HOST = ("configure", "seat", "swap", "stand-in", "start", "rematch", "easier", "harder", "rebuild", "lobby")
_STEPS = {"easier": -1, "harder": 1}
_WRONG_STAGE = {
    "lobby": "That can be done only in the lobby.",
    "draft": "There is no draft going on.",
    "building": "Decks can be changed only before a game.",
    "game": "There is no game going on.",
}


class Room:
    """For one thread at a time. A refusal is a `DuelhallError`, and changes nothing."""

    def __init__(self, file: RoomFile, supply: Supply, clock: Clock) -> None:
        self.id, self.state = file.path.stem, file.read()
        self.table: Table | None = None
        self._file, self._supply, self._clock = file, supply, clock
        self._presence, self._timer = Presence(clock), drafting.PickTimer(clock)
        self._mail: list[tuple[Guest, Mail]] = []
        self._remarks = remarks.Remarks(self.state)
        self._pictures, self._talk = Pictures(supply), Talk(clock)
        self._posting: dict[int, limits.Allowance] = defaultdict(lambda: limits.Allowance(clock, limits.DECKS))

    def close(self) -> None:
        if self.table:
            self.table.save.close()
        self.table = None

    def take_mail(self) -> list[tuple[Guest, Mail]]:
        mail, self._mail = self._mail, []
        return mail

    # Coming and going

    def enter(self, guest: Guest) -> None:
        state, guests = self.state, self._presence.guests
        hosts_chair = next((chair for chair in state.chairs if chair.host), None)
        if guest.host and hosts_chair and guest.seat(state) is None:
            guest.token = hosts_chair.token
            self._mail.append((guest, m.Seated(self.id, hosts_chair.token)))
        seat = guest.seat(state)
        alike = sum(seats_of(state, other.token) == seats_of(state, guest.token) for other in guests)
        if seat is None and alike >= limits.MOST_SPECTATORS and not guest.host:
            raise DuelhallError(f"This room has {limits.MOST_SPECTATORS} spectators, which is the limit.")
        if seat is not None and alike >= limits.MOST_PAGES_OF_A_SEAT:
            raise DuelhallError(f"Your seat is open on {alike} pages, which is the limit. Close one of them.")
        guests.append(guest)
        self._change()
        if lines := self._talk.so_far(guest.token):
            self._mail.append((guest, Said(lines, earlier=True)))

    def exit(self, guest: Guest) -> None:
        if guest in self._presence.guests:
            self._presence.guests.remove(guest)
            self._change()

    # Time

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        state = self.state
        if not self._presence.attended:
            return None
        times = [self._presence.due(state), self.table.due() if self.table else None]
        if draft := state.draft:
            times += [self._timer.ends(draft, seat, state.settings.pick_seconds) for seat in range(draft.seats)]
        return min((time for time in times if time is not None), default=None)

    def tick(self) -> None:
        if not self._presence.attended:
            return
        wait_ends = self._presence.due(self.state)
        if self.table and (wait_ends is None or wait_ends > self._clock()):
            self._deliver(self.table.tick())
        else:
            self._change()

    # Messages

    def receive(self, guest: Guest, message: m.RoomMessage | TableMessage) -> None:
        if isinstance(message, TableMessage):
            return self._play(guest, message)
        if isinstance(message, Say):
            return self._say(guest, message)
        if message.type in _FOR_THE_HOST and not guest.host:
            raise DuelhallError("Only the host can do that.")
        if isinstance(message, m.Join):
            return self._join(guest, message.name)
        return self._change(lambda: self._apply(guest, message), guest)

    def expect_deck(self, guest: Guest) -> bool:
        """Before a posted deck is read, which can be a lot of work. False if the token is no seat's."""
        if (seat := guest.seat(self.state)) is None:
            return False
        self._bringer(guest)
        self._posting[seat].spend()
        return True

    def bring(self, guest: Guest, deck: Deck) -> None:
        self._change(lambda: self._bring(guest, deck))

    def _play(self, guest: Guest, message: TableMessage) -> None:
        seat = self._seat(guest, "game")
        if (table := self.table) is None:
            raise DuelhallError(_WRONG_STAGE["game"])
        self._deliver(table.receive(seat, message))
        # Those at one screen have one voice on an undo.
        if isinstance(message, Complaint) or message.type in ("undo", "agree"):
            for other in filter(table.awaits_vote, seats_of(self.state, guest.token)):
                self._deliver(table.receive(other, Command("agree")))

    def _say(self, guest: Guest, wish: Say) -> None:
        seat = self._seat(guest, self.state.stage)
        spoken = self._talk.say(self.state, seat, sides.ally(self.state, self.table, seat), wish)
        self._mail += [
            (it, Said([spoken.line], earlier=False)) for it in self._presence.guests if spoken.is_for(it.token)
        ]

    def _join(self, guest: Guest, name: str) -> None:
        if (seat := guest.seat(self.state)) is not None:
            return self._change(lambda: lobby.rename(self.state, self._seat(guest, "lobby"), name), guest)
        theirs = [lobby.is_named(chair, name) for chair in self.state.chairs]
        with self._saving():
            seat = lobby.seat_person(self.state, name, guest.host)
        guest.token = self.state.chairs[seat].token
        self._mail.append((guest, m.Seated(self.id, guest.token)))
        if self.table and not theirs[seat]:
            self._deliver(self.table.seat_newcomer(seat))
        return self._change()

    def _apply(self, guest: Guest, message: m.RoomMessage) -> None:
        state = self.state
        match message:
            case m.Configure():
                lobby.configure(state, message.settings, self._supply)
            case m.AddPlayer():
                lobby.seat_beside(state, self._seat(guest, state.stage), message.name)
            case m.TurnTo():
                if message.seat not in seats_of(state, guest.token):
                    raise DuelhallError("That seat is not at this screen.")
                guest.chosen = message.seat
            case m.Swap():
                lobby.swap(state, message.seat, message.other)
            case m.SetSeat():
                lobby.vacate(state, message.seat, message.kind)
            case m.StandIn():
                self._presence.stand_in(state, message.seat, message.wanted)
            case m.Pick():
                seat = self._seat(guest, "draft")
                assert state.draft
                drafting.pick(state.draft, seat, message)
            case m.Build():
                self._edit(guest, lambda deck: decks.rearranged(deck, message.deck))
            case m.ChooseDeck():
                self._bring(guest, self._supply.deck(message.deck, guest.host))
            case m.RoomCommand(type="suggest"):
                self._edit(guest, lambda deck: decks.suggested(deck, state.themes))
            case m.RoomCommand(type="ready" | "unready"):
                chair, deck = self._builder(guest)
                if message.type == "ready" and state.settings.decks != "brought" and (fault := decks.fault(deck)):
                    raise DuelhallError(fault)
                chair.ready = message.type == "ready"
            case m.RoomCommand(type="leave"):
                lobby.vacate(state, self._seat(guest, state.stage), "open" if state.stage == "lobby" else "bot")
            case m.RoomCommand(type="start"):
                self._start()
            case m.RoomCommand():
                self._after_the_game(message.type)

    def _seat(self, guest: Guest, stage: m.Stage) -> int:
        if (seat := guest.seat(self.state)) is None:
            raise DuelhallError("You are watching. Take a seat to play.")
        if self.state.stage != stage:
            raise DuelhallError(_WRONG_STAGE[stage])
        return seat

    def _builder(self, guest: Guest) -> tuple[Chair, Deck]:
        chair = self.state.chairs[self._seat(guest, "building")]
        assert chair.deck
        return chair, chair.deck

    def _edit(self, guest: Guest, edit: Callable[[Deck], Deck]) -> None:
        chair, deck = self._builder(guest)
        if self.state.settings.decks == "brought":
            raise DuelhallError("Decks are brought to this room, not built in it.")
        chair.deck, chair.ready = edit(deck), False

    def _bringer(self, guest: Guest) -> Chair:
        chair, _ = self._builder(guest)
        if self.state.settings.decks != "brought":
            raise DuelhallError("This room plays with decks from its cube.")
        return chair

    def _bring(self, guest: Guest, deck: Deck) -> None:
        chair = self._bringer(guest)
        chair.deck, chair.ready = decks.brought(deck), False

    def _start(self) -> None:
        if self.state.stage == "lobby":
            stages.leave_lobby(self.state, self._supply)
            self._timer.restart()
        elif self.state.stage == "building":
            self._start_game()
        else:
            raise DuelhallError("This room has started already.")

    def _start_game(self) -> None:
        stages.start_game(self.state, self._supply, self._presence.company(self.state))

    def _after_the_game(self, wish: str) -> None:
        is_between_games = self.state.stage == "building" and wish == "lobby"
        if not (is_between_games or (self.table and self.table.is_over)):
            raise DuelhallError("That has to wait until a game is over.")
        if wish in _STEPS:
            matched.move(self.state, _STEPS[wish])
        if wish == "rematch" or wish in _STEPS:
            self._start_game()
        else:
            (stages.to_lobby if wish == "lobby" else stages.to_building)(self.state)

    # After every change

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
            self._file.write(self.state)
        except BaseException:
            self.state = self._file.read()
            raise

    def _change(self, change: Callable[[], None] = lambda: None, sender: Guest | None = None) -> None:
        try:
            with self._saving():
                change()
                self._settle()
        except DuelhallError:
            self._presence.review(self.state)
            self._announce(None)
            raise
        self._pictures.follow(self.state)
        self._announce(sender)

    def _settle(self) -> None:
        """Does whatever no longer waits for anyone."""
        state, presence = self.state, self._presence
        was_attended = presence.attended
        presence.change_hands(state)
        if not presence.attended:
            return
        if not was_attended:
            self._timer.restart()
            if self.table:
                self.table.restart_clocks()
        if draft := state.draft:
            played_for = [seat for seat, chair in enumerate(state.chairs) if chair.is_played_by_a_bot]
            late = self._timer.run_out(draft, state.settings.pick_seconds)
            drafting.pick_for_others(draft, late, played_for, state.themes)
            if draft.done:
                stages.end_draft(state)
        if state.stage == "building" and all(it.ready or it.is_played_by_a_bot for it in state.chairs):
            self._start_game()

    def _announce(self, sender: Guest | None) -> None:
        trouble = self._set_the_table()
        for guest in self._presence.guests:
            self._show_room(guest, always=guest is sender)
            if trouble:
                self._mail.append((guest, Refusal(trouble)))
        if not (table := self.table):
            return
        self._deliver(table.arrange(self._presence.company(self.state)))
        for guest in self._presence.guests:
            if guest.watching != (watching := (table.id, guest.seat(self.state))):
                guest.watching = watching
                self._mail.append((guest, table.welcome(watching[1]).to(guest.told)))
        for remark in self._remarks.take(self.state):
            self._deliver(table.remark(remark))

    def _set_the_table(self) -> str | None:
        """Returns what to say if the game cannot be opened."""
        game = self.state.game
        if self.table and self.table.id != game:
            self.close()
        if self.table or game is None:
            return None
        try:
            self.table = self._supply.hall.games.open(game, self._presence.company(self.state), self._clock)
        except (NoSuchGameError, DamagedSaveError) as error:
            was_deleted = isinstance(error, NoSuchGameError) and self.state.ended == game
            with self._saving():
                stages.to_building(self.state)
            return None if was_deleted else GAME_LOST
        return None

    def _deliver(self, deliveries: Sequence[Delivery]) -> None:
        assert self.table
        if has_turned := (self.table.id if self.table.is_over else None) != self.state.ended:
            # The game has its own file, so a failure here is no reason to keep its news back.
            with suppress(DuelhallError), self._saving():
                sides.note_result(self.state, self.table)
        for delivery in deliveries:
            for guest in self._presence.guests:
                # Someone who has just lost their seat must hear no more as that seat.
                if guest.watching == (self.table.id, delivery.onlooker) == (self.table.id, guest.seat(self.state)):
                    self._mail.append((guest, delivery.to(guest.told)))
        for guest in self._presence.guests:
            if guest.view and (has_turned or len(guest.view.yours) > 1):
                self._show_room(guest, always=False)

    def _show_room(self, guest: Guest, always: bool) -> None:
        met: dict[str, Card] = {}

        def meet(card: Card) -> str:
            met[key := card_key(card)] = card
            return key

        view = self._view(guest, meet)
        if always or view != guest.view:
            guest.view, news = view, sorted(met.keys() - guest.told)
            guest.told.update(news)
            self._mail.append((guest, m.RoomUpdate([card_info(met[key]) for key in news], view)))

    def _view(self, guest: Guest, meet: Callable[[Card], str]) -> m.RoomView:
        state, you = self.state, guest.seat(self.state)
        draft = state.draft
        ends = self._timer.ends(draft, you, state.settings.pick_seconds) if draft and you is not None else None
        seconds = None if ends is None else round(max(ends - self._clock(), 0), 1)
        return room_view(self.id, state, self.table, self._presence, guest, seconds, meet)
