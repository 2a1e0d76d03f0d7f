import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from duelhall.cards import builtin
from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from tests.cards.invented import CARDS, write_cdb, write_json


@pytest.fixture(autouse=True)
def no_built_in_cards(monkeypatch):
    monkeypatch.setattr(builtin, "pool", tuple)


@pytest.fixture
def catalog(home, tmp_path):
    import_file(write_json(tmp_path / "invented.json", CARDS))
    return Catalog.open()


class Site(ThreadingHTTPServer):
    """Serves `replies`: for each path, a body, a status, or a function of the request. Anything else is a 404."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = {}
        self.asked = []
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.replies.get(self.path.partition("?")[0], 404)
        if callable(reply):
            reply(self)
        elif isinstance(reply, int):
            self.send(b'{"error": "No."}', reply)
        else:
            self.send(reply)

    def send(self, body, status=200, length=None, headers=()):
        self.send_response(status)
        for header in (("Content-Length", str(length or len(body))), *headers):
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def drip(self, start, drop=b" "):
        """For as long as anyone listens."""
        with suppress(OSError):
            self.wfile.write(start)
            while not self.server.closing.wait(0.02):
                self.wfile.write(drop)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("DUELHALL_YAML_YUGI_URL", f"{address}/yugi")
        monkeypatch.setenv("DUELHALL_YGOPRODECK_URL", f"{address}/prodeck")
        monkeypatch.setenv("DUELHALL_IGNIS_URL", f"{address}/ignis")
        monkeypatch.setenv("DUELHALL_ARTWORK_URL", f"{address}/art")
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def ignis(tmp_path):
    """Project Ignis's files, as replies for a `site`, with every kind of other passcode for Bell."""
    databases = {
        "cards": [{"id": 5000, "name": "Bell"}, {"id": 5002, "name": "Bell", "alias": 5000}],
        "goat-entries": [{"id": 504700000, "name": "Bell (GOAT)", "alias": 5000, "ot": 8}],
        "cards-unofficial": [
            {"id": 511002000, "name": "Bell (Pre-Errata)", "alias": 5000, "ot": 8},
            {"id": 511000001, "name": "Bell (Anime)", "alias": 5000, "ot": 4},
        ],
    }
    return {
        f"/ignis/BabelCDB/master/{name}.cdb": write_cdb(tmp_path / f"{name}.cdb", *rows).read_bytes()
        for name, rows in databases.items()
    } | {
        "/ignis/DeltaPuppetOfStrings/master/mappings.json": b'{"mappings": [[100408000, 5000]]}',
        "/ignis/DeltaBagooska/master/mappings.json": b'{"mappings": [[101204000, 5000]]}',
    }
