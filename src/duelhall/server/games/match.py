"""What a table needs to know of a format. Each format's match is plain data, and is saved as it is."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, OptionKey, Question
from duelhall.engine.model.rules import Rules
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.server.messages import GameSummary, HordeIntent, LessonStep, NewGame, Result, Scene

Onlooker = int | None
"""A seat, or None for the spectators."""


@dataclass(frozen=True, slots=True)
class PassedOver:
    """A player's last move, and the others that they could have made."""

    verb: str
    others: tuple[OptionKey, ...]
    turn: int
    events: int
    """How many the turn had had."""


@dataclass(frozen=True, slots=True)
class Guidance:
    """In a lesson: what to do, and the indexes of the only options that do it."""

    step: LessonStep
    instruction: str
    allowed: list[int]


class Match(ABC):
    format: ClassVar[str]
    memory: ClassVar[type | None]
    """The class of the format's own state."""
    players: int
    """They have the first seats. Any after those, the format plays itself."""
    choices: NewGame

    @property
    def alone(self) -> bool:
        return self.players == 1

    @property
    def only_person(self) -> int | None:
        """The seat of whoever plays it with no room. None for a room's game."""
        return 0 if self.alone else None

    @property
    def onlookers(self) -> list[Onlooker]:
        return [0] if self.alone else [*range(self.players), None]

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def scene(self, game: Game, viewer: Viewer) -> Scene: ...

    @abstractmethod
    def result(self, game: Game, onlooker: Onlooker, beaten: int) -> Result | None: ...

    @abstractmethod
    def ends_without(self, game: Game, seats: Collection[int]) -> bool:
        """Whether the game is over once these players have conceded."""

    def summary(self, game_id: str, game: Game) -> GameSummary | None:
        """For the first page. A room's game is reached through its room instead."""
        return None

    def withdraw(self, game: Game, seat: int) -> bool:
        """At a quiet point, takes out a player who has conceded. False if a bot is to play on, or they are out."""
        return False

    def costs_point(self, game: Game, move: Option) -> bool:
        return False

    def idle_move(self, game: Game, moves: Collection[Option], earlier: PassedOver | None, brisk: bool) -> str | None:
        """Its verb, if only one of these moves is worth making, and it plays nothing. Unless `brisk`, any play is."""
        return None

    def intent(self, game: Game, vantage: Vantage) -> HordeIntent | None:
        return None

    def unseen(self, game: Game) -> tuple[int, ...]:
        """In a scored game: something that changes whenever chance is revealed. No undo goes back past a change."""
        return ()

    def guidance(self, game: Game, question: Question) -> Guidance | None:
        return None
