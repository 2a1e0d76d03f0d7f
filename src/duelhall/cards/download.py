"""Filling the card store from the network: one request to each of two sources."""

from pathlib import Path
from tempfile import TemporaryDirectory

from anyio.from_thread import start_blocking_portal

from duelhall.cards import web
from duelhall.cards.importing import Progress, Report, quietly, save
from duelhall.cards.record import Batch
from duelhall.cards.sources.files import read_file
from duelhall.cards.sources.stream import MOST_BYTES
from duelhall.errors import DuelhallError
from duelhall.home import data_folder

LIMITS = web.Limits(MOST_BYTES, patience=30, deadline=1800)

_WITHOUT = {
    "YAML Yugi": "New cards have YGOPRODeck's wording instead, so fewer of them may be automatic.",
    "YGOPRODeck": "Some other artworks' passcodes may be unknown until the next update.",
}


def update(folder: Path | None = None, progress: Progress | None = None, limits: web.Limits = LIMITS) -> Report:
    """Either source is enough; the report's notes name one that failed. If both fail, the store is untouched."""
    tell = progress or quietly
    batches: list[Batch] = []
    failures: dict[str, str] = {}
    with TemporaryDirectory(prefix="duelhall-") as scratch, start_blocking_portal() as portal:
        for source, url in (("YAML Yugi", web.yaml_yugi_url()), ("YGOPRODeck", web.ygoprodeck_url())):
            reply = Path(scratch, "reply")
            try:
                portal.call(_download, source, url, reply, tell, limits)
                batches.append(_read(source, reply, tell))
            except DuelhallError as error:
                failures[source] = str(error)
    if not batches:
        raise DuelhallError(f"No cards were downloaded, and the store is as it was. {' '.join(failures.values())}")
    notes = [f"{cause} {_WITHOUT[source]}" for source, cause in failures.items()]
    return save(batches, folder or data_folder(), tell, notes)


async def _download(source: str, url: str, to: Path, tell: Progress, limits: web.Limits) -> None:
    stage = f"Downloading from {source}"
    tell(stage, None)

    def keep(piece: bytes, done: float | None) -> None:
        file.write(piece)
        tell(stage, done)

    # It stays gzipped: `read_file` unpacks it, under its own limit.
    async with web.client("gzip", seconds_to_connect=10) as client:
        with to.open("wb") as file:
            await web.fetch(client, source, url, limits, keep)


def _read(source: str, reply: Path, tell: Progress) -> Batch:
    label = f"{source}'s reply"
    batch = read_file(reply, label, lambda done: tell(f"Reading the cards from {source}", done))
    if batch.missing:
        raise DuelhallError(f"{label} was only one page of its cards, with {batch.missing:,} missing.")
    if not batch.records:
        raise DuelhallError(f"{label} holds no cards.")
    return batch
