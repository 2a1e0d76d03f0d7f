"""The companion's routes. Every reply about a game is the whole of it, so plain requests are enough."""

from io import BytesIO

import segno
from fastapi import APIRouter, HTTPException, Request, Response

from duelhall.server.companion.desk import Desk
from duelhall.server.companion.messages import Assisting, CompanionSummary, NewCompanion, Saying, Standing, Undoing
from duelhall.server.web.access import access_of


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
        if not (access := access_of(request)).shared:
            raise HTTPException(404, "A phone cannot reach this server. Start it with `duelhall serve --share`.")
        image = BytesIO()
        segno.make(access.host_link(""), micro=False).save(image, kind="svg", scale=8, light="#fff", omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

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
