"""Filling the card store in the background, one job at a time."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from duelhall.cards import download, importing
from duelhall.cards.catalog import Catalog
from duelhall.errors import DuelhallError
from duelhall.server.messages import StoreStatus

_log = logging.getLogger(__name__)

Job = Callable[[importing.Progress], importing.Report | None]


class Stocking:
    def __init__(self, home: Path, catalog: Catalog) -> None:
        self._home, self._catalog = home, catalog
        self._turn = threading.Lock()
        self._status = StoreStatus(0, busy=False, stage="", progress=None, error=None)

    def status(self) -> StoreStatus:
        status = self._status
        try:
            return replace(status, cards=self._catalog.stored)
        except DuelhallError as error:
            return status if status.busy else replace(status, error=str(error))

    def update(self) -> StoreStatus:
        return self._start(lambda progress: download.update(self._home, progress))

    def catch_up(self) -> None:
        """Fetches what the store is owed, so that one from an older release reads the same lists as a new one."""

        def job(progress: importing.Progress) -> importing.Report | None:
            try:
                return download.update(self._home, progress, sources=owed)
            except DuelhallError as error:  # Nobody asked, so nobody is troubled. The next start tries again.
                _log.info("The card store could not catch up: %s", error)
                return None

        with suppress(DuelhallError):  # A damaged store is reported by `status`.
            if owed := self._catalog.owed:
                self._start(job)

    def import_file(self, path: Path, label: str, scratch: TemporaryDirectory[str]) -> StoreStatus:
        """Clears away `scratch`, which holds the file, when it is done."""

        def job(progress: importing.Progress) -> importing.Report:
            with scratch:
                return importing.import_file(path, self._home, progress, label)

        return self._start(job)

    def _start(self, job: Job) -> StoreStatus:
        if not self._turn.acquire(blocking=False):
            raise DuelhallError("The card store is being filled already. Wait for that to finish.")
        self._tell("Starting", None)
        status = self.status()
        threading.Thread(target=self._work, args=(job,), name="card store", daemon=True).start()
        return status

    def _tell(self, stage: str, done: float | None) -> None:
        self._status = StoreStatus(0, busy=True, stage=stage, progress=done, error=None)

    def _work(self, job: Job) -> None:
        stage, error = "", None
        try:
            report = job(self._tell)
            stage = " ".join((report.summary, *report.notes)) if report else ""
        except DuelhallError as failure:
            error = str(failure)
        except OSError as failure:
            error = f"The card store could not be written: {failure.strerror or failure}."
        except Exception:
            _log.exception("Filling the card store failed")
            error = "Duelhall could not fill the card store, through a fault of its own. The store is as it was."
        self._status = StoreStatus(0, busy=False, stage=stage, progress=None, error=error)
        self._turn.release()
