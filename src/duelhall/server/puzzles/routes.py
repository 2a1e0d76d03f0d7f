"""The puzzles' routes, for the host alone."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from anyio import to_thread
from fastapi import APIRouter, Request, WebSocket

from duelhall.engine.model.game import Game
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.hall import Hall
from duelhall.server.puzzles.finding import last_chance
from duelhall.server.puzzles.link import read_link, write_link
from duelhall.server.web.sockets import Sockets

FOLDER = "puzzles"
"""Neither History nor the first page looks in it."""


@dataclass(slots=True)
class LastChance:
    turn: int
    link: str


@dataclass(slots=True)
class PuzzleLink:
    link: str


@dataclass(slots=True)
class PuzzleGame:
    id: str
    link: str


def begin(games: SavedGames, hall: Hall, link: str) -> str:
    match, state = read_link(link, hall.catalog)
    return games.create(match, lambda watcher: Game(match.rules, state, watcher)).id


async def search(hall: Hall, game_id: str, is_dropped: Callable[[], Awaitable[bool]]) -> LastChance | None:
    with hall.games.folder.using(game_id) as path:
        found = await last_chance(path, is_dropped)
    return LastChance(found.turn, write_link(found)) if found else None


def puzzle_routes(home: Path, hall: Hall) -> APIRouter:
    routes, games = APIRouter(prefix="/puzzles"), SavedGames(home, FOLDER)
    sockets = Sockets(games)

    @routes.get("/from/{game_id}")
    async def find(request: Request, game_id: str) -> LastChance | None:
        """The search lasts only as long as the page waits for it."""
        return await search(hall, game_id, request.is_disconnected)

    @routes.post("")
    async def start(puzzle: PuzzleLink) -> PuzzleGame:
        """Only the latest is kept."""
        await sockets.delete_all()
        return PuzzleGame(await to_thread.run_sync(begin, games, hall, puzzle.link), puzzle.link)

    @routes.websocket("/{game_id}/socket")
    async def sit_down(socket: WebSocket, game_id: str) -> None:
        await sockets.serve(socket, game_id)

    return routes
