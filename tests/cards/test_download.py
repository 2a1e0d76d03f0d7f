import gzip
import json
from dataclasses import replace

import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.download import LIMITS, update
from duelhall.errors import DuelhallError
from tests.cards.invented import CARDS, prodeck, yugi
from tests.shared import SHARED, needs_shared

YUGI = json.dumps([yugi(5000, "Bell", "Warrior", "Verified.")]).encode()
PRODECK = json.dumps({"data": [prodeck(5001, "Bell", desc="Reworded.", images=[5000])]}).encode()


def test_text_from_one_source_and_kinds_and_passcodes_from_the_other(site, ignis):
    site.replies = {"/yugi": YUGI, "/prodeck": PRODECK} | ignis
    told = []
    report = update(progress=lambda *news: told.append(news))
    bell = Catalog.open().by_passcode(5001)
    assert (bell.passcode, bell.text, bell.kinds) == (5000, "Verified.", {"monster", "normal"})
    assert (report.stored, report.notes, site.asked) == (1, (), ["/yugi", "/prodeck?misc=yes", *ignis])
    assert ("Downloading from YAML Yugi", 1) in told


@pytest.mark.parametrize(
    ("replies", "text", "failed"),
    [({"/prodeck": PRODECK}, "Reworded.", "YAML Yugi"), ({"/yugi": YUGI}, "Verified.", "YGOPRODeck")],
)
def test_either_source_is_enough(site, replies, text, failed):
    site.replies = replies
    assert update().notes[0].startswith(f"{failed} refused the request (HTTP 404")
    assert Catalog.open().by_name("Bell").text == text


def test_a_redirect_is_followed_and_a_packed_reply_is_read(site):
    def packed(request):
        assert request.headers["Accept-Encoding"] == "gzip"
        request.send(gzip.compress(YUGI), headers=[("Content-Encoding", "gzip")])

    moved = b"HTTP/1.0 302 Found\r\nLocation: /moved\r\n\r\n"
    site.replies = {"/yugi": lambda request: request.drip(moved), "/moved": packed}
    assert update().stored == 1


OK = b"HTTP/1.0 200 OK\r\n"
PAGE = json.dumps({"data": [prodeck(1, "A")], "meta": {"current_rows": 1, "total_rows": 9}}).encode()
IMPATIENT, HURRIED, SMALL = {"patience": 0.5}, {"deadline": 0.5}, {"most_bytes": 1_000_000}
FAILURES = {
    "blocked": (429, "HTTP 429.*an hour"),
    "refused": (400, "HTTP 400 Bad Request"),
    "broken": (503, "HTTP 503.*again later"),
    "an error in place of cards": (b'{"error": "No card matching"}', "No card matching"),
    "empty": (b"", "is empty"),
    "an empty list": (b'{"data": []}', "holds no cards"),
    "aliases alone": (b'{"1": 2}', "holds no cards"),
    "a sign-in page": (b"<html>Sign in to the hotel's network</html>", "is not JSON"),
    "paged": (PAGE, "only one page.*8 missing"),
    "cut off": (lambda request: request.send(YUGI[:40], length=len(YUGI)), "was cut off"),
    "cut off with no length": (lambda request: request.wfile.write(OK + b"\r\n" + YUGI[:-1]), "is cut off"),
    "cut off in its gzip": (gzip.compress(YUGI)[:-4], "gzip file that is cut off"),
    "going in circles": (lambda request: request.send(b"", 302, headers=[("Location", request.path)]), "redirected"),
    "silent": (lambda request: request.server.closing.wait(), "did not answer in time", IMPATIENT),
    "dripping headers": (lambda request: request.drip(OK + b"X: ", b"x"), "did not answer in time", IMPATIENT),
    "a dripping body": (lambda request: request.drip(OK + b"\r\n["), "too slow", IMPATIENT),
    "steady and endless": (lambda request: request.drip(OK + b"\r\n[", b" " * 20_000), "too slow", HURRIED),
    "too large": (lambda request: request.drip(OK + b"\r\n[", b" " * 600_000), "more than 1 MB", SMALL),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_download_names_its_cause_and_leaves_the_store_whole(site, catalog, home, failure):
    reply, cause, *limits = FAILURES[failure]
    site.replies, before = dict.fromkeys(["/yugi", "/prodeck"], reply), (home / "cards.sqlite").read_bytes()
    with pytest.raises(DuelhallError, match=cause):
        update(limits=replace(LIMITS, **dict(*limits)))
    assert ((home / "cards.sqlite").read_bytes(), catalog.stored) == (before, len(CARDS))


def test_with_no_network_nothing_is_created(home):
    with pytest.raises(DuelhallError, match="YAML Yugi could not be reached"):
        update()
    assert not list(home.iterdir())


@needs_shared
def test_the_saved_replies(site, ignis):
    site.replies = ignis | {
        "/yugi": (SHARED / "cards/yaml-yugi-sample.json").read_bytes(),
        "/prodeck": (SHARED / "samples/api/cardinfo-2025-596-cards.json").read_bytes(),
    }
    assert update().notes == ()
    catalog = Catalog.open()
    assert catalog.by_passcode(83764719).passcode == catalog.by_name("Monster Reborn").passcode == 83764718
    assert catalog.by_passcode(10000000).name == "Obelisk the Tormentor"
