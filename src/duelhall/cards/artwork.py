"""Card artwork, fetched once and kept. YGOPRODeck bans those who hot-link it or ask too fast."""

import threading
import time
from pathlib import Path

import httpx

from duelhall.cards import passcodes, web
from duelhall.cards.atomic import write_atomically
from duelhall.home import data_folder

GAP = 0.1
"""Seconds between requests: half of the 20 a second that YGOPRODeck allows."""
MISSING_FOR = 24 * 3600
"""A new card's image can be a 404 for a while."""
BLOCKED_FOR = 3600
OFFLINE_FOR = 60

_TIMEOUT = httpx.Timeout(5, connect=1.5)
_LONGEST_FETCH = 15
_MOST_BYTES = 5_000_000


class Artwork:
    """Share one between all threads, so that they share the rate limit."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or data_folder()) / "artwork"
        self._turn = threading.Lock()
        self._client: httpx.Client | None = None
        self._next_request = 0.0
        self._resting_until = 0.0

    def get(self, passcode: int) -> Path | None:
        """The cropped artwork as a JPEG, or None if it cannot be had just now. Never raises."""
        if passcode <= 0 or passcodes.is_stand_in(passcode):
            return None
        path = self._folder / f"{passcode}.jpg"
        try:
            if self._is_worth_asking(path):
                with self._turn:
                    # Whoever had the last turn may have fetched this very card, or found the network down.
                    if self._is_worth_asking(path):
                        self._fetch(passcode, path)
            return path if path.is_file() else None
        except OSError:  # A full or read-only disk: fetching what we cannot keep would be hot-linking.
            self._rest(BLOCKED_FOR)
            return None

    def _is_worth_asking(self, path: Path) -> bool:
        if path.is_file() or time.monotonic() < self._resting_until:
            return False
        marker = path.with_suffix(".missing")
        return not marker.is_file() or time.time() - marker.stat().st_mtime > MISSING_FOR

    def _fetch(self, passcode: int, path: Path) -> None:
        self._client = self._client or web.client(_TIMEOUT)
        time.sleep(max(self._next_request - time.monotonic(), 0))
        self._next_request = time.monotonic() + GAP
        try:
            with self._client.stream("GET", web.artwork_url(passcode)) as response:
                if response.status_code == 404:
                    write_atomically(path.with_suffix(".missing"), b"")
                elif response.status_code in (403, 429):
                    self._rest(BLOCKED_FOR)
                elif response.is_success and (image := _image(response)):
                    write_atomically(path, image)
                else:
                    self._rest(OFFLINE_FOR)
        except (httpx.HTTPError, httpx.InvalidURL):
            self._rest(OFFLINE_FOR)

    def _rest(self, seconds: float) -> None:
        self._resting_until = time.monotonic() + seconds


def _image(response: httpx.Response) -> bytes | None:
    """None for what is no picture, such as a hotel's sign-in page, which would otherwise be kept for ever."""
    body = bytearray()
    give_up = time.monotonic() + _LONGEST_FETCH
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > _MOST_BYTES or time.monotonic() > give_up:
            return None
    is_image = body.startswith(b"\xff\xd8") or response.headers.get("Content-Type", "").startswith("image/")
    return bytes(body) if is_image else None
