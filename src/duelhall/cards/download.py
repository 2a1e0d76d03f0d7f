"""Filling the card store from the network: one request to each of two sources."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from duelhall.cards import web
from duelhall.cards.importing import Progress, Report, quietly, save
from duelhall.cards.record import Batch
from duelhall.cards.sources.files import read_file
from duelhall.cards.sources.stream import MOST_BYTES
from duelhall.errors import DuelhallError
from duelhall.home import data_folder

_WITHOUT = {
    "YAML Yugi": "New cards have YGOPRODeck's wording instead, so fewer of them may be automatic.",
    "YGOPRODeck": "Some other artworks' passcodes may be unknown until the next update.",
}


def update(
    folder: Path | None = None, progress: Progress | None = None, *, patience: float = 30, deadline: float = 1800
) -> Report:
    """Either source is enough; the report's notes name one that failed. If both fail, the store is untouched.

    A source has failed after `patience` seconds of silence, or `deadline` seconds in all.
    """
    tell = progress or quietly
    batches: list[Batch] = []
    failures: dict[str, str] = {}
    timeout = httpx.Timeout(patience, connect=min(patience, 10))
    with web.client(timeout) as client, TemporaryDirectory(prefix="duelhall-") as scratch:
        for source, url in (("YAML Yugi", web.yaml_yugi_url()), ("YGOPRODeck", web.ygoprodeck_url())):
            reply = Path(scratch, "reply")
            try:
                _download(client, source, url, reply, tell, deadline)
                batches.append(_read(source, reply, tell))
            except DuelhallError as error:
                failures[source] = str(error)
    if not batches:
        raise DuelhallError(f"No cards were downloaded, and the store is as it was. {' '.join(failures.values())}")
    notes = [f"{cause} {_WITHOUT[source]}" for source, cause in failures.items()]
    return save(batches, folder or data_folder(), tell, notes)


def _download(client: httpx.Client, source: str, url: str, to: Path, tell: Progress, deadline: float) -> None:
    stage = f"Downloading from {source}"
    tell(stage, None)
    started = time.monotonic()
    try:
        with client.stream("GET", url) as response, to.open("wb") as file:
            if not response.is_success:
                raise DuelhallError(_refusal(source, response))
            length = response.headers.get("Content-Length", "")
            size = int(length) if length.isdecimal() else 0
            for chunk in response.iter_bytes():
                file.write(chunk)
                if file.tell() > MOST_BYTES:
                    raise DuelhallError(f"{source} sent more than {MOST_BYTES // 10**6} MB, which is the limit.")
                if time.monotonic() - started > deadline:
                    raise DuelhallError(f"{source} was too slow: it had not finished after {deadline:g} seconds.")
                tell(stage, min(response.num_bytes_downloaded / size, 1) if size else None)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise DuelhallError(f"{source} could not be reached ({error}).") from error
    except httpx.TimeoutException as error:
        raise DuelhallError(f"{source} stopped answering.") from error
    except (httpx.ReadError, httpx.RemoteProtocolError) as error:
        raise DuelhallError(f"{source}'s reply was cut off.") from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DuelhallError(f"The download from {source} failed ({error}).") from error


def _refusal(source: str, response: httpx.Response) -> str:
    refused = f"{source} refused the request (HTTP {response.status_code} {response.reason_phrase})."
    return f"{refused} Try again in an hour." if response.status_code in (403, 429) else refused


def _read(source: str, reply: Path, tell: Progress) -> Batch:
    label = f"{source}'s reply"
    batch = read_file(reply, label, lambda done: tell(f"Reading the cards from {source}", done))
    if batch.missing:
        raise DuelhallError(f"{label} was only one page of its cards, with {batch.missing:,} missing.")
    return batch
