import json

import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.download import update
from duelhall.errors import DuelhallError
from tests.cards.invented import CARDS, prodeck, yugi
from tests.shared import SHARED, needs_shared

YUGI = json.dumps([yugi(5000, "Bell", "Warrior", "Verified.")]).encode()
PRODECK = json.dumps({"data": [prodeck(5001, "Bell", desc="Reworded.", images=[5000])]}).encode()


def test_text_from_one_source_and_kinds_and_passcodes_from_the_other(site):
    site.replies = {"/yugi": YUGI, "/prodeck": PRODECK}
    told = []
    report = update(progress=lambda *news: told.append(news))
    bell = Catalog.open().by_passcode(5001)
    assert (bell.passcode, bell.text, bell.kinds) == (5000, "Verified.", {"monster", "normal"})
    assert (report.stored, report.notes, site.asked) == (1, (), ["/yugi", "/prodeck"])
    assert ("Downloading from YAML Yugi", 1) in told


@pytest.mark.parametrize(
    ("replies", "text", "failed"),
    [({"/prodeck": PRODECK}, "Reworded.", "YAML Yugi"), ({"/yugi": YUGI}, "Verified.", "YGOPRODeck")],
)
def test_either_source_is_enough(site, replies, text, failed):
    site.replies = replies
    assert update().notes[0].startswith(f"{failed} refused the request (HTTP 404")
    assert Catalog.open().by_name("Bell").text == text


def dripping(request):
    request.send(b"[", length=10_000)
    while not request.server.closing.wait(0.02):
        try:
            request.wfile.write(b" ")
        except OSError:
            return


FAILURES = {
    "HTTP 429.*an hour": 429,
    "HTTP 400": 400,
    "is empty": b"",
    "is not JSON": b"<html>Sign in to the hotel's network</html>",
    "was cut off": lambda request: request.send(YUGI[:40], length=len(YUGI)),
    "stopped answering": lambda request: request.server.closing.wait(),
    "too slow": dripping,
    "only one page": json.dumps({"data": [prodeck(1, "A")], "meta": {"current_rows": 1, "total_rows": 9}}).encode(),
}


@pytest.mark.parametrize("cause", FAILURES)
def test_a_failed_download_names_its_cause_and_leaves_the_store_whole(site, catalog, cause):
    site.replies = dict.fromkeys(["/yugi", "/prodeck"], FAILURES[cause])
    impatient = {"stopped answering": {"patience": 0.1}, "too slow": {"deadline": 0.1}}.get(cause, {})
    with pytest.raises(DuelhallError, match=cause):
        update(**impatient)
    assert catalog.stored == len(CARDS)


def test_with_no_network_nothing_is_created(home):
    with pytest.raises(DuelhallError, match="YAML Yugi could not be reached"):
        update()
    assert not list(home.iterdir())


@needs_shared
def test_the_saved_replies(site):
    site.replies = {
        "/yugi": (SHARED / "cards/yaml-yugi-sample.json").read_bytes(),
        "/prodeck": (SHARED / "samples/api/cardinfo-2025-596-cards.json").read_bytes(),
    }
    assert update().notes == ()
    catalog = Catalog.open()
    assert catalog.by_passcode(83764719).passcode == catalog.by_name("Monster Reborn").passcode == 83764718
    assert catalog.by_passcode(10000000).name == "Obelisk the Tormentor"
