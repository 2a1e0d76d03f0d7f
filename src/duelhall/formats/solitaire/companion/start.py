"""Setting up the companion, and answering it."""

from collections.abc import Sequence

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.model.state import State
from duelhall.engine.operations import moving
from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion import paper, refusals
from duelhall.formats.solitaire.companion.cards import UNNAMED, YOUR_CARD, script_of
from duelhall.formats.solitaire.companion.deeds import PLAYER, Pause, Report
from duelhall.formats.solitaire.companion.rules import Companion
from duelhall.formats.solitaire.start import lay_out


def paper_horde(cards: int) -> list[Card]:
    if not 1 <= cards <= refusals.MOST_PAPER_CARDS:
        raise DuelhallError(f"A paper Horde has 1 to {refusals.MOST_PAPER_CARDS:,} cards, not {cards:,}.")
    return [UNNAMED] * cards


def opening(rules: Companion, horde: Sequence[Card], seed: str) -> State:
    state = lay_out(rules, [Player("You", [])], [*map(script_of, horde)], seed)
    if rules.on_paper:
        paper.lose_track(state, state.pieces)
    # So that every window is offered, and `pauses` can choose among them.
    state.seats[PLAYER].by_hand = True
    moving.create(state, script_of(YOUR_CARD), PLAYER, "nowhere")
    return state


def say(game: Game, report: Report) -> None:
    """Raises `IllegalAnswerError`, and changes nothing, if the report does not fit."""
    pause, rules = game.question, game.rules
    assert isinstance(rules, Companion)
    if not isinstance(pause, Pause):
        raise IllegalAnswerError("First answer the question." if pause else "The game is over.")
    refusals.check(game, pause, report, rules.on_paper)
    pause.report = report
    game.answer([0])
