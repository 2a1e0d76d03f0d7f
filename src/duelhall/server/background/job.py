"""A piece of background work, as the server sees it."""

import pickle
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Literal, TypeVar

from duelhall.errors import DuelhallError

T = TypeVar("T")

JobState = Literal["running", "done", "failed", "cancelled"]


class JobFaultError(DuelhallError):
    """The work itself refused nothing: it failed, or its process ended."""

    def __init__(self) -> None:
        super().__init__("That stopped before it was done. Memory may have run out; Duelhall’s terminal may say more.")


class Job(Future[T]):
    """If it fails, it is with a `DuelhallError`."""

    def __init__(self, work: Callable[..., T], hear: Callable[[Any], None] | None = None) -> None:
        super().__init__()
        self.order = pickle.dumps((work, hear is not None))
        """Made at once, so that the work's arguments may change afterwards."""
        self.interrupt: Callable[[], None] = lambda: None
        self._hear, self._is_stopped = hear, False

    def report(self, news: object) -> None:
        if self._hear and not self._is_stopped:
            self._hear(news)

    def stop(self) -> None:
        """Unlike `cancel`, even once it has begun."""
        if not self.done():
            self._is_stopped = True
            if not self.cancel():
                self.interrupt()

    @property
    def state(self) -> JobState:
        if self._is_stopped or self.cancelled():
            return "cancelled"
        return "running" if not self.done() else "failed" if self.exception() else "done"

    @property
    def problem(self) -> str:
        return str(self.exception()) if self.state == "failed" else ""
