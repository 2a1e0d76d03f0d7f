"""Who is in a room, and who has stayed away long enough for a bot to stand in."""

from dataclasses import dataclass, field

from duelhall.server.games.company import Company
from duelhall.server.games.floor import Clock
from duelhall.server.games.match import Onlooker
from duelhall.server.games.save import HostSeat
from duelhall.server.rooms.messages import RoomView
from duelhall.server.rooms.state import RoomState

GRACE_SECONDS = 45


@dataclass(eq=False)
class Guest:
    """One connection, and what it has been sent."""

    host: bool
    token: str | None = None
    told: set[str] = field(default_factory=set)
    view: RoomView | None = None
    watching: tuple[str, Onlooker] | None = None
    """The game that it is sent updates of, and as whom."""


def seat_of(state: RoomState, token: str | None) -> int | None:
    return next((seat for seat, chair in enumerate(state.chairs) if chair.answers_to(token)), None)


class Presence:
    def __init__(self, clock: Clock) -> None:
        self.guests: list[Guest] = []
        self.present: set[Onlooker] = set()
        self.stood_in: frozenset[int] = frozenset()
        self.attended = False
        """False while all of a room's people are away: then its clocks stop, and nobody is played for."""
        self._clock = clock
        self._gone_since: dict[str, float] = {}

    def review(self, state: RoomState) -> None:
        self.present = {seat_of(state, guest.token) for guest in self.guests}
        people = {seat: chair.token for seat, chair in enumerate(state.chairs) if chair.kind == "person"}
        self.attended = not self.present.isdisjoint(people) if people else bool(self.guests)
        now, before = self._clock(), self._gone_since
        gone = {seat: token for seat, token in people.items() if seat not in self.present}
        # With nobody here, no grace runs: it begins again when someone is back.
        self._gone_since = {token: before.get(token, now) for token in gone.values() if self.attended}
        overdue = {token for token, since in self._gone_since.items() if since + GRACE_SECONDS <= now}
        self.stood_in = frozenset(seat for seat in gone if gone[seat] in overdue and state.stage != "lobby")

    def due(self, state: RoomState) -> float | None:
        """When the next grace ends."""
        waited_for = [chair for seat, chair in enumerate(state.chairs) if seat not in self.stood_in]
        ends = [self._gone_since[it.token] + GRACE_SECONDS for it in waited_for if it.token in self._gone_since]
        return None if state.stage == "lobby" else min(ends, default=None)

    def restart(self) -> None:
        self._gone_since.clear()

    def played_for(self, state: RoomState) -> list[int]:
        return [seat for seat, chair in enumerate(state.chairs) if chair.kind != "person" or seat in self.stood_in]

    def company(self, state: RoomState) -> Company:
        seats = range(len(state.chairs))
        hosts = [(seat, it.deck) for seat, it in enumerate(state.chairs) if it.host and it.kind == "person"]
        return Company(
            names=tuple(chair.name for chair in state.chairs),
            bots=frozenset(seat for seat in seats if state.chairs[seat].kind != "person"),
            away=self.stood_in,
            unwatched=frozenset({*seats, None} - self.present),
            action_seconds=state.settings.action_seconds,
            pause_seconds=state.settings.pause_seconds,
            bot=state.settings.bots,
            host=next((HostSeat(seat, deck.name) for seat, deck in hosts if deck), None),
        )
