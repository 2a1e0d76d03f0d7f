"""A page at the other end of a WebSocket."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from duelhall.errors import DuelhallError
from duelhall.server.messages import Refusal
from duelhall.server.web.sending import Sent

FAULT = "Duelhall could not do that, through a fault of its own. Nothing was lost."
LONGEST_MESSAGE = 64_000

_REFUSAL = TypeAdapter(Refusal)
_MOST_UNSENT = 200

T = TypeVar("T")


class Page:
    """Each has its own queue, so that a page that has stopped reading holds up no other."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self.sent = socket, Sent()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def post(self, message: bytes) -> None:
        if self._outbox.qsize() <= _MOST_UNSENT:
            # One that falls far behind is closed. It connects again, and starts afresh.
            self._outbox.put_nowait(message if self._outbox.qsize() < _MOST_UNSENT else None)

    def refuse(self, reason: object, *, and_close: bool = False) -> None:
        self.post(_REFUSAL.dump_json(Refusal(str(reason))))
        if and_close:
            self._outbox.put_nowait(None)

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self._outbox.get():
                await self._socket.send_text(message.decode())
            await self._socket.close()

    async def listen(self) -> str | bytes | None:
        """None once it has gone."""
        received = await self._socket.receive()
        return received.get("text") or received.get("bytes") or "" if received["type"] == "websocket.receive" else None


def understood(adapter: TypeAdapter[T], text: str | bytes) -> T:
    if len(text) > LONGEST_MESSAGE:
        raise DuelhallError(f"That message was too long: the limit is {LONGEST_MESSAGE // 1000} kB.")
    try:
        return adapter.validate_json(text, strict=True)
    except ValidationError as error:
        raise DuelhallError(f"That message was not understood. {first_fault(error.errors())}") from None


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    where = ".".join(str(part) for part in errors[0]["loc"])
    return f"{where}{': ' * bool(where)}{errors[0]['msg']}."[:300]
