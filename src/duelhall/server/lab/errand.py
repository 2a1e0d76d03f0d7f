"""The server's end of a worker process."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from duelhall.server.lab import worker
from duelhall.server.lab.messages import WorkState

News = TypeVar("News")
Report = Callable[[News], None]

_GRACE_SECONDS = 5
_DIED = "The lab stopped before it was done. It may have run out of memory; Duelhall’s terminal may say more."


class Errand(Generic[News]):
    """`task` runs in the worker. Whatever it reports is given to `hear`, in a thread of the server."""

    def __init__(self, task: Callable[[Report[News]], None], hear: Report[News]) -> None:
        self.state: WorkState = "running"
        self.problem = ""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            process_group=0,
        )
        assert self._process.stdin
        with suppress(OSError):
            pickle.dump(task, self._process.stdin)
            self._process.stdin.flush()
        self._listener = threading.Thread(target=self._listen, args=[hear], name="lab", daemon=True)
        self._listener.start()

    def cancel(self) -> None:
        if self.state == "running":
            self.state = "cancelled"
            self._hang_up()
            sweep = threading.Timer(_GRACE_SECONDS, self._end_stragglers)
            sweep.daemon = True
            sweep.start()

    def wait(self) -> None:
        self._listener.join()

    def _listen(self, hear: Report[News]) -> None:
        assert self._process.stdout
        problem = _DIED
        with self._process.stdout as reports, suppress(EOFError, pickle.UnpicklingError):
            while not isinstance(news := pickle.load(reports), str):
                if self.state == "running":
                    hear(news)
            problem = news
        if self.state == "running":
            self.problem = problem
            self.state = "failed" if problem else "done"
        self._process.wait()
        self._hang_up()

    def _end_stragglers(self) -> None:
        """A worker that is stopped while it is starting its own can hang, or leave some behind."""
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.terminate()
            else:
                os.killpg(self._process.pid, signal.SIGTERM)

    def _hang_up(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
