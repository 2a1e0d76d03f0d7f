"""Response windows: each is one wait, though the engine asks its seats in turn, and a pause hides who is asked.

Whether a window has a pause is decided by what everyone has seen, and its length by chance. Whoever has a response is
waited for beyond it. Since a pause may run long by itself, or be held as a bluff, that proves nothing.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question

PURPOSES = ("trigger", "respond", "phase", "phase ends")
LONG_SECONDS = (1.5, 8.0)

_NO_SECRET = ("rush", "alliance", "consent", "hand limit")


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float
    runs_long: float
    """The chance of that."""
    is_shown: bool = True

    def length(self, chance: Random) -> float:
        if chance.random() >= self.runs_long:
            return self.seconds
        # Mostly as long as a glance at a card, and sometimes as long as a real doubt.
        shortest, longest = LONG_SECONDS
        return min(shortest + chance.expovariate(1 / shortest), longest)


AFTER_A_PLAY = Pause(0.7, 1 / 12)
"""A Summon, an attack or an activation, whose animation takes about as long."""
IN_PASSING = Pause(0.08, 1 / 60)
BEFORE_A_SUMMON = Pause(0, 1 / 60, is_shown=False)
"""The monster is neither in the hand nor on the field, so there is nothing to show."""


def is_window(question: Question) -> bool:
    return question.kind == "chain" and question.least == 0


def questions(game: Game, players: int) -> Iterator[tuple[Game, Question]]:
    """The open question, then the rest of its window if all passed: optional triggers, then each seat's response.

    Those come from a copy of the game, and each is good only until the next is taken.
    """
    assert game.question
    yield game, game.question
    if not is_window(game.question):
        return
    moment, asked, twin = _moment(game), [game.question], game.copy()
    while len(responses := [it for it in asked if it.purpose != "trigger"]) < players:
        twin.answer([])
        question = twin.question
        if not (question and is_window(question)) or _moment(twin) != moment:
            return
        is_repeat = any((it.seat, it.purpose) == (question.seat, question.purpose) for it in asked)
        if is_repeat or any(it.purpose != question.purpose for it in responses):
            return
        asked.append(question)
        yield twin, question


def _moment(game: Game) -> object:
    state = game.state
    return state.turn, state.acting, state.phase, len(state.history), len(game.chain)


def pause(game: Game, players: int, people: Collection[int]) -> Pause | None:
    question = game.question
    if not (question and is_window(question) and any(_might_respond(game, seat) for seat in people)):
        return None
    # A trigger is asked about only if there is one, so it shares the pause of the responses that follow, if any do.
    if all(it.purpose == "trigger" for _, it in questions(game, players)):
        return None
    kinds = {event.kind for event in game.timing}
    if game.chain or kinds & {"summoned", "attack"}:
        return AFTER_A_PLAY
    return BEFORE_A_SUMMON if "would be summoned" in kinds else IN_PASSING


def _might_respond(game: Game, seat: int) -> bool:
    """For all that the others can see."""
    lying = (piece for place in ("monsters", "spells", "grave", "banished") for piece in game.pile(seat, place))
    return bool(game.pile(seat, "hand")) or any(not it.face_up or it.book.fast or it.book.triggers for it in lying)


def is_asked_whatever_the_cards(question: Question) -> bool:
    """Any other question may be skipped for having one answer, so that its being asked tells something."""
    return question.kind in ("move", "tools") or question.purpose in _NO_SECRET
