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
from duelhall.server.web.bodies import whole_body


def builder_routes(home: Path, catalog: Catalog, shelf: Shelf) -> APIRouter:
    routes, bench = APIRouter(prefix="/builder"), Workbench(home, catalog, shelf)
    routes.get("")(bench.workshop)
    routes.get("/lists/{use}/{list_id}")(bench.open)
    routes.post("/lists")(bench.save)
    routes.delete("/lists/{list_id}", status_code=204)(bench.delete)
    routes.post("/card")(bench.card)
    routes.post("/search")(bench.search)
    routes.post("/generate")(bench.generate)
    routes.post("/review")(bench.review)
    routes.post("/share")(bench.share)

    @routes.post("/read")
    async def read(request: Request, use: ListUse, name: str = "") -> messages.OpenedSheet:
        data = await whole_body(request, MOST_BYTES, "a list")
        return await to_thread.run_sync(bench.read, use, name, data)

    return routes
