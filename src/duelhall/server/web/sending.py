"""A table's updates as they travel: each holds only what its page lacks. web/src/table/changes.ts undoes this."""

from dataclasses import fields

from pydantic_core import to_json

from duelhall.server.changes import Scenes, alike_at_first
from duelhall.server.messages import LogLine, Update

_SENT_WHOLE = [it.name for it in fields(Update) if it.name not in ("log", "beats", "scene")]


class Sent:
    """What one connection has been sent. Everything that `pack` returns must reach it, in order."""

    def __init__(self) -> None:
        self._scenes = Scenes()
        self._log: list[LogLine] = []

    def pack(self, message: object) -> bytes:
        if not isinstance(message, Update):
            return to_json(message)
        packed = {name: getattr(message, name) for name in _SENT_WHOLE} | {"log": None, "lines_kept": 0}
        if message.log is not None:
            kept, self._log = alike_at_first(self._log, message.log), list(message.log)
            packed |= {"log": message.log[kept:], "lines_kept": kept}
        self._log += [beat.line for beat in message.beats if beat.line]
        packed["beats"] = [*map(self._scenes.frame, message.beats)]
        packed["changes"] = self._scenes.go_to(message.scene)
        return to_json(packed)
