"""The routes of rooms."""

from dataclasses import replace
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Header, Request, Response, WebSocket
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from duelhall.cards import lists
from duelhall.errors import DuelhallError
from duelhall.server.hall_messages import AssistedCount, DeckDetail
from duelhall.server.rooms import decks, lobby
from duelhall.server.rooms.messages import CubeSummary, NewRoom, RoomOptions, RoomSummary, Seated, Visitor
from duelhall.server.rooms.presence import Guest
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.web.access import Access, host_only, way_of
from duelhall.server.web.bodies import TAKES_A_FILE, whole_body
from duelhall.server.web.messages import Way
from duelhall.server.web.qr import qr_code
from duelhall.server.web.room_sockets import RoomSockets

_A_YEAR = 365 * 24 * 3600


def room_routes(rooms: Rooms, access: Access) -> APIRouter:
    routes, sockets = APIRouter(), RoomSockets(rooms)
    routes.include_router(_for_guests(rooms, sockets, access), prefix="/api")
    routes.include_router(_for_the_host(rooms, sockets, access), prefix="/api", dependencies=[Depends(host_only)])

    @routes.get("/host/{token}")
    def become_host(request: Request, token: str, room: str = "") -> Response:
        """Trades the token for a cookie, so that it stays out of the address bar and of the page's reach."""
        if access.needs_token(request) and not access.accepts(token):
            raise HTTPException(403, "That is not this server’s host link. Use the one in the terminal.")
        reply = RedirectResponse(f"/#/room/{room}" if room.isalnum() else "/", 303)
        if access.needs_token(request):
            is_https = access.address_by(way_of(request)) == f"https://{request.headers['host']}"
            reply.set_cookie(access.cookie, token, _A_YEAR, secure=is_https, httponly=True, samesite="strict")
        return reply

    return routes


def _for_guests(rooms: Rooms, sockets: RoomSockets, access: Access) -> APIRouter:
    routes, hall = APIRouter(), rooms.supply.hall

    @routes.get("/visitor")
    def visitor(request: Request) -> Visitor:
        return Visitor(access.is_host(request), access.shared)

    @routes.get("/room-options")
    def options(request: Request) -> RoomOptions:
        return rooms.supply.options(access.is_host(request))

    @routes.get("/rooms/{room_id}/assisted")
    def assisted_in_the_cube(room_id: str) -> AssistedCount:
        settings = rooms.file(room_id).read().settings
        return rooms.supply.assisted(settings.cube, lobby.has_extra_deck(settings))

    @routes.post("/rooms/{room_id}/deck", openapi_extra=TAKES_A_FILE)
    async def bring_deck(
        request: Request,
        room_id: str,
        name: str = "",
        seat: int | None = None,
        x_seat_token: Annotated[str | None, Header()] = None,
    ) -> DeckDetail:
        bringer = Guest(False, x_seat_token, seat)
        if not await sockets.within(room_id, lambda room: room.expect_deck(bringer)):
            raise HTTPException(403, "Take a seat before you bring a deck.")
        data = await whole_body(request, lists.MOST_BYTES, "a deck")
        # The host's own cards are private. A guest's list carries whichever it needs.
        catalog = hall.catalog if access.is_host(request) else hall.catalog.as_printed()
        reading = await to_thread.run_sync(lists.read_deck, data, catalog, lists.name_from_file(name))
        try:
            deck = decks.brought(reading.deck)
        except DuelhallError as error:
            causes = [problem.message for problem in reading.problems if problem.kind == "unknown"][:3]
            raise DuelhallError(" ".join([str(error), *causes])) from None
        await sockets.within(room_id, lambda room: room.bring(bringer, deck))
        return await to_thread.run_sync(hall.detail, "", replace(reading, deck=deck))

    @routes.get("/rooms/{room_id}/qr.svg")
    def guest_qr_code(request: Request, room_id: str, way: Way | None = None) -> Response:
        """A guest can pass on only the way that they came by."""
        rooms.file(room_id)
        return qr_code(access.room_link(room_id, way if access.is_host(request) else way_of(request)))

    @routes.websocket("/rooms/{room_id}/socket")
    async def enter(socket: WebSocket, room_id: str) -> None:
        await sockets.serve(socket, room_id, access.is_host(socket))

    return routes


def _for_the_host(rooms: Rooms, sockets: RoomSockets, access: Access) -> APIRouter:
    routes = APIRouter()

    @routes.get("/rooms")
    def summaries() -> list[RoomSummary]:
        return rooms.summaries()

    @routes.post("/rooms")
    def new_room(wish: NewRoom) -> Seated:
        return rooms.create(wish)

    @routes.delete("/rooms/{room_id}", status_code=204)
    async def delete_room(room_id: str) -> None:
        await sockets.delete(room_id)

    @routes.get("/rooms/{room_id}/host-qr.svg")
    def host_qr_code(room_id: str) -> Response:
        rooms.file(room_id)
        return qr_code(access.address and access.host_link(room_id))

    @routes.post("/cubes", openapi_extra=TAKES_A_FILE)
    async def add_cube(request: Request, name: str = "") -> CubeSummary:
        data = await whole_body(request, lists.MOST_BYTES, "a cube")
        return await to_thread.run_sync(rooms.supply.add_cube, name, data)

    @routes.delete("/cubes/{cube_id}", status_code=204)
    def delete_cube(cube_id: str) -> None:
        rooms.supply.delete_cube(cube_id)

    return routes
