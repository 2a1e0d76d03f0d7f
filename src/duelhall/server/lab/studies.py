"""A study as the server keeps it: its findings so far, and a short row for each game."""

import io
import json
from dataclasses import asdict, replace
from functools import partial

from duelhall.errors import DuelhallError
from duelhall.lab.solitaire import Match, Result
from duelhall.lab.spreadsheet import ENCODING, Spreadsheet
from duelhall.lab.study import Findings, Round, Study
from duelhall.server import background
from duelhall.server.facts import card_info
from duelhall.server.lab import messages
from duelhall.server.lab.tasks import Instalment, run_study

GAMES_A_PAGE = 60


class KeptStudy:
    def __init__(self, study_id: str, order: messages.StudyOrder, study: Study) -> None:
        self.id, self._order, self._study = study_id, order, study
        self._rounds: list[Round] = []
        self._findings: list[Findings] = []
        self.job = background.start(partial(run_study, study), self._hear)

    def _hear(self, news: Instalment) -> None:
        self._rounds += news.rounds
        self._findings = news.findings

    def status(self) -> messages.StudyStatus:
        # The state is read first, so that "done" never comes with older findings.
        state, findings = self.job.state, self._findings
        played = findings[0].games if findings else 0
        return messages.StudyStatus(self.id, self._order, state, self.job.problem, played, findings)

    def brief(self) -> messages.StudyBrief:
        return messages.StudyBrief(self.id, self._study.labels, self.job.state, len(self._rounds))

    def cards(self) -> messages.StudyCards:
        lists = [deck for match in self._study.matches for deck in (*match.decks, match.horde)]
        cards = {card.name: card for deck in lists for card in deck.main}
        return messages.StudyCards([card_info(replace(it, text="", pendulum_text="")) for it in cards.values()])

    def games(self, variant: int, shown: messages.GamesShown, start: int) -> messages.SimulatedGames:
        self._match(variant)
        found = [(number, it[variant]) for number, it in enumerate(self._rounds) if _is_shown(it[variant], it, shown)]
        page = found[max(start, 0) :][:GAMES_A_PAGE]
        games = [messages.SimulatedGame(number, it.end, it.turns, it.reason) for number, it in page]
        return messages.SimulatedGames(games, len(found))

    def game(self, variant: int, number: int) -> tuple[Match, str]:
        """Its match and its seed."""
        match = self._match(variant)
        if not 0 <= number < len(self._rounds):
            raise DuelhallError(f"This study has no game {number}.")
        return match, self._rounds[number][variant].seed

    def as_json(self) -> bytes:
        return json.dumps({"variants": [*map(asdict, self._findings)]}, indent=1).encode()

    def as_csv(self) -> bytes:
        sheet = Spreadsheet(file := io.StringIO(newline=""), self._study)
        for results in self._rounds:
            sheet.add(results)
        return file.getvalue().encode(ENCODING)

    def _match(self, variant: int) -> Match:
        if not 0 <= variant < len(self._study.matches):
            raise DuelhallError("This study has no such variant.")
        return self._study.matches[variant]


def _is_shown(result: Result, results: Round, shown: messages.GamesShown) -> bool:
    if shown == "differing":
        return any(other.end != result.end for other in results)
    return shown in ("all", result.end if result.end in ("win", "loss") else "other")
