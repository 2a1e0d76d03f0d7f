import os
import time
from dataclasses import replace

import pytest
from anyio.from_thread import start_blocking_portal

from duelhall.cards import artwork
from duelhall.cards.artwork import Artwork

JPEG = b"\xff\xd8\xff a picture"


def in_turn(home, *passcodes):
    cache = Artwork(home)
    with start_blocking_portal() as portal:
        return [portal.call(cache.get, passcode) for passcode in passcodes]


def at_once(home, *passcodes):
    cache = Artwork(home)
    with start_blocking_portal() as portal:
        return [asked.result() for asked in [portal.start_task_soon(cache.get, passcode) for passcode in passcodes]]


def test_each_picture_is_fetched_once(site, home):
    site.replies = {"/art/42.jpg": JPEG}
    assert at_once(home, *[42] * 12) + in_turn(home, 42) == [JPEG] * 13
    assert site.asked == ["/art/42.jpg"]


def test_requests_are_spaced_out(site, home):
    site.replies = {f"/art/{number}.jpg": JPEG for number in range(1, 5)}
    started = time.monotonic()
    assert all(at_once(home, 1, 2, 3, 4))
    assert time.monotonic() - started >= 3 / 20


def test_a_missing_picture_is_asked_for_again_only_after_a_day(site, home):
    assert in_turn(home, 7) == [None]
    site.replies = {"/art/7.jpg": JPEG}
    assert in_turn(home, 7) == [None]
    long_ago = time.time() - artwork.MISSING_FOR - 1
    os.utime(home / "artwork/7.missing", (long_ago, long_ago))
    assert in_turn(home, 7) == [JPEG]


TROUBLES = {
    "blocked": 429,
    "broken": 500,
    "empty": b"",
    "no picture": b"<html>Sign in</html>",
    "too large": JPEG + bytes(artwork.LIMITS.most_bytes),
    "cut off": lambda request: request.send(JPEG, length=999),
    "hung up": lambda request: None,
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_after_trouble_it_stops_asking_but_serves_what_it_has(site, home, trouble):
    site.replies = {"/art/1.jpg": JPEG, "/art/2.jpg": TROUBLES[trouble], "/art/3.jpg": JPEG}
    assert in_turn(home, 1, 2, 3, 1) == [JPEG, None, None, JPEG]
    assert site.asked == ["/art/1.jpg", "/art/2.jpg"]
    assert [path.name for path in (home / "artwork").iterdir()] == ["1.jpg"]


def test_a_dripping_picture_is_given_up(site, home, monkeypatch):
    monkeypatch.setattr(artwork, "LIMITS", replace(artwork.LIMITS, patience=0.2))
    site.replies = {"/art/1.jpg": lambda request: request.drip(b"HTTP/1.0 200 OK\r\n\r\n" + JPEG)}
    assert in_turn(home, 1) == [None]


def test_it_tries_again_after_its_rest(site, home, monkeypatch):
    monkeypatch.setattr(artwork, "OFFLINE_FOR", 0)
    replies = iter([(b"", 503), (JPEG, 200)])
    site.replies = {"/art/1.jpg": lambda request: request.send(*next(replies))}
    assert in_turn(home, 1, 1) == [None, JPEG]
