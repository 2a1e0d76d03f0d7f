"""The process that does one piece of the lab's work. It gives way to every other, as do those that it starts.

It reads a pickled task from standard input, and writes each of the task's reports to standard output. The last is
a string: what went wrong, or nothing. It stops when its input closes, so it is cancelled, and follows a server
that has died, with no signal sent.
"""

import _thread
import os
import pickle
import sys
import threading
from contextlib import suppress

from duelhall.errors import DuelhallError

_NICENESS = 10
"""A tenth of a normal share. At the very lowest, any busy program would all but stop a study."""


def main() -> None:
    # On Windows it was started with a low priority.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # The pipes are this process's alone: its own workers must not hold them, or print into them.
    orders, reports = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(KeyboardInterrupt, BrokenPipeError, EOFError), os.fdopen(reports, "wb") as server:
        task = pickle.load(os.fdopen(orders, "rb", closefd=False))
        threading.Thread(target=_stop_when_closed, args=[orders], daemon=True).start()

        def report(news: object) -> None:
            server.write(pickle.dumps(news))
            server.flush()

        try:
            task(report)
        except DuelhallError as error:
            report(str(error))
        else:
            report("")


def _stop_when_closed(orders: int) -> None:
    os.read(orders, 1)
    _thread.interrupt_main()


if __name__ == "__main__":
    main()
