"""A game being run and told, from some quiet point on. To go back, a table starts another."""

from collections.abc import Callable, Sequence

from duelhall.engine.game import Game, Watcher
from duelhall.engine.questions import IllegalAnswerError
from duelhall.engine.view.building import Viewer
from duelhall.engine.view.sight import Sight
from duelhall.server.asking.responding import unasked_answer
from duelhall.server.games import answers
from duelhall.server.games.save import Progress, Step
from duelhall.server.games.solitaire import Match
from duelhall.server.messages import Beat, Preferences
from duelhall.server.story.narrator import Narrator


class Run:
    def __init__(self, match: Match, sight: Sight, start: Callable[[Watcher], Game], progress: Progress) -> None:
        self.viewer = Viewer(sight)
        self.narrator = Narrator(sight, lambda game: match.scene(game, self.viewer))
        self.game = start(self.narrator)
        self.answers: list[answers.Given] = []
        """Since the last quiet point."""
        self.progress = self.progress_when_quiet = progress

    def answer(self, picks: Sequence[int]) -> None:
        game = self.game
        assert game.question
        given, quiet = answers.record(game.question, picks), game.quiet
        self.narrator.answering(game.question, picks)
        game.answer(picks)
        self.answers = [*self.answers, given] if game.quiet is quiet else []

    def concede(self, seat: int) -> None:
        self.game.concede(seat)
        self.answers = []

    def go_on(self, preferences: Preferences) -> bool:
        """Answers whatever the player need not be asked. True if the move that they began can still be cancelled."""
        cancellable = True
        while question := self.game.question:
            cancellable &= question.cancellable
            if (picks := unasked_answer(self.game, question, preferences)) is None:
                return cancellable
            self.answer(picks)
        return False

    def replay(self, step: Step) -> None:
        """Raises `IllegalAnswerError` if the cards no longer play as they did."""
        for given in step.answers:
            if self.game.question is None:
                raise IllegalAnswerError("The game ends sooner.")
            self.answer(answers.recall(self.game.question, given))
        if self.asked != step.asked or len(self.answers) != len(step.answers):
            raise IllegalAnswerError("The game goes on to another question.")
        self.narrator.take(self.game)
        self.progress = step.progress

    @property
    def asked(self) -> str | None:
        return self.game.question.purpose if self.game.question else None

    def take_beats(self) -> list[Beat]:
        telling, before = self.narrator.take(self.game), self.progress

        def after(count: int) -> Progress:
            lines = sum(beat.line is not None for beat in telling.beats[:count])
            return Progress(before.lines + lines, before.beaten + sum(at < count for at in telling.beaten))

        self.progress = after(len(telling.beats))
        if telling.quiet_after is not None:
            self.progress_when_quiet = after(telling.quiet_after)
        return telling.beats
