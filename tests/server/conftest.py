from types import SimpleNamespace

import pytest

from duelhall.server.games import table


@pytest.fixture
def same_ids(monkeypatch):
    """Gives every game the same key for its pieces' ids, so that two games' messages can be compared."""
    monkeypatch.setattr(table, "secrets", SimpleNamespace(token_bytes=bytes))
