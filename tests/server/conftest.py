import pickle
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from duelhall.server import background
from duelhall.server.games import table


@pytest.fixture
def same_ids(monkeypatch):
    """Gives every game the same key for its pieces' ids, so that two games' messages can be compared."""
    monkeypatch.setattr(table, "secrets", SimpleNamespace(token_bytes=bytes))


class Backlog(list):
    """Stands in for the background process: its jobs wait until the test has them done."""

    def submit(self, work, *arguments):
        self.append((future := Future(), work, pickle.dumps(arguments)))
        return future

    def finish(self):
        while self:
            future, work, arguments = self.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(work(*pickle.loads(arguments)))


@pytest.fixture
def backlog(monkeypatch):
    monkeypatch.setattr(background, "submit", (jobs := Backlog()).submit)
    return jobs
