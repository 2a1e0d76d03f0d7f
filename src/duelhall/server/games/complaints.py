"""A player says that a card went wrong: how far back that leads, and what a report of it holds."""

from duelhall.cards.card import Card
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.games.match import Onlooker
from duelhall.server.games.record import Record
from duelhall.server.games.save import Step
from duelhall.server.games.waiting import Grievance
from duelhall.server.messages import LogLine
from duelhall.text import compile_card


def judge(record: Record, seat: int, card: Card | None, log: list[LogLine], line: int | None) -> Grievance:
    """`card` is None if the seat has not met it, so that a guess learns nothing. `log` is as the seat has it."""
    if card is None:
        raise DuelhallError("You have not seen that card in this game.")
    if not compile_card(card).effects:
        raise DuelhallError(f"{card.name} does nothing by itself, so there is nothing to play by hand instead.")
    if line is None:
        last_move = record.step.back_to[seat]
        step = record.step if last_move is None else record.save.step(last_move) or record.step
        return Grievance(seat, card, _before(record, step, seat, _lines(record, step, seat)))
    if not 0 <= line < len(log) or all(span.card != card_key(card) for span in log[line].spans):
        raise DuelhallError("The game has gone back since then. Look again for where it went wrong.")
    remarks = {id(remark.line) for remark in record.remarks}
    return Grievance(seat, card, _before(record, record.step, seat, sum(id(it) not in remarks for it in log[:line])))


def first_undone(record: Record, grievance: Grievance, onlooker: Onlooker, shown: int) -> str | None:
    """Of the lines that this onlooker has been shown."""
    undone = record.logs[onlooker][_lines(record, grievance.step, onlooker) : shown]
    return "".join(span.text for span in undone[0].spans) if undone else None


def _before(record: Record, step: Step, seat: int, lines: int) -> Step:
    """Back to where someone is to move, since a card cannot become assisted in the middle of its own effect."""
    while step.answers or step.asked != "move" or _lines(record, step, seat) > lines:
        if (earlier := record.save.step(step.number - 1)) is None:
            break
        step = earlier
    return step


def _lines(record: Record, step: Step, onlooker: Onlooker) -> int:
    return step.progress[record.match.onlookers.index(onlooker)].lines
