"""The companion's routes. Every reply about a game is the whole of it, so plain requests are enough."""

from fastapi import APIRouter, Request, Response

from duelhall.server.companion.desk import Desk
from duelhall.server.companion.messages import Assisting, CompanionSummary, NewCompanion, Saying, Standing, Undoing
from duelhall.server.web.access import access_of
from duelhall.server.web.qr import qr_code


def companion_routes(desk: Desk) -> APIRouter:
    routes = APIRouter(prefix="/companion")

    @routes.get("")
    def games() -> list[CompanionSummary]:
        return desk.games()

    @routes.post("")
    def create(setup: NewCompanion) -> CompanionSummary:
        return desk.create(setup)

    @routes.get("/phone.svg")
    def phone_code(request: Request) -> Response:
        """The host's link, since only the host may use the companion."""
        access = access_of(request)
        return qr_code(access.host_link("") if access.shared else None)

    @routes.get("/{game_id}")
    def standing(game_id: str) -> Standing:
        return desk.standing(game_id)

    @routes.post("/{game_id}/say")
    def say(game_id: str, saying: Saying) -> Standing:
        return desk.say(game_id, saying)

    @routes.post("/{game_id}/undo")
    def undo(game_id: str, undoing: Undoing) -> Standing:
        return desk.undo(game_id, undoing.number)

    @routes.post("/{game_id}/assist")
    def assist(game_id: str, assisting: Assisting) -> Standing:
        return desk.assist(game_id, assisting.report)

    @routes.delete("/{game_id}", status_code=204)
    def delete(game_id: str) -> None:
        desk.delete(game_id)

    return routes
