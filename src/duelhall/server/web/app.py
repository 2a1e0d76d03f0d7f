"""The application: a list of routers, and who may use each."""

import asyncio
import mimetypes
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from duelhall.errors import DuelhallError
from duelhall.server.builder.routes import builder_routes
from duelhall.server.campaign.routes import campaign_routes
from duelhall.server.campaign.runs import Runs
from duelhall.server.clock import Clock
from duelhall.server.companion.desk import Desk
from duelhall.server.companion.routes import companion_routes
from duelhall.server.compiling import CompilingAhead
from duelhall.server.faults.routes import fault_routes
from duelhall.server.forge.routes import forge_routes
from duelhall.server.hall import Hall
from duelhall.server.history.routes import history_routes
from duelhall.server.lab.routes import lab_routes
from duelhall.server.lessons.routes import lesson_routes
from duelhall.server.messages import Refusal
from duelhall.server.puzzles.of_teams import team_puzzle_routes
from duelhall.server.puzzles.routes import puzzle_routes
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.rooms.state import NoSuchRoomError
from duelhall.server.saves.folder import NoSuchGameError
from duelhall.server.stocking import Stocking
from duelhall.server.web.access import Access, host_only
from duelhall.server.web.doors import Doors
from duelhall.server.web.guard import Guard
from duelhall.server.web.hall_routes import artwork_routes, game_routes, hall_routes, name_routes, store_routes
from duelhall.server.web.pages import FAULT, first_fault
from duelhall.server.web.room_routes import room_routes

STATIC = Path(__file__).parents[1] / "static"

_NOT_BUILT = "The table has not been built. Install Duelhall again, or run `npm run build` in web/."
_BUILT_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(home: Path, access: Access | None = None, clock: Clock = time.monotonic) -> FastAPI:
    hall, compiling = Hall(home), CompilingAhead(home)
    stocking = Stocking(home, hall.catalog, compiling.start)

    @asynccontextmanager
    async def working_ahead(_: FastAPI) -> AsyncIterator[None]:
        compiling.start()
        stocking.catch_up()
        pictures = asyncio.create_task(hall.artwork.fetch_ahead())
        yield
        await doors.close()
        pictures.cancel()
        compiling.stop()

    app = FastAPI(openapi_url=None, lifespan=working_ahead)
    app.state.access = access = access or Access()
    doors = Doors(home, access, app)
    for_the_host = (
        doors.routes(),
        hall_routes(hall, stocking),
        store_routes(stocking),
        game_routes(hall),
        history_routes(home, hall),
        fault_routes(home),
        builder_routes(hall.catalog, hall.shelf),
        forge_routes(home, hall),
        lab_routes(home, hall),
        lesson_routes(home),
        puzzle_routes(home, hall),
        campaign_routes(Runs(home, hall)),
        companion_routes(Desk(home, hall.catalog, lambda horde_id: hall.library.horde(horde_id).deck)),
    )
    for routes in for_the_host:
        app.include_router(routes, prefix="/api", dependencies=[Depends(host_only)])
    rooms = Rooms(home, hall, clock)
    app.include_router(room_routes(rooms, access))
    app.include_router(team_puzzle_routes(home, rooms), prefix="/api")
    app.include_router(name_routes(hall.catalog), prefix="/api")
    app.include_router(artwork_routes(hall.artwork, hall.catalog.as_printed()))
    # Windows takes these from its registry, where another program may have made them plain text.
    for suffix, media_type in _BUILT_KINDS.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/assets", StaticFiles(directory=STATIC / "assets", check_dir=False))

    @app.get("/")
    def page() -> Response:
        index = STATIC / "index.html"
        return FileResponse(index) if index.is_file() else PlainTextResponse(_NOT_BUILT, 404)

    for kind in (DuelhallError, RequestValidationError, HTTPException, OSError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    # The server still logs it.
    app.add_exception_handler(Exception, lambda *_: _refusal(FAULT, 500))
    app.add_middleware(Guard, access)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status, message = 404 if isinstance(error, NoSuchGameError | NoSuchRoomError) else 400, str(error)
    if isinstance(error, RequestValidationError):
        status, message = 422, f"That request was not understood. {first_fault(error.errors())}"
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
        if isinstance(error.__cause__, RecursionError):
            message = "That request was not understood: it is too deeply nested."
    elif isinstance(error, OSError):
        message = f"{error.filename or 'A file'} could not be used: {error.strerror or error}."
    return _refusal(message, status)


def _refusal(message: str, status: int) -> Response:
    # It may quote what was sent, and JSON can spell half a character.
    return JSONResponse(asdict(Refusal(message.encode(errors="replace").decode())), status)
