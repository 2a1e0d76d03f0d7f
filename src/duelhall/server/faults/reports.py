"""The folder of fault reports. Each is a `FaultReport` as JSON."""

import hashlib
import json
import platform
import re
import traceback
from dataclasses import dataclass
from importlib.metadata import version as release
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.atomic import write_atomically
from duelhall.cards.card import Card
from duelhall.engine.play.position import Json
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError

VERSION = 2
MOST_BYTES = 4_000_000


class NoReportError(DuelhallError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a fault report, or is damaged.")


@dataclass(frozen=True, slots=True)
class Account:
    """Of a play that a person thought wrong, though the engine met no fault."""

    seat: int
    lines: list[str]
    """What happened in it, for that seat."""


@dataclass(frozen=True, slots=True)
class FaultReport:
    version: int
    made_by: str
    traceback: list[str]
    card: Card | None
    """The one that the engine was busy with, or that was complained of."""
    situation: Json
    """The moment of the game, in whatever form its `kind` of game has."""
    complaint: Account | None = None


_REPORT = TypeAdapter(FaultReport)


class Reports:
    """A report holds the seed and every hidden card, so it is for the host alone."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "faults"

    def file(self, game_id: str, error: BaseException, card: Card | None, situation: object) -> str:
        """Returns its id. The same fault in the same game replaces its earlier report."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{_within_the_package(it.filename)}:{it.lineno} in {it.name}" for it in frames]
        return self._write((game_id, places[-1:]), _report([*places, repr(error)], card, situation))

    def file_complaint(self, secret: bytes, card: Card, situation: object, account: Account) -> str:
        """Its id is told to guests, and the game's secret keeps that from naming the card."""
        return self._write((secret, card_key(card)), _report([], card, situation, account))

    def _write(self, subject: object, report: FaultReport) -> str:
        report_id = hashlib.sha256(repr(subject).encode()).hexdigest()[:16]
        try:
            write_atomically(self._path(report_id), _REPORT.dump_json(report))
        except OSError as cause:
            raise DuelhallError(f"A report could not be saved in {self._folder}: {cause.strerror}.") from cause
        return report_id

    def find(self, report_id: str) -> Path:
        if not re.fullmatch(r"[0-9a-f]{16}", report_id) or not self._path(report_id).is_file():
            raise DuelhallError("There is no such report. It may have been deleted.")
        return self._path(report_id)

    def _path(self, report_id: str) -> Path:
        return self._folder / f"duelhall-fault-{report_id}.json"


def _report(trace: list[str], card: Card | None, situation: object, complaint: Account | None = None) -> FaultReport:
    made_by = f"Duelhall {release('duelhall')}, Python {platform.python_version()}, {platform.system()}"
    plain = TypeAdapter(type(situation)).dump_python(situation, mode="json")
    return FaultReport(VERSION, made_by, trace, card, plain, complaint)


def read(path: Path) -> FaultReport:
    if path.stat().st_size > MOST_BYTES:
        raise DuelhallError(f"{path} is too large to be a fault report: the limit is {MOST_BYTES // 10**6} MB.")
    stored = path.read_bytes()
    try:
        if (plain := json.loads(stored))["version"] > VERSION:
            raise DuelhallError(f"{path} was written by a newer Duelhall. Upgrade to open it.")
        return _REPORT.validate_python(plain)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise NoReportError(path) from error


def _within_the_package(file_name: str) -> str:
    """The rest of a path would give away the user's name."""
    parts = Path(file_name).parts
    return "/".join(parts[len(parts) - parts[::-1].index("duelhall") :] if "duelhall" in parts else parts[-1:])
