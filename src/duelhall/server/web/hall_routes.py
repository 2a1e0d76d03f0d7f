"""The routes of the first page, the card store, Solitaire alone, and the artwork."""

from pathlib import Path
from tempfile import TemporaryDirectory

from anyio import open_file, to_thread
from fastapi import APIRouter, Request, Response, WebSocket

from duelhall.cards import lists
from duelhall.cards.artwork import Artwork
from duelhall.cards.catalog import Catalog
from duelhall.cards.sources import printed, stream
from duelhall.formats.solitaire.ladder import LADDER
from duelhall.server.appraising import Appraisal, LadderStep
from duelhall.server.facts import card_info
from duelhall.server.hall import Hall
from duelhall.server.hall_messages import DeckDetail, Home, Outlook, StoreStatus
from duelhall.server.messages import CardInfo, GameSummary, NewGame
from duelhall.server.stocking import Stocking
from duelhall.server.web.access import access_of
from duelhall.server.web.bodies import TAKES_A_FILE, body, whole_body
from duelhall.server.web.sockets import Sockets


def hall_routes(hall: Hall, stocking: Stocking) -> APIRouter:
    routes = APIRouter()

    @routes.get("/home")
    def home() -> Home:
        return hall.home(stocking.status())

    @routes.post("/decks", openapi_extra=TAKES_A_FILE)
    async def add_deck(request: Request, name: str = "") -> DeckDetail:
        data = await whole_body(request, lists.MOST_BYTES, "a deck")
        return await to_thread.run_sync(hall.add_deck, name, data)

    @routes.get("/decks/{deck_id}")
    def deck(deck_id: str) -> DeckDetail:
        return hall.deck(deck_id)

    @routes.delete("/decks/{deck_id}", status_code=204)
    def delete_deck(deck_id: str) -> None:
        hall.delete_deck(deck_id)

    @routes.post("/decks/{deck_id}/appraisal")
    def appraisal(deck_id: str) -> Appraisal:
        """Starts it, or tells how far it has come."""
        return hall.appraiser.appraisal(hall.read(deck_id).deck)

    @routes.get("/ladder")
    def ladder() -> list[LadderStep]:
        return [LadderStep(step.horde, step.settings.as_dict()) for step in LADDER]

    @routes.get("/cards")
    def search(q: str = "") -> list[CardInfo]:
        return [card_info(card) for card in hall.catalog.search(q[:200])]

    @routes.post("/outlook")
    def outlook(choices: NewGame) -> Outlook:
        return hall.outlook(choices)

    return routes


def store_routes(stocking: Stocking) -> APIRouter:
    routes = APIRouter(prefix="/store")

    @routes.get("")
    def status() -> StoreStatus:
        return stocking.status()

    @routes.post("/update")
    def update() -> StoreStatus:
        return stocking.update()

    @routes.post("/import", openapi_extra=TAKES_A_FILE)
    async def import_file(request: Request, name: str = "") -> StoreStatus:
        scratch = TemporaryDirectory(prefix="duelhall-")
        path, label = Path(scratch.name, "cards"), printed.clean_name(name)[-60:] or "That file"
        try:
            async with await open_file(path, "wb") as file:
                async for chunk in body(request, stream.MOST_BYTES, "a card database"):
                    await file.write(chunk)
            return await to_thread.run_sync(stocking.import_file, path, label, scratch)
        except BaseException:
            scratch.cleanup()
            raise

    return routes


def game_routes(hall: Hall) -> APIRouter:
    routes, sockets = APIRouter(prefix="/games"), Sockets(hall.games)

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


def name_routes(catalog: Catalog) -> APIRouter:
    routes = APIRouter()

    @routes.get("/names")
    def names(request: Request, q: str = "") -> list[str]:
        """For a player who is to declare one. The host's custom cards are not for guests to look through."""
        known = catalog if access_of(request).is_host(request) else catalog.as_printed()
        return [card.name for card in known.search(q[:200])]

    return routes


def artwork_routes(artwork: Artwork, catalog: Catalog) -> APIRouter:
    routes = APIRouter()

    @routes.get("/art/{passcode}")
    async def art(request: Request, passcode: int) -> Response:
        # Only for a card that we know, so that no visitor chooses what is fetched.
        known = await to_thread.run_sync(catalog.by_passcode, passcode)
        if known and (image := await artwork.get(passcode, for_guest=not access_of(request).is_host(request))):
            # With no date, which would tell a guest when someone was first shown the card.
            return Response(image, media_type="image/jpeg", headers={"Cache-Control": "max-age=2592000"})
        return Response(status_code=204)

    return routes
