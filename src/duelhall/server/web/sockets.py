"""The pages that are open on each game that has one person, and no room."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from anyio import CancelScope, to_thread
from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from duelhall.errors import DuelhallError
from duelhall.server.games.audience import Delivery
from duelhall.server.games.company import Company
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.games.table import Table, TableMessage
from duelhall.server.messages import ToServer
from duelhall.server.rooms import limits
from duelhall.server.saves.file import SaveError
from duelhall.server.saves.folder import NoSuchGameError
from duelhall.server.web.pages import Page, understood

_TO_SERVER: TypeAdapter[TableMessage] = TypeAdapter(ToServer)


@dataclass
class _Sitting:
    """A game stays in memory only while a page is open on it."""

    table: Table | None = None
    seat: int = 0
    pages: dict[Page, set[str]] = field(default_factory=dict)
    """With the cards that each has been told of."""
    visitors: int = 0
    messages: limits.Allowance = field(default_factory=lambda: limits.Allowance(time.monotonic, limits.MESSAGES))
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def close(self) -> None:
        if self.table:
            self.table.save.close()
        self.table = None


class Sockets:
    def __init__(self, games: SavedGames, for_guests: bool = False) -> None:
        """Guests have the limits that they have in a room."""
        self._games, self._for_guests = games, for_guests
        self._sittings: dict[str, _Sitting] = {}

    async def serve(self, socket: WebSocket, game_id: str) -> None:
        await socket.accept()
        page, sitting = Page(socket), self._sittings.setdefault(game_id, _Sitting())
        sitting.visitors += 1
        delivery = asyncio.create_task(page.deliver())
        try:
            if await self._join(sitting, page, game_id):
                while (text := await page.listen()) is not None:
                    await self._hear(sitting, page, text)
            else:
                await delivery
        finally:
            delivery.cancel()
            with CancelScope(shield=True):
                async with sitting.turn:
                    sitting.pages.pop(page, None)
                    sitting.visitors -= 1
                    if not sitting.visitors:
                        await to_thread.run_sync(sitting.close)
                    # Someone may have come while it closed.
                    if not sitting.visitors:
                        del self._sittings[game_id]

    async def delete(self, game_id: str) -> None:
        sitting = self._sittings.get(game_id) or _Sitting()
        async with sitting.turn:
            await self._dismiss(sitting, NoSuchGameError())
            await to_thread.run_sync(self._games.delete, game_id)

    async def delete_all(self, but: Collection[str] = ()) -> None:
        for game_id in {path.stem for path in self._games.folder.paths()}.difference(but):
            with suppress(DuelhallError):
                await self.delete(game_id)

    async def _dismiss(self, sitting: _Sitting, reason: DuelhallError) -> None:
        await to_thread.run_sync(sitting.close)
        while sitting.pages:
            sitting.pages.popitem()[0].refuse(reason, and_close=True)

    async def _join(self, sitting: _Sitting, page: Page, game_id: str) -> bool:
        async with sitting.turn:
            try:
                if self._for_guests and len(sitting.pages) >= limits.MOST_PAGES_OF_A_SEAT:
                    raise DuelhallError(f"This game is open on {len(sitting.pages)} pages, which is the limit.")
                table = sitting.table = sitting.table or await to_thread.run_sync(self._open, game_id, sitting)
            except DuelhallError as error:
                page.refuse(error, and_close=True)
                return False
            told = sitting.pages[page] = set()
            page.post(await to_thread.run_sync(_update, page, table.welcome(sitting.seat), told))
            return True

    def _open(self, game_id: str, sitting: _Sitting) -> Table:
        table = self._games.open(game_id)
        if (seat := table.match.only_person) is None:
            table.save.close()
            raise DuelhallError("That game belongs to a room, and is played there.")
        sitting.seat = seat
        if not table.match.alone:
            table.arrange(Company.of_bots_but(seat, table.match))
            _moves_of_bots(table)
        return table

    async def _hear(self, sitting: _Sitting, page: Page, text: str | bytes) -> None:
        async with sitting.turn:
            if (table := sitting.table) is None or page not in sitting.pages:
                return

            def play() -> list[tuple[Page, bytes]]:
                told_of = [*table.receive(sitting.seat, understood(_TO_SERVER, text)), *_moves_of_bots(table)]
                deliveries = [it for it in told_of if it.onlooker == sitting.seat]
                return [(each, _update(each, it, told)) for it in deliveries for each, told in sitting.pages.items()]

            try:
                if self._for_guests:
                    sitting.messages.spend()
                for each, update in await to_thread.run_sync(play):
                    each.post(update)
            except SaveError as error:
                # Its file cannot even be read, so there is nothing to go back to.
                await self._dismiss(sitting, error)
            except DuelhallError as error:
                page.refuse(error)


def _moves_of_bots(table: Table) -> list[Delivery]:
    deliveries = []
    while not table.match.alone and (due := table.due()) is not None and due <= time.monotonic():
        deliveries += table.tick()
    return deliveries


def _update(page: Page, delivery: Delivery, told: set[str]) -> bytes:
    return page.sent.pack(delivery.to(told))
