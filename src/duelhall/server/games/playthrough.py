"""A game being run and told, from some quiet point on. To go back, a table starts another."""

from collections.abc import Callable, Container, Mapping, Sequence

from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.server.games import answers
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.save import Step
from duelhall.server.games.story import Progress, Story


class Playthrough:
    def __init__(
        self,
        match: Match,
        secret: bytes,
        start: Callable[[Watcher], Game],
        progress: Sequence[Progress],
        is_new: bool = False,
    ) -> None:
        self.match = match
        self.stories: Mapping[Onlooker, Story] = {
            onlooker: Story(match, onlooker, secret, told)
            for onlooker, told in zip(match.onlookers, progress, strict=True)
        }
        self._asks_everyone = match.alone or not is_new
        self.game = start(self._tell)
        self.answers: list[answers.Given] = []
        """Since the last quiet point."""
        self.path: list[answers.Given] = []
        """Since the last step."""

    def _tell(self, game: Game, news: Sequence[Event] | Note) -> None:
        # A new game announces its first phase before it opens any window.
        if not self._asks_everyone:
            self._ask_everyone(game)
        for story in self.stories.values():
            story.narrator(game, news)

    def _ask_everyone(self, game: Game) -> None:
        """The engine offers every window to a seat that plays by hand, whatever it holds. So a window tells nothing."""
        self._asks_everyone = True
        for state in filter(None, (game.state, game.quiet)):
            state.every_summon_waits = True
            for seat in state.seats[: self.match.players]:
                seat.by_hand = True

    def answer(self, picks: Sequence[int]) -> None:
        game = self.game
        assert game.question
        given, quiet = answers.record(game.question, picks), game.quiet
        # First, so that a fault report has the answer that failed.
        self.path.append(given)
        for story in self.stories.values():
            story.narrator.answering(game, game.question, picks)
        game.answer(picks)
        self.answers = [*self.answers, given] if game.quiet is quiet else []

    def give(self, given: answers.Given) -> None:
        """Anything that a `path` holds. Raises `IllegalAnswerError` if it no longer fits."""
        if given.purpose == "concede" and given.number is not None:
            self.concede(given.number)
        elif given.purpose == "withdraw" and given.number is not None:
            self.withdraw(given.number)
        elif self.game.question:
            self.answer(answers.recall(self.game.question, given))
        else:
            raise IllegalAnswerError("The game ends sooner.")

    def concede(self, seat: int) -> None:
        self.game.concede(seat)
        self.answers = []
        self.path.append(answers.Given("concede", number=seat))

    def withdraw(self, seat: int) -> bool:
        """Takes out a player who has conceded, if the format does so and nothing is under way."""
        game = self.game
        if self.answers or not game.question or game.question.kind != "move" or not self.match.withdraw(game, seat):
            return False
        self.game = Game(game.rules, game.state, self._tell)
        self.path.append(answers.Given("withdraw", number=seat))
        return True

    def rename(self, names: Sequence[str]) -> None:
        for state in filter(None, (self.game.state, self.game.quiet)):
            for seat, name in zip(state.seats, names, strict=False):
                seat.name = name

    def know_bots(self, seats: Container[int]) -> None:
        for story in self.stories.values():
            story.narrator.bots = seats

    def replay(self, step: Step) -> None:
        """Raises `IllegalAnswerError` if the cards no longer play as they did."""
        for given in step.answers:
            self.give(given)
        if self.asked != step.asked or len(self.answers) != len(step.answers):
            raise IllegalAnswerError("The game goes on to another question.")
        self.path = []
        for story, told in zip(self.stories.values(), step.progress, strict=True):
            story.skip_to(self.game, told)

    @property
    def asked(self) -> str | None:
        return self.game.question.purpose if self.game.question else None
