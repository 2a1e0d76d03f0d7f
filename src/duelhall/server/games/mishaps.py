"""When the engine fails at a table, or a player says that it has: the report, and the card to be played by hand."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from duelhall.cards.card import Card
from duelhall.engine.model.state import Piece
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.faults.blame import culprit
from duelhall.server.faults.reports import Account, Reports
from duelhall.server.games.answers import Given
from duelhall.server.games.match import Onlooker
from duelhall.server.games.record import Record
from duelhall.server.games.recounting import recount
from duelhall.server.games.save import Step
from duelhall.server.games.waiting import Grievance
from duelhall.server.messages import Fault


@dataclass(slots=True)
class _Mishap:
    fault: Fault
    piece: Piece | None
    known_to: Collection[Onlooker] = ()
    """After a complaint: who is told the name that the fault has."""


class Mishaps:
    def __init__(self, record: Record, home: Path) -> None:
        self._record, self._reports = record, Reports(home)
        self._latest: _Mishap | None = None
        self._count = 0

    def note(self, error: Exception, step: Step, since: Sequence[Given] = ()) -> None:
        """`since` is the answers after the step that led to it."""
        record, piece, report = self._record, culprit(error), None
        with suppress(DuelhallError):
            situation = record.situation(step, since)
            report = self._reports.file(record.game_id, error, piece.card if piece else None, situation)
        self._count += 1
        self._latest = _Mishap(Fault(self._count, None, "offered" if piece else "no card", report), piece)

    def _report(self, grievance: Grievance) -> str | None:
        """Of all that was played since its step. None if it cannot be saved."""
        record, seat = self._record, grievance.seat
        situation = record.situation(grievance.step, record.answers_since(grievance.step))
        with suppress(DuelhallError):
            account = Account(seat, recount(situation, seat))
            return self._reports.file_complaint(record.secret, grievance.card, situation, account)
        return None

    def uphold(self, grievance: Grievance, known_to: Collection[Onlooker]) -> None:
        """Before the game goes back."""
        self._count += 1
        self._latest = _Mishap(
            Fault(self._count, grievance.card.name, "assisted", self._report(grievance)), None, known_to
        )
        self._record.play_by_hand(grievance.card)
        self._record.keep_cards_by_hand()

    @property
    def offer(self) -> Card | None:
        latest = self._latest
        return latest.piece.card if latest and latest.piece and latest.fault.remedy == "offered" else None

    def take_as_assisted(self) -> None:
        assert self._latest
        self._latest.fault = replace(self._latest.fault, remedy="assisted")

    def forget_if_mended(self) -> None:
        if self.offer is None:
            self._latest = None

    def told_to(self, onlooker: Onlooker, met: Mapping[str, Card]) -> Fault | None:
        """In company, the card is named only to those who can see it now."""
        if (latest := self._latest) is None:
            return None
        if (piece := latest.piece) is None:
            return latest.fault if onlooker in latest.known_to else replace(latest.fault, card=None)
        play = self._record.play
        there = play.game.state.pieces[piece.id : piece.id + 1]
        sees = card_key(piece.card) in met and any(map(play.stories[onlooker].viewer.vantage.knows, there))
        return replace(latest.fault, card=piece.card.name) if sees or play.match.alone else latest.fault
