"""Slow work, such as the strong bot's thinking, is done in another process, so that no table's move waits for it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import cache
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def submit(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    """Jobs are taken one at a time, in the order that they come. The process starts with the first."""
    try:
        try:
            return _worker().submit(work, *args, **kwargs)
        except BrokenExecutor:
            _worker.cache_clear()
            return _worker().submit(work, *args, **kwargs)
    except OSError as error:
        failed = Future[T]()
        failed.set_exception(error)
        return failed


@cache
def _worker() -> Executor:
    # Not a fork, which would copy the server's threads' locks and open files.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """Even if that is killed outright."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
