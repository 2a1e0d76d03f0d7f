"""A response window is one wait, though the engine asks its seats in turn."""

from collections.abc import Iterator

from duelhall.engine.game import Game
from duelhall.engine.questions import Question

_PAUSED_AFTER = ("would be summoned", "summoned", "attack", "damage")
_NO_SECRET = ("rush", "alliance", "consent")


def is_window(question: Question) -> bool:
    return question.kind == "chain" and question.least == 0 and question.purpose != "trigger"


def questions(game: Game, players: int) -> Iterator[tuple[Game, Question]]:
    """The open question, then what each later seat would be asked if all before it passed.

    Those come from a copy of the game, and each is good only until the next is taken.
    """
    assert game.question
    yield game, game.question
    if not is_window(game.question):
        return
    moment, seen, twin = _moment(game), {game.question.seat}, game.copy()
    while len(seen) < players:
        twin.answer([])
        question = twin.question
        if not (question and is_window(question)) or question.seat in seen or _moment(twin) != moment:
            return
        seen.add(question.seat)
        yield twin, question


def _moment(game: Game) -> object:
    assert game.question
    state = game.state
    return state.turn, state.acting, state.phase, len(state.history), len(game.chain), game.question.purpose


def takes_the_even_pause(game: Game, question: Question) -> bool:
    """Decided by what everyone has seen, and by nobody's cards."""
    if not is_window(question):
        return False
    if game.chain or (game.battle and game.battle.step == "before damage calculation"):
        return True
    if question.purpose == "phase":
        return game.state.phase == "end"
    return question.purpose == "respond" and any(
        event.kind in _PAUSED_AFTER or "destroyed" in event.tags for event in game.timing
    )


def is_asked_whatever_the_cards(question: Question) -> bool:
    """Any other question may be skipped for having one answer, so that its being asked tells something."""
    return question.kind in ("move", "tools") or question.purpose in _NO_SECRET
