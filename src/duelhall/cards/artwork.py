"""Card artwork, fetched once and kept. YGOPRODeck bans those who hot-link it or ask too fast."""

import asyncio
import time
from pathlib import Path

import httpx

from duelhall.cards import passcodes, web
from duelhall.cards.atomic import write_atomically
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


class Artwork:
    """Share one between all requests, so that they share the rate limit."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or data_folder()) / "artwork"
        self._turn = asyncio.Lock()
        self._client: httpx.AsyncClient | None = None
        self._next_request = 0.0
        self._resting_until = 0.0

    async def get(self, passcode: int) -> bytes | None:
        """The cropped artwork, or None if it cannot be had just now. Never raises."""
        if passcode <= 0 or passcodes.is_stand_in(passcode):
            return None
        path = self._folder / f"{passcode}.jpg"
        try:
            if self._is_worth_asking(path):
                async with self._turn:
                    # Whoever had the last turn may have fetched this very card, or found the network down.
                    if self._is_worth_asking(path):
                        await self._fetch(passcode, path)
            return await asyncio.to_thread(path.read_bytes) if path.is_file() else None
        except OSError:  # A full or read-only disk: fetching what we cannot keep would be hot-linking.
            self._rest(BLOCKED_FOR)
            return None

    def _is_worth_asking(self, path: Path) -> bool:
        if path.is_file() or time.monotonic() < self._resting_until:
            return False
        marker = path.with_suffix(".missing")
        return not marker.is_file() or time.time() - marker.stat().st_mtime > MISSING_FOR

    async def _fetch(self, passcode: int, path: Path) -> None:
        # Making a client reads the certificates, which no move should wait for.
        self._client = self._client or await asyncio.to_thread(web.client, "identity", seconds_to_connect=1.5)
        await asyncio.sleep(self._next_request - time.monotonic())
        self._next_request = time.monotonic() + GAP
        image, url = bytearray(), web.artwork_url(passcode)
        try:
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
        return await asyncio.to_thread(write_atomically, path, bytes(image))

    def _rest(self, seconds: float) -> None:
        self._resting_until = time.monotonic() + seconds
