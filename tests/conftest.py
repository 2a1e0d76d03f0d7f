import socket

import pytest

from duelhall import cache
from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from tests.shared import SHARED

URL_VARIABLES = ("DUELHALL_YAML_YUGI_URL", "DUELHALL_YGOPRODECK_URL", "DUELHALL_IGNIS_URL", "DUELHALL_ARTWORK_URL")


@pytest.fixture(scope="session", autouse=True)
def no_network(tmp_path_factory):
    """Points every download at a loopback port that we hold and never answer on. Covers session fixtures too."""
    with socket.socket() as held, pytest.MonkeyPatch.context() as patch:
        held.bind(("127.0.0.1", 0))
        for variable in URL_VARIABLES:
            patch.setenv(variable, f"http://127.0.0.1:{held.getsockname()[1]}/")
        for variable in ("NO_PROXY", "no_proxy"):
            patch.setenv(variable, "127.0.0.1,localhost")
        patch.setenv("DUELHALL_HOME", str(tmp_path_factory.mktemp("session-home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test's own empty data folder, so that none touches the real one."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DUELHALL_HOME", str(folder))
    monkeypatch.setenv(cache.VARIABLE, "")
    return folder


@pytest.fixture(scope="session")
def corpus_home(tmp_path_factory):
    """A data folder with every real card in its store. Shared by all tests, so copy it before writing to it."""
    folder = tmp_path_factory.mktemp("corpus")
    import_file(SHARED / "cards/cards.json.gz", folder)
    import_file(SHARED / "cards/aliases.json", folder)
    return folder


@pytest.fixture(scope="session")
def corpus(corpus_home):
    return Catalog.open(corpus_home)
