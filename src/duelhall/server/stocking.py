"""Filling the card store in the background, one job at a time."""

import threading
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from duelhall.cards import download, importing
from duelhall.cards.catalog import Catalog
from duelhall.errors import DuelhallError
from duelhall.server import background
from duelhall.server.hall_messages import StoreStatus
from duelhall.server.saves import damage

Filling = Callable[[importing.Progress], importing.Report]
Stage = tuple[str, float | None]


class Stocking:
    def __init__(self, home: Path, catalog: Catalog, on_filled: Callable[[], None] = lambda: None) -> None:
        self._home, self._catalog, self._on_filled = home, catalog, on_filled
        self._starting = threading.Lock()
        self._job: background.Job[str] | None = None
        self._stage: Stage = ("", None)
        self._was_asked_for = True

    def status(self) -> StoreStatus:
        job = self._job
        if job and not job.done():
            status = StoreStatus(0, True, *self._stage, error=None)
        else:
            summary = job.result() if job and job.state == "done" else ""
            status = StoreStatus(0, False, summary, None, job.problem or None if job and self._was_asked_for else None)
        try:
            return replace(status, cards=self._catalog.stored)
        except DuelhallError as error:
            return status if status.busy else replace(status, error=str(error))

    def update(self) -> StoreStatus:
        self._start(partial(download.update, self._home))
        return self.status()

    def catch_up(self) -> None:
        """Fetches what the store is owed, so that one from an older release reads the same lists as a new one.

        Nobody asked, so nobody is troubled if it fails. It gives way to a job that is asked for, and
        the next start tries again.
        """
        with suppress(DuelhallError):  # A damaged store is reported by `status`.
            if owed := self._catalog.owed:
                self._start(partial(download.update, self._home, sources=owed), is_asked_for=False)

    def import_file(self, path: Path, label: str, scratch: TemporaryDirectory[str]) -> StoreStatus:
        """Clears away `scratch`, which holds the file, when it is done."""
        job = self._start(partial(importing.import_file, path, self._home, label=label))
        job.add_done_callback(lambda _: scratch.cleanup())
        return self.status()

    def _start(self, filling: Filling, is_asked_for: bool = True) -> background.Job[str]:
        if trouble := damage.cannot_save(self._home):
            raise DuelhallError(trouble)
        with self._starting:
            if self._job and not self._was_asked_for:
                self._job.stop()
                wait([self._job])
            if self._job and not self._job.done():
                raise DuelhallError("The card store is being filled already. Wait for that to finish.")
            self._stage = ("Starting", None)
            self._job, self._was_asked_for = background.start(partial(_fill, filling), self._hear), is_asked_for
            self._job.add_done_callback(lambda job: None if job.cancelled() or job.exception() else self._on_filled())
            return self._job

    def _hear(self, stage: Stage) -> None:
        self._stage = stage


def _fill(filling: Filling, report: Callable[[Stage], None]) -> str:
    try:
        done = filling(lambda stage, share: report((stage, share)))
    except OSError as error:
        raise DuelhallError(f"The card store could not be written: {error.strerror or error}.") from error
    return " ".join((done.summary, *done.notes))
