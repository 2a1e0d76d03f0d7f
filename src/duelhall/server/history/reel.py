"""A replay's frames, as they are gathered beat by beat."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import TypeAdapter

from duelhall.engine.play.view.shapes import SeatView
from duelhall.server.history.messages import ReplayFrame
from duelhall.server.messages import Beat, CardInfo, LogLine, Scene, Span

_SEAT = TypeAdapter(SeatView)


class Reel:
    def __init__(self) -> None:
        self.seats: list[SeatView] = []
        self.frames: list[ReplayFrame] = []
        self._known_seats: dict[bytes, int] = {}

    def add(self, beat: Beat) -> None:
        indexes = []
        for seat in beat.scene.view.seats:
            index = self._known_seats.setdefault(_SEAT.dump_json(seat), len(self.seats))
            if index == len(self.seats):
                self.seats.append(seat)
            indexes.append(index)
        scene = replace(beat.scene, view=replace(beat.scene.view, seats=[]))
        last = self.frames[-1] if self.frames else None
        if beat.kind != "note" or beat.speech or not last or (last.beat.scene, last.seats) != (scene, indexes):
            self.frames.append(ReplayFrame(replace(beat, scene=scene), indexes))

    def champion(self, cards: Mapping[str, CardInfo], seat: int) -> CardInfo | None:
        """The strongest monster that the seat had on the field."""
        fielded = {it.card for frame in self.frames for it in self.seats[frame.seats[seat]].monsters}
        return max((card for key, card in cards.items() if key in fielded), key=lambda it: it.atk or 0, default=None)


def note(scene: Scene, speech: list[Span], line: LogLine | None = None) -> Beat:
    return Beat("note", scene.view.acting, [], [], 0, speech, line, scene)
