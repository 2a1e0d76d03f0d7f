"""Reading what is posted, up to a limit."""

from collections.abc import AsyncIterator

from fastapi import Request
from starlette.exceptions import HTTPException


async def body(request: Request, most: int, what: str) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > most:
            raise HTTPException(413, f"This is too large to be {what}: the limit is {most // 10**6} MB.")
        yield chunk


async def whole_body(request: Request, most: int, what: str) -> bytes:
    return b"".join([chunk async for chunk in body(request, most, what)])
