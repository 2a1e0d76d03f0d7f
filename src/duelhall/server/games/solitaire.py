"""All that a table needs to know of Solitaire."""

from dataclasses import dataclass
from functools import cached_property

from duelhall.engine.game import Game
from duelhall.engine.view.building import Viewer
from duelhall.formats.solitaire.horde import SHIELD, Memory, aside
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.view import horde_view
from duelhall.server.messages import GameSummary, NewGame, Result, Scene

PLAYER = 0

_REASONS = {
    ("last blow", True): "You broke through, and landed the last blow.",
    ("horde deck out", True): "The Horde ran out of cards.",
    ("horde deck out", False): "The Horde’s Deck ran out before you could beat it.",
    ("life points", False): "Your Life Points ran out.",
    ("deck out", False): "You had no card left to draw.",
    ("conceded", False): "You conceded.",
}


@dataclass(frozen=True)
class Match:
    """A deck against a Horde. It is saved as it is."""

    choices: NewGame
    deck_name: str
    horde_name: str

    memory = Memory

    @cached_property
    def rules(self) -> Solitaire:
        return Solitaire(Settings.parse(self.choices.settings))

    def scene(self, game: Game, viewer: Viewer) -> Scene:
        return Scene(viewer.view(game), horde_view(game, self.rules, viewer))

    def result(self, game: Game, beaten: int) -> Result | None:
        if game.outcome is None:
            return None
        won = PLAYER in game.outcome.winners
        reason = _REASONS.get((game.outcome.reason, won), "A card’s effect decided the game.")
        return Result(won, reason, game.state.turn, self.rules.settings.shields - len(aside(game, SHIELD)), beaten)

    def summary(self, game_id: str, game: Game) -> GameSummary:
        state, shields, left = game.state, self.rules.settings.shields, len(aside(game, SHIELD))
        return GameSummary(game_id, self.deck_name, self.horde_name, state.turn, state.seats[PLAYER].lp, shields, left)
