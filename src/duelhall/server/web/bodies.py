"""Reading what is posted, up to a limit."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from fastapi import Request
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Message, Receive, Scope

MOST_JSON = 2_000_000
"""For every route that does not read its body with `body` or `whole_body`."""

TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""The `openapi_extra` of every route that does."""

_LIMIT = "duelhall.limit"


@dataclass
class _Limit:
    most: int = MOST_JSON
    what: str = "a request"


def limited(scope: Scope, receive: Receive) -> Receive:
    """Refuses a body by the length that it announces, before any of it is read, or else by the length that it has."""
    length = Headers(scope=scope).get("content-length", "")
    announced, size = int(length[:20]) if length.isdecimal() else 0, 0
    limit = scope[_LIMIT] = _Limit()

    def check(size: int) -> None:
        if size > limit.most:
            raise HTTPException(413, f"This is too large to be {limit.what}: the limit is {limit.most / 10**6:g} MB.")

    async def receive_within_limit() -> Message:
        nonlocal size
        check(announced)
        message = await receive()
        check(size := size + len(message.get("body", b"")))
        return message

    return receive_within_limit


def body(request: Request, most: int, what: str) -> AsyncIterator[bytes]:
    """`what` ends the sentence "This is too large to be ..."."""
    limit: _Limit = request.scope[_LIMIT]
    limit.most, limit.what = most, what
    return request.stream()


async def whole_body(request: Request, most: int, what: str) -> bytes:
    return b"".join([chunk async for chunk in body(request, most, what)])
