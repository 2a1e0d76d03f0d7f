"""What web/src/table/changes.ts does, for tests that listen on a socket."""

from copy import deepcopy


class Received:
    def __init__(self):
        self.held, self.log = {"": None}, []

    def update(self, packed):
        update = {key: value for key, value in packed.items() if key not in ("changes", "lines_kept")}
        if packed["log"] is not None:
            self.log = update["log"] = self.log[: packed["lines_kept"]] + packed["log"]
        update["beats"] = [self._beat(**frame) for frame in packed["beats"]]
        self.log = self.log + [beat["line"] for beat in update["beats"] if beat["line"]]
        return update | {"scene": self._scene(packed["changes"])}

    def _beat(self, changes, speech, line, **rest):
        speech = speech if speech is not None else line["spans"] if line else []
        return rest | {"speech": speech, "line": line, "scene": self._scene(changes)}

    def _scene(self, changes):
        for path, *change in deepcopy(changes):
            *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
            place = self.held
            for step in steps:
                place = place[step]
            match change:
                case [value]:
                    place[last] = value
                case [start, count, items]:
                    place[last][start : start + count] = items
        return deepcopy(self.held[""])
