"""Playing a report's answers again, with all that a table does around them."""

from duelhall.bots import BOTS, consult
from duelhall.engine import position
from duelhall.engine.game import Game
from duelhall.server.asking.prompts import prompt
from duelhall.server.faults.reports import FaultReport
from duelhall.server.games import windows
from duelhall.server.games.company import QUICK_BOT
from duelhall.server.games.run import Run
from duelhall.server.games.situation import Situation
from duelhall.server.games.story import Progress
from duelhall.text import compile_card


def reproduce(report: FaultReport) -> None:
    """Raises whatever the table met, if the fault is still there."""
    if isinstance(report.situation, Situation):
        _at_a_table(report.situation)
    else:
        play = report.situation.play()
        play.scene(play.game)


def _at_a_table(situation: Situation) -> None:
    match, state = situation.opened()
    run = Run(match, b"", lambda watcher: Game(match.rules, state, watcher), [Progress()] * len(match.onlookers))
    for given in situation.answers:
        run.give(given)
    assert run.game.quiet
    position.dump(run.game.quiet, compile_card)
    for story in run.stories.values():
        story.scene(run.game)
    if run.game.question:
        for game, question in windows.questions(run.game, match.players):
            prompt(game, run.stories[question.seat].viewer, question, range(len(question.options)), 0, cancel=False)
            consult(BOTS[QUICK_BOT](game.state.seed), game)
