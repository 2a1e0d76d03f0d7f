"""What changed from one scene to the next. web/src/table/changes.ts applies it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass
from difflib import SequenceMatcher
from typing import Any

from pydantic_core import to_jsonable_python

from duelhall.engine.play.view.shapes import CardKey, PieceId, PieceView
from duelhall.server.messages import Beat, BeatKind, LogLine, Scene, Span

Change = tuple[str, Any] | tuple[str, int, int, list[Any]]
"""A path such as `/view/seats/0/lp` and its new value; or a list's path, a place, how many go there, and what comes."""


@dataclass(slots=True)
class Frame:
    """A `Beat`, with only what changed of its scene. A replay leaves out the defaults, and those of its spans."""

    kind: BeatKind
    seat: int
    pieces: list[PieceId] = field(default_factory=list)
    shown: list[CardKey] = field(default_factory=list)
    amount: int = 0
    speech: list[Span] | None = None
    """None if it says just what its line does, or has neither."""
    line: LogLine | None = None
    changes: list[Change] = field(default_factory=list)

    def beat(self, scene: Scene) -> Beat:
        speech = _words_of(self.line) if self.speech is None else self.speech
        return Beat(self.kind, self.seat, self.pieces, self.shown, self.amount, speech, self.line, scene)


class Scenes:
    """One after another, each as its changes from the last. The first is one change: of everything."""

    def __init__(self) -> None:
        self.last: Scene | None = None

    def go_to(self, scene: Scene) -> list[Change]:
        before, self.last = self.last, scene
        return [*_changes(before, scene, "")]

    def frame(self, beat: Beat) -> Frame:
        speech, changes = None if beat.speech == _words_of(beat.line) else beat.speech, self.go_to(beat.scene)
        return Frame(beat.kind, beat.seat, beat.pieces, beat.shown, beat.amount, speech, beat.line, changes)


def _words_of(line: LogLine | None) -> list[Span]:
    return line.spans if line else []


def _changes(old: Any, new: Any, path: str) -> Iterator[Change]:
    if old is new or old == new:
        return
    if is_dataclass(old) and is_dataclass(new):
        for name in new.__dataclass_fields__:
            yield from _changes(getattr(old, name), getattr(new, name), f"{path}/{name}")
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        yield from _in_a_list(old, new, path)
    else:
        yield path, to_jsonable_python(new)


def _in_a_list(old: Any, new: Any, path: str) -> Iterator[Change]:
    same = alike_at_first(old, new)
    were, are = (
        [it.id if isinstance(it, PieceView) else at for at, it in enumerate(each[same:])] for each in (old, new)
    )
    # From the end, so that no change moves the place of the next.
    for how, *bounds in reversed(SequenceMatcher(None, were, are, autojunk=False).get_opcodes()):
        start, end, new_start, new_end = (same + it for it in bounds)
        if how == "equal":
            for at, item in enumerate(new[new_start:new_end], start):
                yield from _changes(old[at], item, f"{path}/{at}")
        else:
            yield path, start, end - start, to_jsonable_python(new[new_start:new_end])


def alike_at_first(old: list[Any], new: list[Any]) -> int:
    """How many."""
    unlike = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one is not other and one != other)
    return next(unlike, min(len(old), len(new)))
