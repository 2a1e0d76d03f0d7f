"""Downloads go through the proxy that the environment names."""

import os
import socket
import threading
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

from duelhall.cards.download import update
from duelhall.errors import DuelhallError
from tests.cards.test_artwork import JPEG, in_turn
from tests.cards.test_download import YUGI


class Socks(BaseRequestHandler):
    """Passes one request on to the test's site, whatever address is asked for."""

    def handle(self):
        self.request.recv(64)
        if self.server.greeting != b"\x05\x00":
            return self.request.sendall(self.server.greeting)
        self.request.sendall(self.server.greeting)
        self.server.asked.append(self.request.recv(512))
        self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
        with socket.create_connection(self.server.site.server_address) as onward:
            onward.sendall(self.request.recv(4096))
            while piece := onward.recv(4096):
                self.request.sendall(piece)
        return None


@pytest.fixture
def proxy(site, monkeypatch):
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    site.replies = {"/yugi": YUGI, "/art/1.jpg": JPEG}
    with ThreadingTCPServer(("127.0.0.1", 0), Socks) as server:
        server.site, server.asked, server.greeting = site, [], b"\x05\x00"
        server.address = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_cards_and_artwork_come_through_a_socks_proxy(site, proxy, home, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
    assert (update().stored, in_turn(home, 1)) == (1, [JPEG])
    assert len(proxy.asked) == len(site.asked)


def test_a_proxy_that_is_not_needed_does_no_harm(proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks4://{proxy.address}")
    monkeypatch.setenv("NO_PROXY", "[::1],127.0.0.1")
    assert (update().stored, proxy.asked) == (1, [])


@pytest.mark.parametrize(
    ("address", "greeting", "cause"),
    [
        ("socks4://me:secret@{}", b"", "ALL_PROXY is not the address of an HTTP or SOCKS5 proxy"),
        ("socks5://{}x", b"", "ALL_PROXY is not the address"),
        ("socks5://{}", b"HTTP/1.0 400 No\r\n\r\n", "did not answer as a SOCKS5 one"),
        ("socks5://{}", b"", "did not answer as a SOCKS5 one"),
        ("socks5://{}", b"\x05\xff", "could not be reached"),
    ],
)
def test_a_proxy_that_cannot_be_used_is_named(proxy, home, monkeypatch, address, greeting, cause):
    monkeypatch.setenv("ALL_PROXY", address.format(proxy.address))
    proxy.greeting = greeting
    with pytest.raises(DuelhallError, match=cause) as failure:
        update()
    assert "secret" not in str(failure.value) and in_turn(home, 1) == [None]
