"""The routes."""

import re
from collections.abc import AsyncIterator
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from anyio import CapacityLimiter, open_file, to_thread
from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from duelhall.cards import lists, passcodes
from duelhall.cards.artwork import Artwork
from duelhall.cards.sources import stream
from duelhall.errors import DuelhallError
from duelhall.server.facts import card_info
from duelhall.server.games.cabinet import NoSuchGameError
from duelhall.server.hall import Hall
from duelhall.server.messages import CardInfo, DeckDetail, GameSummary, Home, NewGame, Outlook, Refusal, StoreStatus
from duelhall.server.stocking import Stocking
from duelhall.server.web.guard import Guard
from duelhall.server.web.sockets import Sockets, first_fault

STATIC = Path(__file__).parents[1] / "static"

_NOT_BUILT = "The table has not been built. Install Duelhall again, or run `npm run build` in web/."


def create_app(home: Path) -> FastAPI:
    app = FastAPI(openapi_url=None)
    hall = Hall(home)
    stocking = Stocking(home, hall.catalog)
    for routes in (_hall_routes(hall, stocking), _store_routes(stocking), _game_routes(hall)):
        app.include_router(routes, prefix="/api")
    app.include_router(_artwork_routes(Artwork(home)))
    app.mount("/assets", StaticFiles(directory=STATIC / "assets", check_dir=False))

    @app.get("/")
    def page() -> Response:
        index = STATIC / "index.html"
        return FileResponse(index) if index.is_file() else PlainTextResponse(_NOT_BUILT, 404)

    for kind in (DuelhallError, RequestValidationError, HTTPException, OSError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard)
    return app


def _hall_routes(hall: Hall, stocking: Stocking) -> APIRouter:
    routes = APIRouter()

    @routes.get("/home")
    def home() -> Home:
        return hall.home(stocking.status())

    @routes.post("/decks")
    async def add_deck(request: Request, name: str = "") -> DeckDetail:
        data = b"".join([chunk async for chunk in _body(request, lists.MOST_BYTES, "a deck")])
        return await to_thread.run_sync(hall.add_deck, name, data)

    @routes.get("/decks/{deck_id}")
    def deck(deck_id: str) -> DeckDetail:
        return hall.deck(deck_id)

    @routes.delete("/decks/{deck_id}", status_code=204)
    def delete_deck(deck_id: str) -> None:
        hall.delete_deck(deck_id)

    @routes.get("/cards")
    def search(q: str = "") -> list[CardInfo]:
        return [card_info(card) for card in hall.catalog.search(q[:200])]

    @routes.post("/outlook")
    def outlook(choices: NewGame) -> Outlook:
        return hall.outlook(choices)

    return routes


def _store_routes(stocking: Stocking) -> APIRouter:
    routes = APIRouter(prefix="/store")

    @routes.get("")
    def status() -> StoreStatus:
        return stocking.status()

    @routes.post("/update")
    def update() -> StoreStatus:
        return stocking.update()

    @routes.post("/import")
    async def import_file(request: Request, name: str = "") -> StoreStatus:
        scratch = TemporaryDirectory(prefix="duelhall-")
        # The name is only for the messages, and must not be able to lead out of the folder.
        path = Path(scratch.name, re.sub(r"[^\w.-]+", "_", name)[-60:].strip(".") or "cards")
        try:
            async with await open_file(path, "wb") as file:
                async for chunk in _body(request, stream.MOST_BYTES, "a card database"):
                    await file.write(chunk)
            return await to_thread.run_sync(stocking.import_file, path, scratch)
        except BaseException:
            scratch.cleanup()
            raise

    return routes


def _game_routes(hall: Hall) -> APIRouter:
    routes, sockets = APIRouter(prefix="/games"), Sockets(hall.cabinet)

    @routes.post("")
    def new_game(choices: NewGame) -> GameSummary:
        return hall.new_game(choices)

    @routes.delete("/{game_id}", status_code=204)
    async def delete_game(game_id: str) -> None:
        await sockets.delete(game_id)

    @routes.websocket("/{game_id}/socket")
    async def sit_down(socket: WebSocket, game_id: str) -> None:
        await sockets.serve(socket, game_id)

    return routes


def _artwork_routes(artwork: Artwork) -> APIRouter:
    # Threads of its own: a slow download must never leave a move waiting for one.
    routes, threads = APIRouter(), CapacityLimiter(8)

    @routes.get("/art/{passcode}")
    async def art(passcode: int) -> Response:
        if passcode <= passcodes.LARGEST and (path := await to_thread.run_sync(artwork.get, passcode, limiter=threads)):
            return FileResponse(path, media_type="image/jpeg", headers={"Cache-Control": "max-age=2592000"})
        return Response(status_code=204)

    return routes


async def _body(request: Request, most: int, what: str) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > most:
            raise HTTPException(413, f"This is too large to be {what}: the limit is {most // 10**6} MB.")
        yield chunk


def _refuse(request: Request, error: Exception) -> Response:
    status, message = 404 if isinstance(error, NoSuchGameError) else 400, str(error)
    if isinstance(error, RequestValidationError):
        status, message = 422, f"That request was not understood. {first_fault(error.errors())}"
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, OSError):
        message = f"{error.filename or 'A file'} could not be used: {error.strerror or error}."
    return JSONResponse(asdict(Refusal(message)), status)
