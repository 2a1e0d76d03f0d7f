import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from duelhall.cards import artwork
from duelhall.cards.artwork import Artwork

JPEG = b"\xff\xd8\xff a picture"


def test_each_picture_is_fetched_once(site, home):
    site.replies = {"/art/42.jpg": JPEG}
    with ThreadPoolExecutor(6) as threads:
        (path,) = set(threads.map(Artwork(home).get, [42] * 12))
    assert path.read_bytes() == JPEG
    assert Artwork(home).get(42) == path
    assert site.asked == ["/art/42.jpg"]


def test_requests_are_spaced_out_across_threads(site, home):
    site.replies = {f"/art/{number}.jpg": JPEG for number in range(1, 5)}
    started = time.monotonic()
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(Artwork(home).get, range(1, 5)))
    assert time.monotonic() - started >= 3 / 20


def test_a_missing_picture_is_asked_for_again_only_after_a_day(site, home):
    assert Artwork(home).get(7) is None
    site.replies = {"/art/7.jpg": JPEG}
    assert Artwork(home).get(7) is None
    long_ago = time.time() - artwork.MISSING_FOR - 1
    os.utime(home / "artwork/7.missing", (long_ago, long_ago))
    assert Artwork(home).get(7).read_bytes() == JPEG


@pytest.mark.parametrize(
    "trouble", [429, 500, b"<html>Sign in</html>", lambda request: request.send(JPEG, length=999), lambda request: None]
)
def test_after_trouble_it_stops_asking_but_serves_what_it_has(site, home, trouble):
    site.replies = {"/art/1.jpg": JPEG, "/art/2.jpg": trouble, "/art/3.jpg": JPEG}
    cache = Artwork(home)
    assert [bool(cache.get(number)) for number in (1, 2, 3, 1)] == [True, False, False, True]
    assert site.asked == ["/art/1.jpg", "/art/2.jpg"]
    assert [path.name for path in (home / "artwork").iterdir()] == ["1.jpg"]


def test_it_tries_again_after_its_rest(site, home, monkeypatch):
    monkeypatch.setattr(artwork, "OFFLINE_FOR", 0)
    cache = Artwork(home)
    site.replies = {"/art/1.jpg": 503}
    assert cache.get(1) is None
    site.replies = {"/art/1.jpg": JPEG}
    assert cache.get(1).read_bytes() == JPEG
