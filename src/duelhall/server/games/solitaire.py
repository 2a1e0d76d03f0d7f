"""All that a table needs to know of Solitaire."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from duelhall.engine.model.game import Game
from duelhall.engine.operations import handling
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.formats.solitaire import team
from duelhall.formats.solitaire.horde import SHIELD, HordeState, aside, horde_seat, players
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.view import horde_view
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.messages import GameSummary, HordeIntent, NewGame, Result, Scene
from duelhall.server.story.intent import horde_intent

PLAYER = 0
"""The seat of someone who plays alone."""

_REASONS = {
    ("last blow", True): ("You broke through, and landed the last blow.", "The team landed the last blow."),
    ("horde deck out", True): ("The Horde ran out of cards.",) * 2,
    ("horde deck out", False): (
        "The Horde’s Deck ran out before you could beat it.",
        "The Horde’s Deck ran out before the team could beat it.",
    ),
    ("life points", False): ("Your Life Points ran out.", "The last player’s Life Points ran out."),
    ("deck out", False): ("You had no card left to draw.", "The last player had no card left to draw."),
    ("conceded", False): ("You conceded.", "The last player conceded."),
}
"""By the outcome's reason and whether the Horde lost: the words for a player alone, and for a team."""


@dataclass
class SolitaireMatch(Match):
    """A deck, or a team, against a Horde."""

    choices: NewGame
    deck_name: str
    horde_name: str
    players: int = 1

    format = "solitaire"
    memory = HordeState

    @cached_property
    def rules(self) -> Solitaire:
        return Solitaire(Settings.parse(self.choices.settings))

    def scene(self, game: Game, viewer: Viewer) -> Scene:
        return Scene(viewer.view(game), horde_view(game, self.rules, viewer))

    def intent(self, game: Game, vantage: Vantage) -> HordeIntent | None:
        return horde_intent(game, self.rules.settings, vantage)

    def result(self, game: Game, onlooker: Onlooker, beaten: int) -> Result | None:
        if (outcome := game.outcome) is None:
            return None
        won = bool(outcome.winners) and horde_seat(game) not in outcome.winners
        reasons = _REASONS.get((outcome.reason, won))
        reason = reasons[not self.alone] if reasons else "A card’s effect decided the game."
        broken = self.rules.settings.shields - len(aside(game, SHIELD))
        return Result(won, reason, game.state.turn, broken, beaten, [*range(self.players)] if won else [self.players])

    def summary(self, game_id: str, game: Game) -> GameSummary | None:
        if not self.alone:
            return None
        state, shields, left = game.state, self.rules.settings.shields, len(aside(game, SHIELD))
        return GameSummary(game_id, self.deck_name, self.horde_name, state.turn, state.seats[PLAYER].lp, shields, left)

    def ends_without(self, game: Game, seats: Collection[int]) -> bool:
        return all(seat in seats for seat in players(game))

    def withdraw(self, game: Game, seat: int) -> bool:
        if seat not in players(game):
            return False
        handling.move_lp(game, seat, -game.state.seats[seat].lp)
        team.judge(game)
        return True
