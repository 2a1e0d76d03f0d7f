"""Games of Solitaire played by a bot, and their tally."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from duelhall.bots import BOTS
from duelhall.cards.deck import Deck
from duelhall.effects.script import Script
from duelhall.engine.game import Game
from duelhall.engine.setup import Player
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.lab.playing import MOST_FAULTS_KEPT, MOST_TURNS, play_out, spread
from duelhall.text import compile_card


@dataclass(frozen=True)
class Match:
    """Everything about a game but its seed."""

    deck: Deck
    horde: Deck
    settings: Settings
    bot: str = "heuristic"
    most_turns: int = MOST_TURNS

    @cached_property
    def player(self) -> Player:
        return Player("Bot", [*map(compile_card, self.deck.main)], [*map(compile_card, self.deck.extra)])

    @cached_property
    def horde_scripts(self) -> list[Script]:
        return [*map(compile_card, self.horde.main)]

    @property
    def assisted(self) -> list[str]:
        """The deck's cards with an effect that a bot leaves unused."""
        return sorted({it.card.name for it in (*self.player.deck, *self.player.extra) if not it.automatic})

    def start(self, seed: str) -> Game:
        """Raises DuelhallError if the deck or the Horde is too small to play."""
        return new_game([self.player], self.horde_scripts, self.settings, seed, rewindable=False)


@dataclass(frozen=True, slots=True)
class Result:
    seed: str
    end: Literal["win", "loss", "unfinished", "error"]
    turns: int = 0
    """Both sides' turns count."""
    reason: str = ""
    """How it was won or lost, or the error's traceback."""


def play(match: Match, seed: str, after_each_answer: Callable[[Game], None] | None = None) -> Result:
    try:
        game = match.start(seed)
        play_out(game, {0: BOTS[match.bot](seed)}, match.most_turns, after_each_answer)
    except Exception:
        # One fault must not end a study, and must not pass for a loss.
        return Result(seed, "error", reason=traceback.format_exc(limit=-4))
    if game.outcome is None:
        return Result(seed, "unfinished", match.most_turns)
    return Result(seed, "win" if 0 in game.outcome.winners else "loss", game.state.turn, game.outcome.reason)


def simulate(match: Match, games: int, seed: str) -> Iterator[Result]:
    """Game n has the seed `{seed}/{n}`, so it is the same in any study, and in any order."""
    # A deck that cannot start is the user's to mend, and no fault of the engine: it is refused here, once.
    match.start(seed)
    return (play(match, f"{seed}/{number}") for number in range(games))


@dataclass(slots=True)
class Tally:
    """Its size does not grow with the number of games."""

    ends: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Of the games that were won or lost."""
    won_by: Counter[str] = field(default_factory=Counter)
    lost_by: Counter[str] = field(default_factory=Counter)
    faults: list[Result] = field(default_factory=list)

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Tally":
        tally = cls()
        for result in results:
            tally.add(result)
        return tally

    def add(self, result: Result) -> None:
        self.ends[result.end] += 1
        if result.end in ("win", "loss"):
            self.lengths[result.turns] += 1
            (self.won_by if result.end == "win" else self.lost_by)[result.reason] += 1
        elif result.end == "error" and len(self.faults) < MOST_FAULTS_KEPT:
            self.faults.append(result)

    @property
    def games(self) -> int:
        return self.ends.total()

    @property
    def win_rate(self) -> float:
        return self.ends["win"] / max(self.games, 1)

    def as_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.ends["win"],
            "losses": self.ends["loss"],
            "unfinished": self.ends["unfinished"],
            "errors": self.ends["error"],
            "turns": spread(self.lengths),
            "won_by": dict(sorted(self.won_by.items())),
            "lost_by": dict(sorted(self.lost_by.items())),
            "faults": [{"seed": it.seed, "error": it.reason.strip().splitlines()[-1]} for it in self.faults],
        }
