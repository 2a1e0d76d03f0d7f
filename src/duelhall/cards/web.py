"""Where cards and artwork are fetched from, and fetching one of them within limits of size and time."""

import asyncio
import os
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass

import httpx

from duelhall.errors import DuelhallError

_MOST_REDIRECTS = 5
_HEADWAY = 16_000
"""Bytes. A reply that brings fewer in a whole spell of patience is a drip, which is no better than silence."""


class RefusedError(DuelhallError):
    def __init__(self, source: str, status: int) -> None:
        self.status, self.is_blocked = status, status in (403, 429)
        advice = " Try again in an hour." if self.is_blocked else " Try again later." if status >= 500 else ""
        reason = f"HTTP {status} {httpx.codes.get_reason_phrase(status)}".strip()
        super().__init__(f"{source} refused the request ({reason}).{advice}")


@dataclass(frozen=True, slots=True)
class Limits:
    most_bytes: int
    patience: float
    """Seconds without headway."""
    deadline: float
    """Seconds in all."""


def yaml_yugi_url() -> str:
    return os.environ.get("DUELHALL_YAML_YUGI_URL") or "https://dawnbrandbots.github.io/yaml-yugi/cards.json"


def ygoprodeck_url() -> str:
    return os.environ.get("DUELHALL_YGOPRODECK_URL") or "https://db.ygoprodeck.com/api/v7/cardinfo.php"


def artwork_url(passcode: int) -> str:
    folder = os.environ.get("DUELHALL_ARTWORK_URL") or "https://images.ygoprodeck.com/images/cards_cropped"
    return f"{folder.rstrip('/')}/{passcode}.jpg"


def client(encoding: str, seconds_to_connect: float) -> httpx.AsyncClient:
    """`encoding` is the compression that the caller can unpack."""
    headers = {"User-Agent": "Duelhall (a fan project)", "Accept-Encoding": encoding}
    return httpx.AsyncClient(timeout=httpx.Timeout(None, connect=seconds_to_connect), headers=headers)


async def fetch(
    client: httpx.AsyncClient, source: str, url: str, limits: Limits, keep: Callable[[bytes, float | None], object]
) -> None:
    """Gives `keep` each piece, still packed, and the fraction that has come if that is known."""
    clock = asyncio.get_running_loop().time
    deadline, size = clock() + limits.deadline, 0
    try:
        # One clock over the headers too, which can drip as well as a body can.
        async with (
            asyncio.timeout(min(limits.patience, limits.deadline)) as patience,
            aclosing(await _reply(client, source, url)) as reply,
        ):
            length = reply.headers.get("Content-Length", "")
            expected = int(length) if length.isdecimal() else 0
            async for piece in reply.aiter_raw():
                before, size = size, size + len(piece)
                if max(size, expected) > limits.most_bytes:
                    raise DuelhallError(f"{source} sent more than {limits.most_bytes // 10**6} MB, which is the limit.")
                if size // _HEADWAY > before // _HEADWAY:
                    patience.reschedule(min(clock() + limits.patience, deadline))
                keep(piece, size / expected if expected else None)
    except TimeoutError as error:
        slow = f"{source} was too slow: it had sent {size:,} bytes when Duelhall gave up."
        raise DuelhallError(slow if size else f"{source} did not answer in time.") from error
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise DuelhallError(f"{source} could not be reached ({str(error) or 'no answer'}).") from error
    except (httpx.ReadError, httpx.RemoteProtocolError) as error:
        raise DuelhallError(f"{source}'s reply was cut off.") from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DuelhallError(f"The download from {source} failed ({error}).") from error


async def _reply(client: httpx.AsyncClient, source: str, url: str) -> httpx.Response:
    """Redirects are followed here, since httpx would read the body of each, however long."""
    request = client.build_request("GET", url)
    for _ in range(_MOST_REDIRECTS + 1):
        reply = await client.send(request, stream=True)
        if reply.is_success:
            return reply
        await reply.aclose()
        if reply.next_request is None:
            raise RefusedError(source, reply.status_code)
        request = reply.next_request
    raise DuelhallError(f"{source} redirected the request more than {_MOST_REDIRECTS} times.")
