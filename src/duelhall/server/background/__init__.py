"""The one way to do slow work: as a job in a child process of low priority, so that no table's move waits for it."""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, TypeVar

from duelhall.server.background.job import Job
from duelhall.server.background.worker import Worker

__all__ = ["Job", "start", "submit"]

P = ParamSpec("P")
T = TypeVar("T")

_SHARED = Worker(niceness=5)
_LONG_JOBS_NICENESS = 10
"""A tenth of a normal share. At the very lowest, any busy program would all but stop a study."""


def submit(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
    """For a short job. These take turns in one process, which starts with the first and is kept."""
    return _SHARED.take(Job(partial(work, *args, **kwargs)))


def start(work: Callable[..., T], hear: Callable[[Any], None] | None = None) -> Job[T]:
    """For a long job, which has a process of its own and can be stopped.

    With `hear`, the work is given a function to report with. Each report comes to `hear`, in a thread of the server.
    """
    return Worker(_LONG_JOBS_NICENESS, is_kept=False).take(Job(work, hear))
