"""One onlooker's story of a game: how far they have been told it, and what is still held back."""

from dataclasses import dataclass, replace

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.messages import Beat, LogLine, Scene
from duelhall.server.story.narrator import Narrator, Telling


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a story had got."""

    lines: int = 0
    beaten: int = 0


@dataclass(frozen=True, slots=True)
class HeldBack:
    told: Progress
    telling: Telling
    met: dict[str, Card]


class Story:
    def __init__(self, match: Match, onlooker: Onlooker, secret: bytes, told: Progress) -> None:
        self.viewer = Viewer(Vantage(onlooker, secret))
        self.narrator = Narrator(self.viewer.vantage, self._scene_of_a_beat)
        self.told = self.when_quiet = told
        self.still: Scene | None = None
        """While nobody is watching, this stands in for the scene of each beat, which is most of a move's work."""
        self._match = match

    def scene(self, game: Game) -> Scene:
        return self._match.scene(game, self.viewer)

    def _scene_of_a_beat(self, game: Game) -> Scene:
        return self.still or self.scene(game)

    def untold(self, game: Game) -> tuple[list[LogLine], Progress]:
        """The lines after those told, and where they lead. It brings `when_quiet` up to date, too."""
        telling = self.narrator.so_far(game)

        def after(count: int) -> Progress:
            lines = sum(beat.line is not None for beat in telling.beats[:count])
            return Progress(self.told.lines + lines, self.told.beaten + sum(at < count for at in telling.beaten))

        if telling.quiet_after is not None:
            self.when_quiet = after(telling.quiet_after)
        return [beat.line for beat in telling.beats if beat.line], after(len(telling.beats))

    def take(self, game: Game) -> list[Beat]:
        beats = self.narrator.so_far(game).beats
        self.skip_to(game, self.untold(game)[1])
        return beats

    def skip_to(self, game: Game, told: Progress) -> None:
        self.narrator.so_far(game)
        self.told, self.narrator.telling = told, Telling()

    def held_back(self) -> HeldBack:
        """A copy, since the narrator may yet reword the last beat."""
        telling = self.narrator.telling
        copy = Telling([replace(beat) for beat in telling.beats], list(telling.beaten), telling.quiet_after)
        return HeldBack(self.told, copy, dict(self.viewer.vantage.met))

    def hold_back(self, held: HeldBack) -> None:
        self.told, self.narrator.telling = held.told, held.telling
        self.viewer.vantage.met |= held.met
