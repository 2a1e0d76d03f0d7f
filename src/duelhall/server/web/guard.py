"""Keeps other web pages from driving a server on the user's own machine."""

from collections.abc import Collection
from dataclasses import asdict

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from duelhall.server.messages import Refusal

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    """Checks Host, against DNS rebinding, and Origin, against requests made from another site."""

    def __init__(self, app: ASGIApp, hosts: Collection[str] = LOOPBACK_NAMES) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Built files have their contents' hash in their names, but for the emblems.
                lasts = scope["path"].startswith("/assets/") and message["status"] == 200
                headers.setdefault("Cache-Control", "max-age=86400" if lasts else "no-cache")
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (objection := self._objection(Headers(scope=scope))):
            app = JSONResponse(asdict(Refusal(objection)), 403) if scope["type"] == "http" else WebSocketClose(1008)
        await app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if (name if port.isdecimal() else host) not in self._hosts:
            return "Duelhall does not answer under that host name. Use the address that it printed."
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return "Duelhall takes requests from its own page only."
        return None
