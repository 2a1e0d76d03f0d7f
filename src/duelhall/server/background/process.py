"""The child process. It gives way to every other, as do those that it starts.

It reads pickled orders from standard input, and for each writes its reports and then its outcome to standard output.
It stops when its input closes, so it is cancelled, and follows a server that has died, with no signal sent.
"""

import _thread
import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

from duelhall.errors import DuelhallError


def main(niceness: int) -> None:
    # On Windows it was started with a low priority.
    if sys.platform != "win32":
        os.nice(niceness)
    # The pipes are this process's alone: its own workers must not hold them, or print into them.
    from_server, to_server = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    orders = SimpleQueue[bytes | None]()
    with suppress(KeyboardInterrupt, BrokenPipeError), os.fdopen(to_server, "wb") as server:

        def say(kind: str, what: object) -> None:
            server.write(pickle.dumps((kind, what)))
            server.flush()

        threading.Thread(target=_listen, args=[from_server, orders], daemon=True).start()
        while order := orders.get():
            try:
                work, reports = pickle.loads(order)
                say("result", work(partial(say, "report")) if reports else work())
            except DuelhallError as error:
                say("refusal", str(error))
            except BrokenPipeError:
                raise
            except Exception:
                traceback.print_exc()
                say("fault", None)


def _listen(from_server: int, orders: "SimpleQueue[bytes | None]") -> None:
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(from_server, "rb") as pipe:
        while True:
            orders.put(pickle.load(pipe))
    # The one ends a job that is under way, and the other a wait for the next.
    _thread.interrupt_main()
    orders.put(None)
