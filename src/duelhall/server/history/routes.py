"""History's routes, for the host alone."""

import re
import time
from pathlib import Path

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from duelhall.server.hall import Hall
from duelhall.server.history import challenges, replay_file
from duelhall.server.history.archive import Archive
from duelhall.server.history.challenge_link import read_link, write_link
from duelhall.server.history.messages import (
    ChallengeLink,
    ChallengeOffer,
    ChallengeTerms,
    FinishedGame,
    History,
    HistoryEntry,
    Replay,
)
from duelhall.server.messages import GameSummary
from duelhall.server.web.bodies import TAKES_A_FILE, whole_body

_WAIT_SECONDS = 0.1
"""For a game that has only just ended."""


def history_routes(home: Path, hall: Hall) -> APIRouter:
    routes, archive = APIRouter(), Archive(home, hall.games)
    hall.games.on_finish = archive.file_soon

    @routes.get("/history")
    def history() -> History:
        return archive.history(_WAIT_SECONDS)

    @routes.post("/history", openapi_extra=TAKES_A_FILE)
    async def bring(request: Request) -> HistoryEntry:
        return await to_thread.run_sync(archive.bring, await whole_body(request, replay_file.MOST_PACKED, "a replay"))

    @routes.get("/history/{game_id}", response_model=Replay)
    def replay(game_id: str) -> Response:
        return Response(archive.replay(game_id), media_type="application/json")

    @routes.get("/history/{game_id}/file")
    def export(game_id: str) -> Response:
        game, packed = archive.packed(game_id)
        headers = {"Content-Disposition": f'attachment; filename="{_file_name(game)}"'}
        return Response(packed, media_type="application/octet-stream", headers=headers)

    @routes.delete("/history/{game_id}", status_code=204)
    def delete(game_id: str) -> None:
        archive.delete(game_id)

    @routes.get("/history/{game_id}/challenge")
    def challenge(game_id: str) -> ChallengeLink:
        return write_link(archive.challenge(game_id))

    @routes.post("/challenge/terms")
    def terms(offer: ChallengeOffer) -> ChallengeTerms:
        return challenges.terms(read_link(offer.link), hall)

    @routes.post("/challenge/games")
    def accept(offer: ChallengeOffer) -> GameSummary:
        return challenges.start(read_link(offer.link), offer.deck, hall)

    return routes


def _file_name(game: FinishedGame) -> str:
    title = f"{game.deck} vs {game.horde}" if game.kind == "solitaire" else f"{game.kind} {game.horde}"
    day = time.strftime("%Y-%m-%d", time.localtime(game.finished_at))
    return "-".join([*re.findall(r"[a-z0-9]+", title.lower()[:60]), day]) + replay_file.SUFFIX
