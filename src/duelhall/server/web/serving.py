"""Listening on a port."""

import errno
import gc
import socket
from pathlib import Path

import uvicorn

from duelhall.errors import DuelhallError
from duelhall.server.web.access import Access
from duelhall.server.web.app import create_app

HOST = "127.0.0.1"
EVERY_ADAPTER = "0.0.0.0"
DEFAULT_PORT = 8000
LONGEST_MESSAGE = 64 * 1024


def listen(port: int | None, on_network: bool = False) -> socket.socket:
    """With no port asked for, the usual one, or else any that is free."""
    try:
        return socket.create_server((EVERY_ADAPTER if on_network else HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, on_network)
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use, perhaps by another Duelhall. Choose another, or leave out --port."
            raise DuelhallError(message) from error
        raise DuelhallError(f"Port {port} cannot be used: {error.strerror}.") from error


def serve(listener: socket.socket, home: Path, access: Access) -> None:
    """Until the user stops it."""
    # asyncio sets this only on sockets that name their protocol. Without it, a reply can wait 40 ms for nothing.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        create_app(home, access),
        log_level="warning",
        ws_max_size=LONGEST_MESSAGE,
        # A sleeping phone is missed within half a minute.
        ws_ping_interval=10,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    # The grammar and the routes live as long as the server, and a move should not wait while they are scanned.
    gc.freeze()
    uvicorn.Server(config).run([listener])
