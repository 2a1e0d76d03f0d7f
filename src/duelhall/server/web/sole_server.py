"""One data folder has one server. Two would each hold half of a room's people."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from duelhall.cards.atomic import write_atomically
from duelhall.errors import DuelhallError

PATIENCE_SECONDS = 3.0
"""Long enough for a server that was just told to stop."""


@contextmanager
def sole_server(home: Path) -> Iterator[Callable[[str], None]]:
    """Gives a way to leave this server's address for later ones. The lock ends with the process, however that ends."""
    note = home / "server-address"

    def leave_address(address: str) -> None:
        # A shared server's address gives host rights.
        with suppress(OSError):
            write_atomically(note, address.encode(), private=True)

    def forget_address() -> None:
        with suppress(OSError):
            note.unlink()

    with ExitStack() as held:
        try:
            home.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(home / "server.lock", PATIENCE_SECONDS))
        except Timeout:
            raise DuelhallError(_running_already(home, note)) from None
        except OSError:
            # Nothing can be saved there either, which the first page will say.
            pass
        forget_address()
        held.callback(forget_address)
        yield leave_address


def _running_already(home: Path, note: Path) -> str:
    try:
        where = f"is already running at {note.read_text(encoding='ascii', errors='replace')}"
    except OSError:
        where = "is already starting in another terminal"
    return (
        f"Duelhall {where} for the data folder {home}, and a folder has one server. "
        "Use that one, or stop it with Ctrl+C and start again."
    )
