"""All that a table needs to know of a practice game: a plain duel, against a rival that the rules play."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from duelhall.bots import HeuristicBot
from duelhall.bots.sight import Ask, Sight
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question
from duelhall.engine.play.view.building import Viewer
from duelhall.formats.duel import Duel
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.messages import NewGame, Result, Scene

YOU, RIVAL = 0, 1

_MOST_EVENTS = 300
"""In one turn. The rival remembers nothing between questions, so this is what stops it in a loop."""


class Sparring(Duel):
    def instinct(self, game: Game, question: Question) -> Sequence[int] | None:
        if question.seat != RIVAL:
            return None
        if question.kind in ("move", "chain") and len(game.state.history) > _MOST_EVENTS:
            return [at for at, option in enumerate(question.options) if option.verb == "end"] or range(question.least)
        sight = Sight(game, RIVAL)
        return HeuristicBot(game.state.seed).answer(Ask(sight, question), sight)


@dataclass
class PracticeMatch(Match):
    choices: NewGame = field(default_factory=lambda: NewGame("", "", {}))
    players: int = 1

    format = "practice"
    memory = None

    @property
    def rules(self) -> Sparring:
        return Sparring()

    def scene(self, game: Game, viewer: Viewer) -> Scene:
        return Scene(viewer.view(game), None)

    def result(self, game: Game, onlooker: Onlooker, beaten: int) -> Result | None:
        if (outcome := game.outcome) is None:
            return None
        reason = "It counts for nothing in History."
        return Result(YOU in outcome.winners, reason, game.state.turn, 0, beaten, list(outcome.winners))

    def ends_without(self, game: Game, seats: Collection[int]) -> bool:
        return True
