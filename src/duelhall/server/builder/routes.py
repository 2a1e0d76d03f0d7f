"""The builder's routes."""

from anyio import to_thread
from fastapi import APIRouter, Request

from duelhall.builder.sheet import ListUse
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import MOST_BYTES
from duelhall.cards.shelf import Shelf
from duelhall.server.builder import messages
from duelhall.server.builder.editor import ListEditor
from duelhall.server.web.bodies import TAKES_A_FILE, whole_body


def builder_routes(catalog: Catalog, shelf: Shelf) -> APIRouter:
    routes, editor = APIRouter(prefix="/builder"), ListEditor(catalog, shelf)
    routes.get("")(editor.overview)
    routes.get("/lists/{use}/{list_id}")(editor.open)
    routes.post("/lists")(editor.save)
    routes.delete("/lists/{list_id}", status_code=204)(editor.delete)
    routes.post("/deleted/{list_id}", status_code=204)(editor.restore)
    routes.delete("/deleted/{list_id}", status_code=204)(editor.erase)
    routes.post("/refresh")(editor.refresh)
    routes.post("/card")(editor.card)
    routes.post("/search")(editor.search)
    routes.post("/generate")(editor.generate)
    routes.post("/review")(editor.review)
    routes.post("/share")(editor.share)

    @routes.post("/read", openapi_extra=TAKES_A_FILE)
    async def read(request: Request, use: ListUse, name: str = "") -> messages.OpenedSheet:
        data = await whole_body(request, MOST_BYTES, "a list")
        return await to_thread.run_sync(editor.read, use, name, data)

    return routes
