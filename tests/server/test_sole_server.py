"""One data folder has one server."""

import socket
import subprocess
import sys

import httpx
import pytest

from duelhall.errors import DuelhallError
from duelhall.server.web import serving, sole_server
from tests.server.test_web import killed_afterwards


def test_a_second_start_says_where_the_first_is_and_a_killed_server_is_in_nobodys_way(home):
    second = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--public-url", "https://a.example"]
    with killed_afterwards() as first:
        said = subprocess.run([*second, "--port", "0"], capture_output=True, text=True, timeout=120)
        assert (said.returncode, said.stdout) == (1, "")
        assert f"already running at http://{first}/ for the data folder {home}" in said.stderr
        assert not (home / "rooms").exists()
        assert httpx.get(f"http://{first}/api/visitor", timeout=60).json()["host"]
    with killed_afterwards() as third:
        assert httpx.get(f"http://{third}/api/visitor", timeout=60).json()["host"]


def test_a_dead_servers_address_is_never_given_and_another_folder_is_free(home, tmp_path, monkeypatch):
    monkeypatch.setattr(sole_server, "PATIENCE_SECONDS", 0)
    (home / "server-address").write_text("http://127.0.0.1:1/")
    with (
        sole_server.sole_server(home),
        sole_server.sole_server(tmp_path / "new"),
        pytest.raises(DuelhallError, match="already starting"),
        sole_server.sole_server(home),
    ):
        pass


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
@pytest.mark.parametrize(("taken", "on_network"), [("127.0.0.1", True), ("127.0.0.2", False)])
def test_a_port_is_not_shared_between_loopback_and_the_network(monkeypatch, taken, on_network):
    # These two can both be bound, as 127.0.0.1 and 0.0.0.0 can on macOS and Windows.
    monkeypatch.setattr(serving, "EVERY_ADAPTER", "127.0.0.2")
    with socket.create_server((taken, 0)) as other, pytest.raises(DuelhallError, match="is in use"):
        serving.listen(other.getsockname()[1], on_network)
