"""Collecting one file's cards, up to what may be held in memory."""

from duelhall.cards.record import Batch, Record
from duelhall.errors import DuelhallError

MOST_RECORDS = 100_000
MOST_TEXT = 50_000_000
"""Characters. All the cards that were ever printed have under 8 million."""


class Gathering:
    def __init__(self, label: str) -> None:
        self.batch, self._label, self._text = Batch(), label, 0

    def expect(self, records: int) -> None:
        if records > MOST_RECORDS:
            raise DuelhallError(f"{self._label} holds more than {MOST_RECORDS:,} records, which is the limit.")

    def add(self, record: Record) -> None:
        """Raises ValueError if it cannot be a card."""
        if not record.card.passcode:
            raise ValueError("its passcode is 0, which deck files use for an empty place")
        self._text += len(record.card.text) + len(record.card.pendulum_text) + sum(map(len, record.other_names))
        if self._text > MOST_TEXT:
            raise DuelhallError(f"{self._label} holds more than {MOST_TEXT:,} characters of text, which is the limit.")
        self.batch.records.append(record)
        if record.prerelease:
            self.batch.aliases[record.prerelease] = record.card.passcode
