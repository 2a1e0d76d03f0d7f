"""Playing a fault report's answers again, with all that a table does around them."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from duelhall.bots import BOTS, consult
from duelhall.engine.model.game import Game
from duelhall.engine.play import position
from duelhall.server.asking.prompts import prompt
from duelhall.server.companion.play import PaperSituation
from duelhall.server.faults import reports
from duelhall.server.games import windows
from duelhall.server.games.company import QUICK_BOT
from duelhall.server.games.playthrough import Playthrough
from duelhall.server.games.situation import Situation
from duelhall.server.games.story import Progress
from duelhall.text import compile_card

_SITUATION: TypeAdapter[Situation | PaperSituation] = TypeAdapter(
    Annotated[Situation | PaperSituation, Field(discriminator="kind")]
)


def read(path: Path) -> tuple[reports.FaultReport, Situation | PaperSituation]:
    report = reports.read(path)
    try:
        return report, _SITUATION.validate_python(report.situation)
    except ValueError as error:
        raise reports.NoReportError(path) from error


def reproduce(situation: Situation | PaperSituation) -> None:
    """Raises whatever the table met, if the fault is still there."""
    if isinstance(situation, Situation):
        _at_a_table(situation)
    else:
        play = situation.play()
        play.scene(play.game)


def _at_a_table(situation: Situation) -> None:
    match, state = situation.opened()
    play = Playthrough(
        match, b"", lambda watcher: Game(match.rules, state, watcher), [Progress()] * len(match.onlookers)
    )
    for given in situation.answers:
        play.give(given)
    assert play.game.quiet
    position.dump(play.game.quiet, compile_card)
    for story in play.stories.values():
        story.scene(play.game)
    if play.game.question:
        for game, question in windows.questions(play.game, match.players):
            prompt(game, play.stories[question.seat].viewer, question, range(len(question.options)), 0, cancel=False)
            consult(BOTS[QUICK_BOT](game.state.seed), game)
