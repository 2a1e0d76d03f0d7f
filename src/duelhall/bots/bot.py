"""What a bot is, and how a game asks one."""

from collections.abc import Sequence
from typing import Protocol

from duelhall.bots.notes import Notes
from duelhall.bots.sight import Ask, Sight
from duelhall.engine.model.game import Game


class Bot(Protocol):
    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        """The picks for `Game.answer`. Neither argument outlasts the call."""


class Maker(Protocol):
    def __call__(self, seed: str, notes: Notes | None = None) -> Bot:
        """The bot keeps the notes up to date, and one that is made with them later goes on from there."""


def consult(bot: Bot, game: Game) -> Sequence[int]:
    """The bot's answer to the open question, from the seat that is asked. The game is left as it is."""
    return bot.answer(*asked(game))


def asked(game: Game) -> tuple[Ask, Sight]:
    question = game.question
    if question is None:
        raise ValueError("the game is over")
    sight = Sight(game, question.seat)
    return Ask(sight, question), sight
