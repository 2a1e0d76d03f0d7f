"""A stored replay's beats, whole again. Its changes may come from anywhere, so each is checked against its place."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter

from duelhall.engine.play.view.shapes import SeatView
from duelhall.server.changes import Change, Frame
from duelhall.server.history.messages import FinishedGame
from duelhall.server.messages import Beat, CardInfo, LogLine, Scene

_LONGEST_LIST = 20_000
"""No pile is larger, and each change copies its list."""

_adapter = cache(TypeAdapter[Any])
_fields: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def beats(frames: Iterable[Frame], scene: Any = None) -> Iterator[Beat]:
    """Raises ValueError at a frame that does not fit the scene before it."""
    for frame in frames:
        yield frame.beat(scene := changed(scene, frame.changes))


def changed(scene: Any, changes: Iterable[Change]) -> Scene:
    for change in changes:
        try:
            scene = _changed(scene, Scene, change[0].split("/")[1:], change)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"There is no {change[0]}") from error
    if not isinstance(scene, Scene):
        raise ValueError("There is no scene")
    return scene


def _changed(old: Any, shape: Any, steps: list[str], change: Change) -> Any:
    if not steps and len(change) == 2:
        return _adapter(shape).validate_python(change[1])
    if not isinstance(old, list | tuple):
        inner = _fields(type(old))[name := steps[0]]
        return replace(old, **{name: _changed(getattr(old, name), inner, steps[1:], change)})
    items = list(old)
    if steps:
        items[int(steps[0])] = _changed(old[int(steps[0])], get_args(shape)[0], steps[1:], change)
    elif len(change) == 4:
        items[change[1] : change[1] + change[2]] = _adapter(shape).validate_python(change[3])
    if len(items) > _LONGEST_LIST:
        raise ValueError(f"{change[0]} is too long")
    return type(old)(items)


@dataclass(slots=True)
class _FrameOfVersion1:
    beat: Beat
    seats: list[int]


@dataclass(slots=True)
class Version1:
    """Each beat had a whole scene, less its seats, which were kept apart."""

    game: FinishedGame
    cards: list[CardInfo]
    log: list[LogLine]
    seats: list[SeatView]
    frames: list[_FrameOfVersion1]

    def beats(self) -> Iterator[Beat]:
        for frame in self.frames:
            frame.beat.scene.view.seats = [self.seats[it] for it in frame.seats if 0 <= it < len(self.seats)]
            yield frame.beat
