"""The pages that are open on each game."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from anyio import CancelScope, to_thread
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from duelhall.errors import DuelhallError
from duelhall.server.games.cabinet import Cabinet, NoSuchGameError
from duelhall.server.games.save import SaveError
from duelhall.server.games.table import Change, Table
from duelhall.server.messages import Answer, Command, Preferences, Refusal, ToServer, Update

_TO_SERVER: TypeAdapter[Answer | Command | Preferences] = TypeAdapter(ToServer)
_UPDATE, _REFUSAL = TypeAdapter(Update), TypeAdapter(Refusal)
_MOST_UNSENT = 200


@dataclass(eq=False)
class _Page:
    """Each has its own queue, so that a page that has stopped reading holds up no other."""

    socket: WebSocket
    told: set[str] = field(default_factory=set)
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)

    def post(self, message: bytes) -> None:
        if self.outbox.qsize() <= _MOST_UNSENT:
            # One that falls far behind is closed. It connects again, and starts afresh.
            self.outbox.put_nowait(message if self.outbox.qsize() < _MOST_UNSENT else None)

    def refuse(self, reason: object, *, and_close: bool = False) -> None:
        self.post(_REFUSAL.dump_json(Refusal(str(reason))))
        if and_close:
            self.outbox.put_nowait(None)

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self.outbox.get():
                await self.socket.send_text(message.decode())
            await self.socket.close()


@dataclass
class _Sitting:
    """A game stays in memory only while a page is open on it."""

    table: Table | None = None
    pages: set[_Page] = field(default_factory=set)
    visitors: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def close(self) -> None:
        if self.table:
            self.table.save.close()
        self.table = None


class Sockets:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._sittings: dict[str, _Sitting] = {}

    async def serve(self, socket: WebSocket, game_id: str) -> None:
        await socket.accept()
        page, sitting = _Page(socket), self._sittings.setdefault(game_id, _Sitting())
        sitting.visitors += 1
        delivery = asyncio.create_task(page.deliver())
        try:
            if await self._join(sitting, page, game_id):
                while (received := await socket.receive())["type"] == "websocket.receive":
                    await self._hear(sitting, page, received.get("text") or received.get("bytes") or "")
            else:
                await delivery
        finally:
            delivery.cancel()
            with CancelScope(shield=True):
                async with sitting.turn:
                    sitting.pages.discard(page)
                    sitting.visitors -= 1
                    if not sitting.visitors:
                        del self._sittings[game_id]
                        sitting.close()

    async def delete(self, game_id: str) -> None:
        sitting = self._sittings.get(game_id) or _Sitting()
        async with sitting.turn:
            self._dismiss(sitting, NoSuchGameError())
            self._cabinet.delete(game_id)

    def _dismiss(self, sitting: _Sitting, reason: DuelhallError) -> None:
        sitting.close()
        while sitting.pages:
            sitting.pages.pop().refuse(reason, and_close=True)

    async def _join(self, sitting: _Sitting, page: _Page, game_id: str) -> bool:
        async with sitting.turn:
            try:
                table = sitting.table = sitting.table or await to_thread.run_sync(self._cabinet.open, game_id)
            except DuelhallError as error:
                page.refuse(error, and_close=True)
                return False
            sitting.pages.add(page)
            page.post(await to_thread.run_sync(_update, table, Change(), page))
            return True

    async def _hear(self, sitting: _Sitting, page: _Page, text: str | bytes) -> None:
        try:
            message = _TO_SERVER.validate_json(text, strict=True)
        except ValidationError as error:
            return page.refuse(f"That message was not understood. {first_fault(error.errors())}")
        async with sitting.turn:
            if (table := sitting.table) is None or page not in sitting.pages:
                return None

            def play() -> list[tuple[_Page, bytes]]:
                change = table.receive(message)
                return [(each, _update(table, change, each)) for each in sitting.pages]

            try:
                for each, update in await to_thread.run_sync(play):
                    each.post(update)
            except SaveError as error:
                # Its file cannot even be read, so there is nothing to go back to.
                self._dismiss(sitting, error)
            except DuelhallError as error:
                page.refuse(error)
        return None


def _update(table: Table, change: Change, page: _Page) -> bytes:
    return _UPDATE.dump_json(table.update(change, page.told))


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    where = ".".join(str(part) for part in errors[0]["loc"])
    return f"{where}{': ' * bool(where)}{errors[0]['msg']}."[:300]
