"""What a room writes in its game's log: who plays each seat, and what was done to a deck so that it could be played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from duelhall.server.games.match import Onlooker
from duelhall.server.rooms import decks
from duelhall.server.rooms.state import Chair, RoomState


@dataclass(frozen=True, slots=True)
class Remark:
    seat: int
    to_them: str
    to_the_others: str | None

    def __call__(self, onlooker: Onlooker) -> str | None:
        return self.to_them if onlooker == self.seat else self.to_the_others


class Remarks:
    def __init__(self, state: RoomState) -> None:
        self._note(state)

    def take(self, state: RoomState) -> list[Remark]:
        """On all that has changed since it was last asked."""
        found = list(_on_changes(self._chairs, state.chairs) if state.game == self._game else _at_the_start(state))
        self._note(state)
        return found

    def _note(self, state: RoomState) -> None:
        self._game, self._chairs = state.game, [replace(chair) for chair in state.chairs]


def _at_the_start(state: RoomState) -> Iterator[Remark]:
    for seat, chair in enumerate(state.chairs):
        if state.settings.decks != "brought" and chair.deck and (change := decks.mending(chair.deck)):
            yield Remark(seat, f"Your deck could not be played as it stood, so this game {change}.", None)
        if chair.stand_in:
            yield _stand_in(seat, chair)


def _on_changes(before: Sequence[Chair], now: Sequence[Chair]) -> Iterator[Remark]:
    for seat, (was, chair) in enumerate(zip(before, now, strict=True)):
        if chair.kind == "person" and was.kind != "person":
            seat_was = "their seat again" if chair.name == was.name else f"{was.name}’s seat"
            yield Remark(seat, "You take this seat.", f"{chair.name} takes {seat_was}.")
        elif chair.kind == "bot" and was.kind != "bot":
            yield Remark(seat, "A bot plays on in this seat.", f"A bot plays on for {chair.name}.")
        elif chair.is_played_by_a_bot and not was.is_played_by_a_bot:
            yield _stand_in(seat, chair)
        elif was.is_played_by_a_bot and not chair.is_played_by_a_bot:
            yield Remark(seat, "The bot no longer plays for you.", f"The bot no longer plays for {chair.name}.")


def _stand_in(seat: int, chair: Chair) -> Remark:
    return Remark(seat, "A bot stands in for you.", f"A bot stands in for {chair.name}.")
