"""Playing a fault report's answers again, with all that a table does around them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import indent
from typing import Annotated

from pydantic import Field, TypeAdapter

from duelhall.bots import BOTS, consult
from duelhall.engine.play import position
from duelhall.server.asking.prompts import prompt
from duelhall.server.companion.play import PaperSituation
from duelhall.server.facts import card_info
from duelhall.server.faults import reports
from duelhall.server.games import windows
from duelhall.server.games.company import QUICK_BOT
from duelhall.server.games.recounting import recount
from duelhall.server.games.situation import Situation
from duelhall.text import compile_card

_SITUATION: TypeAdapter[Situation | PaperSituation] = TypeAdapter(
    Annotated[Situation | PaperSituation, Field(discriminator="kind")]
)


def read(path: Path) -> tuple[reports.FaultReport, Situation | PaperSituation]:
    report = reports.read(path)
    try:
        situation = _SITUATION.validate_python(report.situation)
        seats = range(situation.read_match().players if isinstance(situation, Situation) else 0)
        if report.complaint and not (report.card and report.complaint.seat in seats):
            raise ValueError("a complaint is of a card, from a seat at a table")
    except (ValueError, LookupError) as error:
        raise reports.NoReportError(path) from error
    return report, situation


def reproduce(situation: Situation | PaperSituation) -> None:
    """Raises whatever the table met, if the fault is still there."""
    if isinstance(situation, Situation):
        _at_a_table(situation)
    else:
        play = situation.play()
        play.scene(play.game)


def look_into(report: reports.FaultReport, situation: Situation | PaperSituation) -> Iterator[str]:
    """What to say of a complaint: how its card is read, what happens now, and whether that is what happened then."""
    card, then = report.card, report.complaint
    assert card
    assert then
    assert isinstance(situation, Situation)
    yield f"A player reported that {card.name} went wrong, in {report.made_by}."
    yield from _under("Its text:", filter(None, (card.pendulum_text, card.text)))
    yield from _under("It is now read as:", card_info(card).understood or ["Nothing: it is played by hand."])
    now = recount(situation, then.seat)
    yield from _under("Played again, up to the complaint:", now)
    if now == then.lines:
        yield "That is just what happened then."
    else:
        yield from _under("That is not what happened then, which was:", then.lines)


def _under(heading: str, lines: Iterable[str]) -> list[str]:
    return [heading, *(indent(line, "  ") for line in lines)]


def _at_a_table(situation: Situation) -> None:
    play = situation.playthrough()
    for given in situation.answers:
        play.give(given)
    assert play.game.quiet
    position.dump(play.game.quiet, compile_card)
    for story in play.stories.values():
        story.scene(play.game)
    if play.game.question:
        for game, question in windows.questions(play.game, play.match.players):
            prompt(game, play.stories[question.seat].viewer, question, range(len(question.options)), 0, cancel=False)
            consult(BOTS[QUICK_BOT](game.state.seed), game)
