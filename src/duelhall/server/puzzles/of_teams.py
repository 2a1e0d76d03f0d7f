"""A team's puzzle, which each of a room's players may try alone. A guest is dealt only what the server itself found."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Header, Request, WebSocket
from starlette.exceptions import HTTPException

from duelhall.errors import DuelhallError
from duelhall.server.games.save import Save
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.hall import Hall
from duelhall.server.puzzles.routes import FOLDER, LastChance, PuzzleGame, begin, search
from duelhall.server.rooms import limits
from duelhall.server.rooms.presence import seats_of
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.web.access import access_of
from duelhall.server.web.sockets import Sockets


@dataclass
class _Loss:
    """A room's latest. It is searched once, however many ask."""

    ending: tuple[str, float] | None = None
    """Which game, and when: an undo can give one game several endings."""
    found: LastChance | None = None
    tries: Counter[int | None] = field(default_factory=Counter)
    """By seat."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def look(self, hall: Hall, game_id: str, is_dropped: Callable[[], Awaitable[bool]]) -> LastChance | None:
        async with self.turn:
            ending = game_id, await to_thread.run_sync(_last_played, hall.games, game_id)
            if ending != self.ending:
                found = await search(hall, game_id, is_dropped)
                if not await is_dropped():
                    self.ending, self.found, self.tries = ending, found, Counter()
            return self.found


def _last_played(games: SavedGames, game_id: str) -> float:
    with games.folder.using(game_id) as path, closing(Save(path)) as save:
        return save.status().played_at


def team_puzzle_routes(home: Path, rooms: Rooms) -> APIRouter:
    routes, hall, games = APIRouter(), rooms.supply.hall, SavedGames(home, f"team-{FOLDER}")
    sockets, dealing = Sockets(games, for_guests=True), asyncio.Lock()
    losses: dict[str, _Loss] = defaultdict(_Loss)
    dealt: dict[tuple[str, int | None], str] = {}

    def seat_of(request: Request, room_id: str, x_seat_token: Annotated[str | None, Header()] = None) -> int | None:
        """None for a host who only watched."""
        seats = seats_of(rooms.file(room_id).read(), x_seat_token)
        if not (seats or access_of(request).is_host(request)):
            raise HTTPException(403, "A team’s puzzle is for its players.")
        return next(iter(seats), None)

    @routes.get("/rooms/{room_id}/puzzle", dependencies=[Depends(seat_of)])
    async def find_for_a_team(request: Request, room_id: str) -> LastChance | None:
        if (game_id := (await to_thread.run_sync(rooms.file(room_id).read)).game) is None:
            raise DuelhallError("This room has no game to make a puzzle from.")
        return await losses[room_id].look(hall, game_id, request.is_disconnected)

    @routes.post("/rooms/{room_id}/puzzle")
    async def deal(room_id: str, seat: Annotated[int | None, Depends(seat_of)]) -> PuzzleGame:
        """Only each player's latest is kept. It can be tried again though the room has gone on to a rematch."""
        loss = losses[room_id]
        if (found := loss.found) is None:
            raise DuelhallError("This room has no puzzle just now. One is offered when its team has lost.")
        if loss.tries[seat] >= limits.MOST_TRIES_AT_A_PUZZLE:
            raise DuelhallError(f"You have had {loss.tries[seat]} tries at this puzzle, which is the limit here.")
        loss.tries[seat] += 1
        async with dealing:
            dealt.pop((room_id, seat), None)
            await sockets.delete_all(but=dealt.values())
            dealt[room_id, seat] = await to_thread.run_sync(begin, games, hall, found.link)
            return PuzzleGame(dealt[room_id, seat], found.link)

    @routes.websocket("/team-puzzles/{game_id}/socket")
    async def try_it(socket: WebSocket, game_id: str) -> None:
        """The id cannot be guessed, and is told only to its player."""
        await sockets.serve(socket, game_id)

    return routes
