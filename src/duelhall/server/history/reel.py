"""A replay's frames, as they are gathered beat by beat."""

from collections import defaultdict
from collections.abc import Mapping

from duelhall.server.changes import Frame, Scenes
from duelhall.server.messages import Beat, CardInfo, LogLine, Scene, Span


class Reel:
    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self.scenes = Scenes()
        self._fielded: dict[int, set[str | None]] = defaultdict(set)

    def add(self, beat: Beat) -> None:
        frame = self.scenes.frame(beat)
        if beat.kind != "note" or beat.speech or frame.changes:
            self.frames.append(frame)
        for number, seat in enumerate(beat.scene.view.seats):
            self._fielded[number].update(it.card for it in seat.monsters)

    def champion(self, cards: Mapping[str, CardInfo], seat: int) -> CardInfo | None:
        """The strongest monster that the seat had on the field."""
        fielded = (card for key, card in cards.items() if key in self._fielded[seat])
        return max(fielded, key=lambda it: it.atk or 0, default=None)


def note(scene: Scene, speech: list[Span], line: LogLine | None = None) -> Beat:
    return Beat("note", scene.view.acting, [], [], 0, speech, line, scene)
