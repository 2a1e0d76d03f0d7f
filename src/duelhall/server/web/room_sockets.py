"""The pages that are open on each room, and the clock that wakes it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from anyio import CancelScope, CapacityLimiter, to_thread
from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from duelhall.errors import DuelhallError
from duelhall.server.rooms import limits
from duelhall.server.rooms.messages import Hello, ToRoom
from duelhall.server.rooms.room import Guest, Room
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.rooms.state import NoSuchRoomError
from duelhall.server.web.pages import FAULT, Page, understood

_log = logging.getLogger(__name__)

_TO_ROOM: TypeAdapter[Any] = TypeAdapter(ToRoom)
_HELLO_SECONDS = 10
_REST_AFTER_FAULT = 5
_THREADS = 3
"""Enough that one room may wait for the disk while another works. More only fight over the interpreter."""

T = TypeVar("T")


@dataclass
class _Gathering:
    """A room stays in memory only while a page is open on it."""

    room: Room | None = None
    pages: dict[Guest, Page] = field(default_factory=dict)
    visitors: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    due: float | None = None

    def close(self) -> None:
        """Off the event loop, since closing a game's file waits for the disk."""
        if self.room:
            self.room.close()
        self.room = self.due = None


class RoomSockets:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._gatherings: dict[str, _Gathering] = {}
        self._clocks: dict[str, asyncio.Task[None]] = {}
        self._guests = 0
        self._threads = CapacityLimiter(_THREADS)

    async def serve(self, socket: WebSocket, room_id: str, is_host: bool) -> None:
        await socket.accept()
        page = Page(socket)
        delivery = asyncio.create_task(page.deliver())
        self._guests += not is_host
        try:
            if self._guests > limits.MOST_GUEST_PAGES and not is_host:
                raise DuelhallError(f"This server has {limits.MOST_GUEST_PAGES:,} pages open, which is the limit.")
            if hello := await _greeting(page):
                await self._attend(room_id, page, Guest(is_host, hello.token))
        except DuelhallError as error:
            page.refuse(error, and_close=True)
            await delivery
        finally:
            self._guests -= not is_host
            delivery.cancel()

    async def within(self, room_id: str, work: Callable[[Room], T]) -> T:
        """For a request that changes a room."""
        async with self._visit(room_id) as gathering:
            return await self._do(room_id, gathering, work)

    async def delete(self, room_id: str) -> None:
        async with self._visit(room_id) as gathering, gathering.turn:
            await to_thread.run_sync(gathering.close)
            while gathering.pages:
                gathering.pages.popitem()[1].refuse(NoSuchRoomError(), and_close=True)
            await to_thread.run_sync(self._rooms.delete, room_id)

    async def _attend(self, room_id: str, page: Page, guest: Guest) -> None:
        allowance = limits.Allowance(self._rooms.clock, limits.MESSAGES)
        async with self._visit(room_id) as gathering:
            gathering.pages[guest] = page
            try:
                await self._do(room_id, gathering, lambda room: room.enter(guest))
                while (text := await page.listen()) is not None:
                    try:
                        if not guest.host:
                            allowance.spend()
                        await self._do(room_id, gathering, _hearing(guest, understood(_TO_ROOM, text)))
                    except DuelhallError as error:
                        page.refuse(error)
            finally:
                with CancelScope(shield=True), suppress(DuelhallError):
                    if gathering.pages.pop(guest, None) and gathering.room:
                        await self._do(room_id, gathering, lambda room: room.exit(guest))

    @asynccontextmanager
    async def _visit(self, room_id: str) -> AsyncIterator[_Gathering]:
        if (gathering := self._gatherings.get(room_id)) is None:
            gathering = self._gatherings[room_id] = _Gathering()
            self._clocks[room_id] = asyncio.create_task(self._keep_time(room_id, gathering))
        gathering.visitors += 1
        try:
            yield gathering
        finally:
            with CancelScope(shield=True):
                async with gathering.turn:
                    gathering.visitors -= 1
                    if not gathering.visitors:
                        await to_thread.run_sync(gathering.close)
                    # Someone may have come while it closed.
                    if not gathering.visitors:
                        del self._gatherings[room_id]
                        self._clocks.pop(room_id).cancel()

    async def _do(self, room_id: str, gathering: _Gathering, work: Callable[[Room], T]) -> T:
        """One thing at a time in each room, off the event loop, and then whatever it has to say."""
        mail: list[tuple[Page, bytes]] = []

        def in_thread() -> T:
            room = gathering.room = gathering.room or self._rooms.open(room_id)
            try:
                return work(room)
            finally:
                for guest, message in room.take_mail():
                    if page := gathering.pages.get(guest):
                        mail.append((page, page.sent.pack(message)))
                gathering.due = room.due()

        async with gathering.turn:
            try:
                return await to_thread.run_sync(in_thread, limiter=self._threads)
            except DuelhallError:
                raise
            except Exception as error:
                _log.exception("Room %s failed", room_id)
                raise DuelhallError(FAULT) from error
            finally:
                for page, message in mail:
                    page.post(message)
                gathering.stirred.set()

    async def _keep_time(self, room_id: str, gathering: _Gathering) -> None:
        while True:
            gathering.stirred.clear()
            left = None if gathering.due is None else gathering.due - self._rooms.clock()
            if left is None or left > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(gathering.stirred.wait(), left)
                continue
            # What was just posted goes out before a bot starts to think.
            await asyncio.sleep(0.002)
            try:
                await self._do(room_id, gathering, Room.tick)
            except DuelhallError as error:
                for page in gathering.pages.values():
                    page.refuse(error)
                await asyncio.sleep(_REST_AFTER_FAULT)


def _hearing(guest: Guest, message: Any) -> Callable[[Room], None]:
    if isinstance(message, Hello):
        raise DuelhallError("This connection has said hello already.")
    return lambda room: room.receive(guest, message)


async def _greeting(page: Page) -> Hello | None:
    with suppress(TimeoutError):
        if (text := await asyncio.wait_for(page.listen(), _HELLO_SECONDS)) is None:
            return None
        if isinstance(hello := understood(_TO_ROOM, text), Hello):
            return hello
    raise DuelhallError("A connection to a room must begin with hello.")
