"""The builder's routes."""

from pathlib import Path

from anyio import to_thread
from fastapi import APIRouter, Request

from duelhall.builder.sheet import ListUse
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import MOST_BYTES
from duelhall.cards.shelf import Shelf
from duelhall.server.builder import messages
from duelhall.server.builder.workbench import Workbench


def builder_routes(home: Path, catalog: Catalog, shelf: Shelf) -> APIRouter:
    routes, bench = APIRouter(prefix="/builder"), Workbench(home, catalog, shelf)
    routes.get("")(bench.workshop)
    routes.get("/lists/{use}/{list_id}")(bench.open)
    routes.post("/lists")(bench.save)
    routes.delete("/lists/{list_id}", status_code=204)(bench.delete)
    routes.get("/cards/{passcode}")(bench.card)
    routes.post("/search")(bench.search)
    routes.post("/generate")(bench.generate)
    routes.post("/review")(bench.review)
    routes.post("/share")(bench.share)

    @routes.post("/read")
    async def read(request: Request, use: ListUse, name: str = "") -> messages.OpenedSheet:
        data = b""
        async for chunk in request.stream():
            # Just past the limit is enough to be refused by.
            if len(data := data + chunk) > MOST_BYTES:
                break
        return await to_thread.run_sync(bench.read, use, name, data)

    return routes
