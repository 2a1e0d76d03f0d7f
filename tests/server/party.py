"""People in a room, with no network in between and a clock that moves only when told to."""

from dataclasses import replace

from duelhall.engine.model.game import Game
from duelhall.formats.scry.settings import Settings
from duelhall.formats.scry.start import first_memory
from duelhall.formats.solitaire.horde import HordeState
from duelhall.server.games.scry import ScryMatch
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.hall import Hall
from duelhall.server.messages import Answer, Command, NewGame, Update
from duelhall.server.rooms.messages import Join, NewRoom, Pick, RoomCommand, RoomSettings, RoomUpdate, Seated
from duelhall.server.rooms.room import Guest
from duelhall.server.rooms.rooms import Rooms
from tests.server.sitting import words
from tests.table import Side, lay_out

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


class Page:
    """Keeps what a page would."""

    def __init__(self, party, host=False, token=None):
        self.party, self.host, self.token = party, host, token
        self.heard, self.guest = [], None

    def open(self):
        self.guest, self.cards, self.room, self.update = Guest(self.host, self.token), {}, None, None
        self.party.do(self.party.room.enter, self.guest)
        return self

    def close(self):
        guest, self.guest = self.guest, None
        self.party.do(self.party.room.exit, guest)

    def reload(self):
        self.close()
        return self.open()

    def hear(self, message):
        self.heard.append(message)
        self.cards |= {card.key: card for card in getattr(message, "cards", ())}
        if isinstance(message, Seated):
            self.token = message.token
        elif isinstance(message, RoomUpdate):
            self.room = message.room
        elif isinstance(message, Update):
            self.update = message
            earlier = self.lines if message.log is None else message.log
            self.lines = earlier + [beat.line for beat in message.beats if beat.line]

    def send(self, message):
        self.party.do(self.party.room.receive, self.guest, message)
        return self

    def say(self, kind):
        is_for_the_table = kind in (
            "cancel",
            "undo",
            "concede",
            "agree",
            "decline",
            "bluff",
            "release",
            "hint",
            "assist",
        )
        return self.send(Command(kind) if is_for_the_table else RoomCommand(kind))

    def take(self, index=0):
        return self.send(Pick(self.room.draft.number, self.room.draft.pack[index]))

    def prefer(self, **changes):
        return self.send(replace(self.update.preferences, **changes))

    @property
    def prompt(self):
        return self.update and self.update.prompt

    @property
    def log(self):
        return [words(line.spans) for line in self.lines]

    @property
    def names_known(self):
        return {card.name for card in self.cards.values()}

    def answer(self, *picks):
        return self.send(Answer(self.prompt.number, list(picks)))

    def declare(self, name):
        return self.send(Answer(self.prompt.number, [], name))

    def pick(self, what, card=None, seat=None):
        """By verb or by label."""
        for index, choice in enumerate(self.prompt.choices):
            name = self.cards[choice.piece.card].name if choice.piece and choice.piece.card else None
            if what in (choice.verb, choice.label) and card in (None, name) and seat in (None, choice.seat):
                return self.answer(index)
        raise AssertionError(f"{self.prompt.title!r} offers no {what}: {[it.label for it in self.prompt.choices]}")


class Party:
    skips_pauses = True
    """The clock then runs through a response window's pause by itself."""

    def __init__(self, home, people=1, start=False, **settings):
        self.home, self.now, self.pages = home, 0.0, []
        self.rooms = Rooms(home, Hall(home), clock=lambda: self.now)
        seated = self.rooms.create(NewRoom(NAMES[0], RoomSettings(**settings), start))
        self.room = self.rooms.open(seated.room)
        self.people = [self.page(host=True, token=seated.token)]
        self.people += [self.page().send(Join(name)) for name in NAMES[1:people]]

    @classmethod
    def returning(cls, home, room_id):
        """Everyone who had a seat in a saved room."""
        party = cls.__new__(cls)
        party.home, party.now, party.pages = home, 0.0, []
        party.rooms = Rooms(home, Hall(home), clock=lambda: party.now)
        party.room = party.rooms.open(room_id)
        party.people = [party.page(host=it.host, token=it.token) for it in party.room.state.chairs if it.token]
        return party

    def page(self, **who):
        self.pages.append(page := Page(self, **who))
        return page.open()

    def do(self, act, *arguments):
        """And then all that is due at once, such as the bots' moves."""
        try:
            act(*arguments)
        finally:
            self._deliver()
        while (due := self.room.due()) is not None and (due <= self.now or self._is_pause(due)):
            self.now = max(due, self.now)
            self.room.tick()
            self._deliver()

    def _is_pause(self, due):
        return self.skips_pauses and self.room.table and due == self.room.table._waits.current.pause_ends

    def _deliver(self):
        for guest, message in self.room.take_mail():
            for page in self.pages:
                if page.guest is guest:
                    page.hear(message)

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.room.due()) is not None and due <= end:
            self.now = max(due, self.now)
            self.do(self.room.tick)
        self.now = max(end, self.now)

    def settle(self):
        """Lets response windows go by, until someone has a move or a choice."""
        for _ in range(200):
            page = next((page for page in self.people if page.prompt), None)
            if page and (page.prompt.kind != "chain" or page.prompt.least):
                return page
            if page:
                page.answer()
            else:
                self.wait(0.1)
        raise AssertionError("nobody is asked")

    def pass_until(self, mover):
        while (page := self.settle()) is not mover:
            page.pick("pass")
        return mover

    def restart(self):
        """The server is killed and started again, and every page that was open comes back."""
        self.room.close()
        self.rooms = Rooms(self.home, Hall(self.home), clock=lambda: self.now)
        self.room = self.rooms.open(self.room.id)
        for page in self.pages:
            if page.guest:
                page.open()

    @property
    def game(self):
        return self.room.table.game


def seated_at(home, *sides, people=None, rules=None, turn=1, horde=None, **settings):
    """A game of SCRY laid out by hand, at the first action of seat 0. Seats past the `people` are bots.

    With a `horde`, top card first, it is a team's game instead.
    """
    sides = [*sides, *(Side() for _ in range(settings.get("seats", 4) - len(sides)))]
    party = Party(home, people or len(sides), **{"decks": "brought", **settings, "seats": len(sides)})
    party.people[0].say("start")
    room = party.room
    if horde:
        match = SolitaireMatch(NewGame("", "", {"shields": 0}), "", "", len(sides))
        state = lay_out([*sides, Side(deck=horde)])
        state.memory = HordeState()
    else:
        dials = Settings.parse(rules or {})
        match, state = ScryMatch(NewGame("", "", dials.as_dict()), len(sides)), lay_out(sides, assisted=True)
        state.memory = first_memory(len(sides), dials, opener=0)
    state.turn, state.phase = turn, "main1"
    for seat, chair in zip(state.seats, room.state.chairs, strict=False):
        seat.name = chair.name
    table = party.rooms.supply.hall.games.create(match, lambda watcher: Game(match.rules, state, watcher))
    file = party.rooms.file(room.id)
    file.write(replace(file.read(), stage="game", game=table.id, games=1))
    party.restart()
    for page in party.pages:
        page.heard = page.heard[-1:]
    return party
