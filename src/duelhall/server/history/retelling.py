"""From a finished game's save to its replay: the answers are played again, and told to one onlooker."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.model.state import Seat
from duelhall.engine.play.position import PositionError
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.difficulty import DIFFICULTIES
from duelhall.formats.solitaire.ladder import LADDER
from duelhall.server.facts import card_info
from duelhall.server.games.match import Onlooker
from duelhall.server.games.record import Record
from duelhall.server.games.save import Remark, Save, Step
from duelhall.server.games.solitaire import PLAYER, SolitaireMatch
from duelhall.server.history.messages import FinishedGame, GameKind, Replay
from duelhall.server.history.reel import Reel, note
from duelhall.server.messages import Beat, LogLine, Result, Scene, Span

_log = logging.getLogger(__name__)


def retell(save: Save) -> Replay:
    """As the player saw it. Of a room's game, as the host did, or the spectators if the host had no seat."""
    record, status = Record(save, *save.head()), save.status()
    match, host = record.match, status.host
    record.reread()
    viewer = PLAYER if match.alone else host.seat if host else None
    teller = _Teller(record, viewer, [it for it in status.remarks if it.onlooker == viewer])
    for step in _steps(save):
        teller.go_to(step)
    result = teller.finish()

    cards = {key: replace(card_info(record.cards[key]), key=key) for key in sorted(teller.met & record.cards.keys())}
    kind: GameKind = "scry"
    deck, horde, difficulty = host.deck if host else "", "", ""
    if isinstance(match, SolitaireMatch):
        kind, deck, horde = "solitaire" if match.alone else "team", match.deck_name or deck, match.horde_name
        played = (match.choices.horde, match.rules.settings)
        steps = {(it.horde, it.settings): f"Step {number}" for number, it in enumerate(LADDER, 1)}
        difficulty = (steps | {(it.horde, it.settings): it.name for it in DIFFICULTIES}).get(played, "")
    last = teller.reel.scenes.last
    assert last
    names = [seat.name for seat in last.view.seats[: match.players]]
    place = last.scry.ranks[viewer] if last.scry and viewer is not None else None
    cover = teller.reel.champion(cards, result.winners[0] if viewer is None and result.winners else viewer or 0)
    game = FinishedGame(kind, status.played_at, names, viewer, deck, horde, difficulty, result, place, cover)
    return Replay(game, list(cards.values()), teller.opening, teller.reel.frames)


def _steps(save: Save) -> Iterator[Step]:
    last = save.step()
    for number in range(last.number + 1 if last else 0):
        if (step := save.step(number)) and step.number == number:
            yield step


class _Teller:
    """Where the cards no longer play as they did, it falls back on the saved positions and the saved log."""

    def __init__(self, record: Record, viewer: Onlooker, remarks: list[Remark]) -> None:
        self.opening: list[LogLine] = []
        self.reel = Reel()
        self.met: set[str] = set()
        self._record, self._viewer, self._remarks = record, viewer, remarks
        self._which = record.match.onlookers.index(viewer)
        self._lines = self._beaten = 0
        self._on_track = False

    def go_to(self, step: Step) -> None:
        progress = step.progress[self._which]
        try:
            beats = self._play_on(step) if self._on_track else None
            if beats is None:
                beats = self._jump(step, self._record.logs[self._viewer][self._lines : progress.lines])
        except PositionError:
            # Its lines are told with the next position that opens.
            self._on_track = False
            return
        lines, log = self._lines, self._record.logs[self._viewer]
        for beat in beats:
            # Only the log knows whether a bot sat there, and gave its reason.
            if beat.kind == "alliance" and beat.line and lines < len(log):
                beat.line, beat.speech = log[lines], log[lines].spans
            if beat.line:
                self._remark(lines)
                lines += 1
            self.reel.add(beat)
        self.met |= self._record.play.stories[self._viewer].viewer.vantage.met.keys()
        self._lines, self._beaten = progress.lines, progress.beaten

    def finish(self) -> Result:
        record = self._record
        if not self.reel.frames or not (result := record.match.result(record.play.game, self._viewer, self._beaten)):
            raise DuelhallError("Its last position is damaged.")
        self._remark(inf)
        self.reel.add(note(self._scene(), [Span(result.reason)]))
        self.met |= record.play.stories[self._viewer].viewer.vantage.met.keys()
        return result

    def _remark(self, lines: float) -> None:
        """Tells those that were made by the time the log had so many lines."""
        while self._remarks and self._remarks[0].after <= lines and (scene := self.reel.scenes.last):
            line = self._remarks.pop(0).line
            self.reel.add(note(scene, line.spans, line))

    def _play_on(self, step: Step) -> list[Beat] | None:
        """None if the step's answers no longer lead to it."""
        play, saved = self._record.play, self._record.save.position(step.position).state["seats"]
        play.rename([seat["name"] for seat in saved])
        try:
            for given in step.path:
                play.give(given)
            beats = play.stories[self._viewer].take(play.game)
        except IllegalAnswerError:
            return None
        except Exception:
            _log.exception("Step %d of %s cannot be played again", step.number, self._record.save.path)
            return None
        assert play.game.quiet
        now = [
            (seat.lp, {place: [it.id for it in pile] for place, pile in seat.piles.items() if pile})
            for seat in play.game.quiet.seats
        ]
        then = [(seat.get("lp", Seat("").lp), seat["piles"]) for seat in saved]
        if now != then or play.asked != step.asked:
            return None
        # As at a live table, what changes with no beat is seen when the game comes to rest.
        rest = self._scene()
        return beats if beats and beats[-1].scene == rest else [*beats, note(rest, [])]

    def _jump(self, step: Step, lines: list[LogLine]) -> list[Beat]:
        record = self._record
        try:
            record.stand_on(step)
            self._on_track = True
        except Exception:
            record.stand_before(step)
            self._on_track = False
        # Telling the other onlookers would be most of the work.
        record.play.stories = {self._viewer: record.play.stories[self._viewer]}
        self.met |= {key for line in lines for key in (line.card, *(span.card for span in line.spans)) if key}
        if not self.reel.frames:
            self.opening = lines
            return [note(self._scene(), [Span("The game begins.")])]
        scene = self._scene()
        return [note(scene, line.spans, line) for line in lines] or [note(scene, [])]

    def _scene(self) -> Scene:
        play = self._record.play
        return play.stories[self._viewer].scene(play.game)
