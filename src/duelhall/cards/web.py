"""Where cards and artwork are fetched from, and fetching one of them within limits of size and time."""

import asyncio
import os
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from socksio import SOCKSError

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
    """`misc` brings Konami's ids, and the name and number that a card had before its release."""
    url = os.environ.get("DUELHALL_YGOPRODECK_URL") or "https://db.ygoprodeck.com/api/v7/cardinfo.php"
    return url if "misc=" in url else f"{url}{'&' if '?' in url else '?'}misc=yes"


def ignis_urls() -> list[str]:
    """The files that hold EDOPro's own passcodes: of artworks, GOAT texts, texts before errata, and prereleases."""
    folder = os.environ.get("DUELHALL_IGNIS_URL") or "https://raw.githubusercontent.com/ProjectIgnis"
    databases = [f"BabelCDB/master/{name}.cdb" for name in ("cards", "goat-entries", "cards-unofficial")]
    # Each release of EDOPro has a repository of its own, and the later one has dropped the earlier prereleases.
    mappings = [f"Delta{release}/master/mappings.json" for release in ("PuppetOfStrings", "Bagooska")]
    return [f"{folder.rstrip('/')}/{path}" for path in (*databases, *mappings)]


def artwork_url(passcode: int) -> str:
    folder = os.environ.get("DUELHALL_ARTWORK_URL") or "https://images.ygoprodeck.com/images/cards_cropped"
    return f"{folder.rstrip('/')}/{passcode}.jpg"


def client(url: str, encoding: str, seconds_to_connect: float) -> httpx.AsyncClient:
    """For the site of `url`. `encoding` is the compression that the caller can unpack."""
    headers = {"User-Agent": "Duelhall (a fan project)", "Accept-Encoding": encoding}
    timeout = httpx.Timeout(None, connect=seconds_to_connect)
    try:
        return httpx.AsyncClient(
            transport=httpx.AsyncHTTPTransport(proxy=_proxy(url)), timeout=timeout, headers=headers
        )
    except (ValueError, httpx.InvalidURL) as error:
        raise DuelhallError(f"The address {url} cannot be used ({error}).") from error
    except OSError as error:
        raise DuelhallError(f"The certificates in SSL_CERT_FILE or SSL_CERT_DIR cannot be read ({error}).") from error


def _proxy(url: str) -> httpx.Proxy | None:
    """Left to itself, httpx fails on any proxy that is set and that it cannot use, even one that it does not need."""
    site, proxies = urlsplit(url), getproxies()
    kind = site.scheme if site.scheme in proxies else "all"
    if kind not in proxies or proxy_bypass(site.netloc):
        return None
    scheme, _, rest = proxies[kind].rpartition("://")
    # Desktops write socks:// for version 5, and httpx always has the proxy look names up, as socks5h asks.
    address = f"{'socks5' if scheme.lower() in ('socks', 'socks5h') else scheme or 'http'}://{rest}"
    try:
        if urlsplit(address).port != 0:
            return httpx.Proxy(address)
    except (ValueError, httpx.InvalidURL):
        pass
    # The address may hold a password, so it is not repeated.
    raise DuelhallError(f"{kind.upper()}_PROXY is not the address of an HTTP or SOCKS5 proxy.")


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
    except SOCKSError as error:
        raise DuelhallError(f"{source} could not be reached (the proxy did not answer as a SOCKS5 one).") from error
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
