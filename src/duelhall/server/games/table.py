"""One game: it takes a player's messages, keeps each step on disk, and can go back to any of them."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from duelhall.cards.card import Card
from duelhall.engine import position
from duelhall.engine.game import Game, Watcher
from duelhall.engine.questions import IllegalAnswerError
from duelhall.engine.state import State
from duelhall.engine.view.keys import card_key
from duelhall.engine.view.sight import Sight
from duelhall.errors import DuelhallError
from duelhall.server.asking.prompts import prompt
from duelhall.server.asking.responding import offered, unasked_answer
from duelhall.server.facts import card_info
from duelhall.server.games.run import Run
from duelhall.server.games.save import DamagedSaveError, Position, Progress, Save, SaveError, Status, Step
from duelhall.server.games.solitaire import PLAYER, Match
from duelhall.server.messages import Answer, Beat, Command, LogLine, Preferences, Update
from duelhall.text import compile_card

_log = logging.getLogger(__name__)

FAULT = "Duelhall could not play that out, through a fault of its own, and has stepped back to just before it."
REPLAY_FAILED = "A card plays differently since this game was saved, so it resumes from just before the last move."
STEPPED_BACK = "The latest part of this saved game could not be opened, so it resumes from an earlier point."


@dataclass(slots=True)
class Change:
    """What a message did. An empty one is what a page gets on connecting."""

    beats: list[Beat] = field(default_factory=list)
    rewound: bool = True
    notice: str | None = None


class Table:
    """For one thread at a time. Whatever goes wrong, it goes back to what its file says."""

    _run: Run
    _step: Step

    def __init__(self, game_id: str, save: Save, match: Match, secret: bytes) -> None:
        self.id, self.save, self.match = game_id, save, match
        self.preferences = Preferences("auto", hold=False)
        self.notice: str | None = None
        """What there is to say about how it was opened."""
        self._secret = secret
        self._cards: dict[str, Card] = {}
        self._lines: list[LogLine] = []
        self._saved_quiet: State | None = None

    @classmethod
    def begin(cls, game_id: str, save: Save, match: Match, start: Callable[[Watcher], Game]) -> "Table":
        table = cls(game_id, save, match, secrets.token_bytes(16))
        table._run = Run(match, Sight(PLAYER, table._secret), start, Progress())
        table._run.go_on(table.preferences)
        table._keep(0)
        return table

    @classmethod
    def open(cls, game_id: str, save: Save) -> "Table":
        table = cls(game_id, save, *save.head())
        table.notice = table._reload()
        return table

    @property
    def game(self) -> Game:
        return self._run.game

    # Messages

    def receive(self, message: Answer | Command | Preferences) -> Change:
        """Raises `DuelhallError`, with nothing changed, if the message is refused."""
        act = self._judge(message)
        try:
            change = act()
            self.notice = None
            # Built here, so that a question that cannot be put is stepped back from like any other fault.
            self.update(Change(rewound=False), set())
        except SaveError as error:
            self._reload()
            return Change(notice=f"That move was not made. {error}")
        except Exception:
            _log.exception("Game %s failed, and steps back", self.id)
            return Change(notice=self._reload() or FAULT)
        return change

    def _judge(self, message: Answer | Command | Preferences) -> Callable[[], Change]:
        if isinstance(message, Preferences):
            return lambda: self._prefer(message)
        if message.type == "undo" or message.type == "cancel":
            if message.type == "cancel" and not self._step.cancellable:
                raise DuelhallError("There is no move to cancel.")
            if (earlier := self.save.step(self._step.number - 1)) is None:
                raise DuelhallError("There is nothing to undo.")
            return lambda: self._go_back(earlier)
        if self.game.question is None:
            raise DuelhallError("The game is over.")
        if isinstance(message, Command):
            return self._concede
        picks = self._picks(message)
        return lambda: self._answer(picks)

    def _picks(self, answer: Answer) -> list[int]:
        question, picks = self.game.question, answer.picks
        assert question
        if answer.number != self.save.number:
            raise IllegalAnswerError("That question has been answered already.")
        if question.kind != "number":
            shown = offered(self.game, question, self.preferences)
            if not all(0 <= pick < len(shown) for pick in picks):
                raise IllegalAnswerError("That is not one of the choices.")
            picks = [shown[pick] for pick in picks]
        question.check(picks)
        return picks

    def _answer(self, picks: list[int]) -> Change:
        self._run.answer(picks)
        cancellable = self._run.go_on(self.preferences)
        return Change(self._keep(self._next_step(), cancellable), rewound=False)

    def _concede(self) -> Change:
        self._run.concede(PLAYER)
        return Change(self._keep(self._next_step()), rewound=False)

    def _next_step(self) -> int:
        """A move that is still being declared is one step: nobody goes back to the middle of it."""
        return self._step.number + (not self._step.cancellable)

    def _prefer(self, preferences: Preferences) -> Change:
        before, self.preferences = self.preferences, preferences
        game, question = self.game, self.game.question
        # An undo may have come back to a window that the old preferences would have passed, too.
        if question and unasked_answer(game, question, before) is None:
            picks = unasked_answer(game, question, preferences)
            if picks is not None:
                return self._answer(list(picks))
        self.save.write(self._status(), self._step)
        return Change(rewound=False)

    def _go_back(self, step: Step) -> Change:
        notice = self._resume(step)
        self.save.write(self._status(), self._step)
        return Change(notice=notice)

    # The file

    def _keep(self, number: int, cancellable: bool = False) -> list[Beat]:
        """Saves where the run stands as the step of this number, and returns the beats that led there."""
        run, quiet, is_first = self._run, self.game.quiet, not self._cards
        assert quiet
        beats = run.take_beats()
        lines = [beat.line for beat in beats if beat.line]
        moved_on = quiet is not self._saved_quiet
        step = Step(
            number,
            number if moved_on else self._step.position,
            tuple(run.answers),
            run.asked,
            cancellable,
            run.progress,
        )
        stood = Position(position.dump(quiet, compile_card), run.progress_when_quiet) if moved_on else None
        cards = {key: it.card for it in self.game.state.pieces if (key := card_key(it.card)) not in self._cards}
        self.save.write(self._status(), step, stood, lines, cards, (self.match, self._secret) if is_first else None)
        self._step, self._saved_quiet = step, quiet
        self._cards |= cards
        self._lines += lines
        return beats

    def _status(self) -> Status:
        return Status(self.match.summary(self.id, self.game), self.game.question is None, self.preferences, time.time())

    def _reload(self) -> str | None:
        self.preferences = self.save.status().preferences
        self._cards, self._lines = self.save.cards(), self.save.log()
        return self._resume(self.save.step())

    def _resume(self, step: Step | None) -> str | None:
        """Goes to this step, or as near before it as can still be played. Returns what to say if that is not it."""
        notice = None
        while step:
            try:
                return self._resume_exactly(step) or notice
            except SaveError:
                raise
            except position.NewerPositionError as error:
                raise SaveError(str(error)) from error
            except Exception:
                _log.exception("Game %s cannot resume from step %d", self.id, step.number)
            step, notice = self.save.step(step.position - 1), STEPPED_BACK
        raise DamagedSaveError(f"The saved game {self.save.path} is damaged.")

    def _resume_exactly(self, step: Step) -> str | None:
        stood = self.save.position(step.position)
        restored = position.load(stood.state, self._cards, compile_card, self.match.memory)
        if restored.lost:
            names = ", ".join(dict.fromkeys(card.name for card in restored.lost))
            notice = f"The text of {names} is read differently since this game was saved: its lasting effect has ended."
        else:
            try:
                self._start(restored.state.copy(), stood.progress)
                self._run.replay(step)
                self.update(Change(rewound=False), set(), step)
            except IllegalAnswerError:
                notice = REPLAY_FAILED
            except Exception:
                _log.exception("Game %s cannot replay step %d", self.id, step.number)
                notice = FAULT
            else:
                self._step, self._saved_quiet = step, self.game.quiet
                del self._lines[step.progress.lines :]
                return None
        self._start(restored.state, stood.progress)
        self._run.go_on(self.preferences)
        self.update(Change(rewound=False), set(), step)
        del self._lines[stood.progress.lines :]
        self._saved_quiet = None
        self._keep(step.position)
        return notice

    def _start(self, state: State, progress: Progress) -> None:
        sight = Sight(PLAYER, self._secret)
        self._run = Run(self.match, sight, lambda watcher: Game(self.match.rules, state, watcher), progress)

    # The one way out to a page

    def update(self, change: Change, told: set[str], step: Step | None = None) -> Update:
        """`told` is the cards whose facts this connection has; it is added to."""
        game, viewer, step = self.game, self._run.viewer, step or self._step
        sight, question, asking = viewer.sight, game.question, None
        if question:
            shown = offered(game, question, self.preferences)
            if self._run.narrator.by_hand:
                question = replace(question, use=None)
            asking = prompt(game, viewer, question, shown, self.save.number, step.cancellable)
        scene = self.match.scene(game, viewer)
        if change.rewound:
            logged = {span.card for line in self._lines for span in line.spans}
            sight.met |= {key: card for key, card in self._cards.items() if key in logged}
        news = sorted(sight.met.keys() - told)
        told.update(news)
        return Update(
            cards=[replace(card_info(sight.met[key]), key=key) for key in news],
            log=list(self._lines) if change.rewound else None,
            beats=change.beats,
            scene=scene,
            prompt=asking,
            result=self.match.result(game, step.progress.beaten),
            preferences=self.preferences,
            has_assisted=game.state.seats[PLAYER].by_hand,
            can_undo=step.number > 0,
            rematch=self.match.choices,
            notice=change.notice or self.notice,
        )
