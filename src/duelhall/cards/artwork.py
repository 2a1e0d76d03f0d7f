"""Card artwork, fetched once and kept. YGOPRODeck bans those who hot-link it or ask too fast.

A picture that loads at once has been fetched before, which could tell a guest what the others have been shown or have
brought. So whole lists are fetched ahead in a random order, and until a picture's turn has come in a list that is no
secret, a guest waits for it as long as a fetch takes.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

import httpx

from duelhall.cards import passcodes, web
from duelhall.cards.atomic import write_atomically
from duelhall.cards.card import Card
from duelhall.errors import DuelhallError
from duelhall.home import data_folder

GAP = 0.1
"""Seconds between requests: half of the 20 a second that YGOPRODeck allows."""
MISSING_FOR = 24 * 3600
"""A new card's image can be a 404 for a while."""
BLOCKED_FOR = 3600
OFFLINE_FOR = 60
LIMITS = web.Limits(5_000_000, patience=5, deadline=15)

_PICTURES = (b"\xff\xd8", b"\x89PNG", b"RIFF")
"""How JPEG, PNG and WebP begin. Browsers show any of them, whatever the file is called."""
_RANDOM = SystemRandom()


class Artwork:
    """Share one between all requests, so that they share the rate limit."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or data_folder()) / "artwork"
        self._turn = asyncio.Lock()
        self._client: httpx.AsyncClient | None = None
        self._next_request = 0.0
        self._resting_until = 0.0
        self._times: deque[float] = deque(maxlen=20)
        """How long the last fetches took."""
        self._expected: dict[int, bool] = {}
        """Each passcode to fetch ahead, and whether its list is public."""
        self._expecting = threading.Lock()
        self._wake: Callable[[], object] = lambda: None
        self._public: set[int] = set()

    async def get(self, passcode: int, *, for_guest: bool = False) -> bytes | None:
        """The cropped artwork, or None if it cannot be had just now. Never raises."""
        if not _has_artwork(passcode):
            return None
        await self._have(passcode, feign=for_guest and passcode not in self._public)
        try:
            return await asyncio.to_thread(self._path(passcode).read_bytes)
        except OSError:
            return None

    def expect(self, cards: Iterable[Card], *, public: bool) -> None:
        """From any thread. A cube or a Horde is `public`; which cards are in a player's deck is not."""
        with self._expecting:
            for passcode in filter(_has_artwork, (card.passcode for card in cards)):
                self._expected[passcode] = public or self._expected.get(passcode, False)
        with suppress(RuntimeError):  # The server has stopped.
            self._wake()

    async def fetch_ahead(self) -> None:
        """Until it is cancelled. It takes one turn at a time, so a picture that is wanted now is next."""
        more, loop = asyncio.Event(), asyncio.get_running_loop()
        self._wake = lambda: loop.call_soon_threadsafe(more.set)
        while True:
            await asyncio.sleep(self._resting_until - time.monotonic())
            if not self._expected:
                await more.wait()
                more.clear()
                continue
            with self._expecting:
                public = self._expected.pop(passcode := _RANDOM.choice(list(self._expected)))
            await self._have(passcode, feign=False)
            if public and not self._is_resting():
                self._public.add(passcode)

    async def _have(self, passcode: int, feign: bool) -> None:
        try:
            if feign or self._is_worth_asking(passcode):
                async with self._turn:
                    # Whoever had the last turn may have fetched this very card, or found the network down.
                    if self._is_worth_asking(passcode):
                        await self._wait_for_the_gap()
                        await self._fetch(passcode)
                    elif feign and not self._is_resting():
                        await self._wait_for_the_gap()
                        await asyncio.sleep(_RANDOM.choice(self._times or [GAP]))
        except OSError:  # A full or read-only disk: fetching what we cannot keep would be hot-linking.
            self._rest(BLOCKED_FOR)

    def _path(self, passcode: int) -> Path:
        return self._folder / f"{passcode}.jpg"

    def _is_worth_asking(self, passcode: int) -> bool:
        if (path := self._path(passcode)).is_file() or self._is_resting():
            return False
        marker = path.with_suffix(".missing")
        return not marker.is_file() or time.time() - marker.stat().st_mtime > MISSING_FOR

    async def _wait_for_the_gap(self) -> None:
        await asyncio.sleep(self._next_request - time.monotonic())
        self._next_request = time.monotonic() + GAP

    async def _fetch(self, passcode: int) -> None:
        image, url, path = bytearray(), web.artwork_url(passcode), self._path(passcode)
        try:
            if self._client is None:
                # Making a client reads the certificates, which no move should wait for.
                self._client = await asyncio.to_thread(web.client, url, "identity", seconds_to_connect=1.5)
                self._next_request = time.monotonic() + GAP
            began = time.monotonic()
            await web.fetch(self._client, "YGOPRODeck", url, LIMITS, lambda piece, _: image.extend(piece))
        except web.RefusedError as refusal:
            if refusal.status == 404:
                return await asyncio.to_thread(write_atomically, path.with_suffix(".missing"), b"")
            return self._rest(BLOCKED_FOR if refusal.is_blocked else OFFLINE_FOR)
        except DuelhallError:
            return self._rest(OFFLINE_FOR)
        # What is no picture, such as a hotel's sign-in page, would otherwise be kept for ever.
        if not image.startswith(_PICTURES):
            return self._rest(OFFLINE_FOR)
        await asyncio.to_thread(write_atomically, path, bytes(image))
        return self._times.append(time.monotonic() - began)

    def _is_resting(self) -> bool:
        return time.monotonic() < self._resting_until

    def _rest(self, seconds: float) -> None:
        self._resting_until = time.monotonic() + seconds


def _has_artwork(passcode: int) -> bool:
    return passcode > 0 and not passcodes.is_stand_in(passcode)
