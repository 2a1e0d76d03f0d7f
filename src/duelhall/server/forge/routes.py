"""The Forge's routes."""

from contextlib import suppress
from pathlib import Path

from anyio import to_thread
from fastapi import APIRouter, WebSocket

from duelhall.engine.model.game import Game
from duelhall.errors import DuelhallError
from duelhall.server.forge.editor import CardEditor
from duelhall.server.forge.messages import ForgeWork, PracticeGame
from duelhall.server.forge.practice_field import lay_out
from duelhall.server.games.practice import PracticeMatch
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.hall import Hall, new_seed
from duelhall.server.web.sockets import Sockets
from duelhall.text import compile_card

_PRACTICE = "practice"


def forge_routes(home: Path, hall: Hall) -> APIRouter:
    routes, editor = APIRouter(prefix="/forge"), CardEditor(hall.catalog, hall.library)
    routes.get("")(editor.overview)
    routes.get("/wordings/{passcode}")(editor.wordings)
    routes.delete("/wordings/{passcode}/{list_id}", status_code=204)(editor.drop_wording)
    routes.post("/preview")(editor.preview)
    routes.post("/cards")(editor.save)
    routes.get("/cards/{passcode}")(editor.own_card)
    routes.delete("/cards/{passcode}", status_code=204)(editor.delete)
    routes.post("/deleted/{passcode}", status_code=204)(editor.restore)
    routes.delete("/deleted/{passcode}", status_code=204)(editor.erase)
    routes.include_router(_practice_routes(home, editor))
    return routes


def _practice_routes(home: Path, editor: CardEditor) -> APIRouter:
    # A folder of its own, which neither History nor the first page looks in.
    routes, games = APIRouter(prefix="/practice"), SavedGames(home, _PRACTICE)
    sockets = Sockets(games)

    def begin(work: ForgeWork) -> str:
        match, state = PracticeMatch(), lay_out(compile_card(editor.finished(work)), new_seed())
        return games.create(match, lambda watcher: Game(match.rules, state, watcher)).id

    @routes.post("")
    async def practise(work: ForgeWork, replaces: str | None = None) -> PracticeGame:
        earlier = [path.stem for path in games.folder.paths()]
        for other in earlier:
            if other != replaces and await to_thread.run_sync(games.is_under_way, other):
                return PracticeGame(other, is_earlier=True)
        game_id = await to_thread.run_sync(begin, work)
        for other in earlier:
            with suppress(DuelhallError):
                await sockets.delete(other)
        return PracticeGame(game_id)

    @routes.websocket("/{game_id}/socket")
    async def sit_down(socket: WebSocket, game_id: str) -> None:
        await sockets.serve(socket, game_id)

    return routes
