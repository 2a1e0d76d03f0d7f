"""The server's end of a child process: a thread hands it one job at a time, and listens."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from duelhall.errors import DuelhallError
from duelhall.server.background import process
from duelhall.server.background.job import Job, JobFaultError

T = TypeVar("T")

_GRACE_SECONDS = 5


class Worker:
    """Unless it `is_kept`, it takes only one job."""

    def __init__(self, niceness: int, is_kept: bool = True) -> None:
        self._niceness, self._is_kept = niceness, is_kept
        self._jobs: SimpleQueue[Job[Any]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="background", daemon=True)
        self._starting = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None

    def take(self, job: Job[T]) -> Job[T]:
        self._jobs.put(job)
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        return job

    def _serve(self) -> None:
        while True:
            job = self._jobs.get()
            if job.set_running_or_notify_cancel():
                try:
                    job.set_result(self._do(job))
                except DuelhallError as error:
                    job.set_exception(error)
                except Exception as error:
                    (fault := JobFaultError()).__cause__ = error
                    job.set_exception(fault)
                    self._let_go()
            if not self._is_kept:
                return self._let_go()

    def _do(self, job: Job[T]) -> Any:
        if self._child and self._child.poll() is not None:
            self._let_go()
        # Not a fork, which would copy the server's threads' locks and open files.
        child = self._child = self._child or subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {process.__name__} import main; main({self._niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            process_group=0,
        )
        assert child.stdin
        assert child.stdout
        job.interrupt = lambda: _interrupt(child)
        if job.state == "cancelled":
            raise JobFaultError
        pickle.dump(job.order, child.stdin)
        child.stdin.flush()
        while (said := pickle.load(child.stdout))[0] == "report":
            job.report(said[1])
        if said[0] == "result":
            return said[1]
        raise DuelhallError(said[1]) if said[0] == "refusal" else JobFaultError()

    def _let_go(self) -> None:
        child, self._child = self._child, None
        if child:
            # Leaving the block closes its pipes, and waits for it to end.
            with suppress(OSError), child:
                pass


def _interrupt(child: subprocess.Popen[bytes]) -> None:
    assert child.stdin
    with suppress(OSError):
        child.stdin.close()
    sweep = threading.Timer(_GRACE_SECONDS, _end_stragglers, [child])
    sweep.daemon = True
    sweep.start()


def _end_stragglers(child: subprocess.Popen[bytes]) -> None:
    """One that is stopped while it is starting processes of its own can hang, or leave some behind."""
    with suppress(OSError):
        if sys.platform == "win32":
            child.terminate()
        else:
            os.killpg(child.pid, signal.SIGTERM)
