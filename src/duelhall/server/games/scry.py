"""All that a table needs to know of SCRY."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option
from duelhall.engine.play.view.building import Viewer
from duelhall.formats.scry.actions import costs_the_point
from duelhall.formats.scry.memory import ScryState, memory
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.settings import Settings
from duelhall.formats.scry.view import scry_view
from duelhall.server.asking import urgency
from duelhall.server.games.match import Match, Onlooker, PassedOver
from duelhall.server.messages import NewGame, Result, Scene
from duelhall.server.story.words import listed, seat_name


@dataclass
class ScryMatch(Match):
    choices: NewGame
    players: int

    format = "scry"
    memory = ScryState

    @cached_property
    def rules(self) -> Scry:
        return Scry(Settings.parse(self.choices.settings))

    def scene(self, game: Game, viewer: Viewer) -> Scene:
        return Scene(viewer.view(game), None, scry_view(game, self.rules))

    def result(self, game: Game, onlooker: Onlooker, beaten: int) -> Result | None:
        if (outcome := game.outcome) is None:
            return None

        def names(seats: Collection[int]) -> str:
            return listed([seat_name(game, seat, onlooker) for seat in seats])

        seats = range(len(game.state.seats))
        most = f"{names(outcome.winners)} had the most LP."
        match outcome.reason:
            case "last turn":
                reason = f"The last turn is over, and {most}"
            case "life points":
                reason = f"{names([seat for seat in seats if game.state.seats[seat].lp == 0])} fell to 0 LP, and {most}"
            case "conceded":
                reason = f"{names([seat for seat in seats if seat not in outcome.winners])} conceded."
            case _:
                reason = "A card’s effect decided the game."
        reason = reason[0].upper() + reason[1:]
        return Result(onlooker in outcome.winners, reason, game.state.turn, 0, beaten, list(outcome.winners))

    def ends_without(self, game: Game, seats: Collection[int]) -> bool:
        return self.players == 2

    def costs_point(self, game: Game, move: Option) -> bool:
        return costs_the_point(game, move)

    def idle_move(self, game: Game, moves: Collection[Option], earlier: PassedOver | None, brisk: bool) -> str | None:
        if plays := [it for it in moves if it.piece and not (brisk and it.use and urgency.can_wait(game, it.use))]:
            return "pass" if brisk and earlier and _is_nothing_new(game, plays, earlier) else None
        seat, phase = game.state.acting, game.state.phase
        # An unspent point may find a use in a later phase.
        could_move_on = game.pile(seat, "hand" if phase == "battle" else "monsters") or game.pile(seat, "hand")
        if not (memory(game).point and phase != "main2" and could_move_on):
            return "pass"
        return "main2" if brisk and phase == "battle" else None


def _is_nothing_new(game: Game, plays: Collection[Option], earlier: PassedOver) -> bool:
    """They have just spent the point, or passed in Main Phase 2, rather than make any of these plays."""
    state = game.state
    if earlier.turn != state.turn or not all(it.key in earlier.others and _is_no_slow_effect(it) for it in plays):
        return False
    since = state.history[earlier.events :]
    if not memory(game).point:
        return not any(it.kind == "activated" and it.seat != state.acting for it in since)
    lost = any(it.before and it.before.controller == state.acting for it in since if it.kind == "moved")
    hurt = any(it.kind == "damage" and it.seat == state.acting for it in since)
    return earlier.verb == "pass" and state.phase == "main2" and not (lost or hurt)


def _is_no_slow_effect(move: Option) -> bool:
    """A slow effect is often kept for the right moment, and a fast one is offered in the windows."""
    return not (move.use and move.use.ability) or move.use.ability.speed > 1
