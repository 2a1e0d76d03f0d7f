"""Filling the card store from the network: cards from two sources, and EDOPro's passcodes from a third."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class _Source:
    name: str
    urls: Callable[[], list[str]]
    without: str
    """What the user loses when it fails."""
    has_cards: bool = True
    """If not, only its passcodes and set codes are kept: the rest would fill the store with anime cards."""


_SOURCES = (
    _Source(
        "YAML Yugi",
        lambda: [web.yaml_yugi_url()],
        "New cards have YGOPRODeck's wording instead, so fewer of them may be automatic.",
    ),
    _Source(
        "YGOPRODeck",
        lambda: [web.ygoprodeck_url()],
        "Some other artworks' passcodes may be unknown until the next update.",
    ),
    _Source(
        "Project Ignis",
        web.ignis_urls,
        "Some of EDOPro's own passcodes may be unknown until the next update.",
        has_cards=False,
    ),
)


def update(
    folder: Path | None = None,
    progress: Progress | None = None,
    limits: web.Limits = LIMITS,
    sources: Collection[str] = (),
) -> Report:
    """From every source, or those that are named. The report's notes name any that failed.

    Either source of cards is enough. If both fail, the store is untouched.
    """
    tell = progress or quietly
    asked = [source for source in _SOURCES if source.name in sources or not sources]
    batches: list[Batch] = []
    failures: dict[_Source, str] = {}
    reached: set[str] = set()
    for source in asked:
        if not source.has_cards and not batches and not sources:
            break
        for url in source.urls():
            try:
                batches.append(_batch(source, url, tell, limits))
                reached.add(source.name)
            except DuelhallError as error:
                failures.setdefault(source, str(error))
                # One missing file spoils no other, but a site that is down is not waited for again.
                if not isinstance(error, web.RefusedError) or error.status != 404:
                    reached.discard(source.name)
                    break
    if not batches:
        causes = " ".join(dict.fromkeys(failures.values()))
        raise DuelhallError(f"No cards were downloaded, and the store is as it was. {causes}")
    notes = [f"{cause} {source.without}" for source, cause in failures.items()]
    return save(batches, folder or data_folder(), tell, notes, {it.name: it.name not in reached for it in asked})


def _batch(source: _Source, url: str, tell: Progress, limits: web.Limits) -> Batch:
    label = f"{source.name}'s reply"
    with TemporaryDirectory(prefix="duelhall-") as scratch, start_blocking_portal() as portal:
        reply = Path(scratch, "reply")
        portal.call(_download, source, url, reply, tell, limits)
        batch = read_file(reply, label, lambda done: tell(f"Reading the cards from {source.name}", done))
    if not source.has_cards:
        return Batch(aliases=batch.aliases, archetypes=batch.archetypes)
    if batch.missing:
        raise DuelhallError(f"{label} was only one page of its cards, with {batch.missing:,} missing.")
    if not batch.records:
        raise DuelhallError(f"{label} holds no cards.")
    return batch


async def _download(source: _Source, url: str, to: Path, tell: Progress, limits: web.Limits) -> None:
    stage = f"Downloading from {source.name}"
    tell(stage, None)

    def keep(piece: bytes, done: float | None) -> None:
        file.write(piece)
        tell(stage, done)

    # JSON stays gzipped: `read_file` unpacks it, under its own limit. SQLite has to read a database in place.
    async with web.client(url, "gzip" if source.has_cards else "identity", seconds_to_connect=10) as client:
        with to.open("wb") as file:
            await web.fetch(client, source.name, url, limits, keep)
