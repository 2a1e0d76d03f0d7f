"""The companion's routes. Every reply about a game is the whole of it, so plain requests are enough."""

from fastapi import APIRouter

from duelhall.server.companion.desk import Desk
from duelhall.server.companion.messages import CompanionSummary, NewCompanion, Saying, Standing, Undoing


def companion_routes(desk: Desk) -> APIRouter:
    routes = APIRouter(prefix="/companion")

    @routes.get("")
    def games() -> list[CompanionSummary]:
        return desk.games()

    @routes.post("")
    def create(setup: NewCompanion) -> CompanionSummary:
        return desk.create(setup)

    @routes.get("/{game_id}")
    def standing(game_id: str) -> Standing:
        return desk.standing(game_id)

    @routes.post("/{game_id}/say")
    def say(game_id: str, saying: Saying) -> Standing:
        return desk.say(game_id, saying)

    @routes.post("/{game_id}/undo")
    def undo(game_id: str, undoing: Undoing) -> Standing:
        return desk.undo(game_id, undoing.number)

    @routes.delete("/{game_id}", status_code=204)
    def delete(game_id: str) -> None:
        desk.delete(game_id)

    return routes
