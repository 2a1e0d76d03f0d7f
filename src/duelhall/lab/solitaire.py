"""Games of Solitaire played by a bot, and their tally."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

from duelhall.bots import BOTS, Bot
from duelhall.cards.deck import Deck
from duelhall.effects.script import Script
from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.horde import SHIELD, aside
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.lab.estimates import Estimate, rate
from duelhall.lab.influence import CardTally, Held, early_cards
from duelhall.lab.playing import LOOKS_AHEAD, MOST_FAULTS_KEPT, MOST_TURNS, check_bot, play_out, spread
from duelhall.lab.spreading import each_seed
from duelhall.text import compile_card

End = Literal["win", "loss", "unfinished", "error"]


@dataclass(frozen=True)
class Match:
    """Everything about a game but its seed."""

    deck: Deck
    horde: Deck
    settings: Settings
    bot: str = "heuristic"
    most_turns: int = MOST_TURNS
    """For a player alone. A team has as many rounds."""
    mates: tuple[Deck, ...] = ()
    """The rest of the team, if there is one."""

    @property
    def decks(self) -> tuple[Deck, ...]:
        return (self.deck, *self.mates)

    @property
    def team_name(self) -> str:
        return " + ".join(deck.name for deck in self.decks)

    @property
    def last_turn(self) -> int:
        return self.most_turns * (len(self.decks) + 1) // 2

    @cached_property
    def players(self) -> list[Player]:
        return [
            Player(deck.name, [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)]) for deck in self.decks
        ]

    @property
    def player(self) -> Player:
        return self.players[0]

    @cached_property
    def horde_scripts(self) -> list[Script]:
        return [*map(compile_card, self.horde.main)]

    @property
    def assisted(self) -> list[str]:
        """The decks' cards with an effect that a bot leaves unused."""
        return _assisted(it for player in self.players for it in (*player.deck, *player.extra))

    @property
    def assisted_in_horde(self) -> list[str]:
        return _assisted(self.horde_scripts)

    def check(self) -> None:
        """A deck that cannot start is the user's to mend, and no fault of the engine: it is refused here, once."""
        check_bot(self.bot)
        self.start("")

    def start(self, seed: str, watcher: Watcher | None = None) -> Game:
        """Raises DuelhallError if a deck or the Horde is too small to play."""
        rewindable = watcher is not None or self.bot == LOOKS_AHEAD
        return new_game(self.players, self.horde_scripts, self.settings, seed, watcher, rewindable)

    def bots(self, seed: str) -> dict[int, Bot]:
        return {seat: BOTS[self.bot](f"{seed}/{seat}" if seat else seed) for seat in range(len(self.decks))}

    def __reduce__(self) -> tuple[type["Match"], tuple[Any, ...]]:
        # A worker is sent cards, and keeps its own scripts for them.
        return Match, tuple(getattr(self, each.name) for each in fields(self))


def _assisted(scripts: Iterable[Script]) -> list[str]:
    return sorted({it.card.name for it in scripts if not it.automatic})


@dataclass(frozen=True, slots=True)
class Result:
    seed: str
    end: End
    turns: int = 0
    """Both sides' turns count."""
    reason: str = ""
    """How it was won or lost, or the error's traceback."""
    shields: int = 0
    """Those still standing."""
    early: tuple[Held, ...] = ()

    @property
    def cause(self) -> str:
        """The reason, in one line."""
        return self.reason.strip().rpartition("\n")[2]


def play(match: Match, seed: str, after_each_answer: Callable[[Game], None] | None = None) -> Result:
    try:
        game = match.start(seed)
        early = early_cards(game)
        play_out(game, match.bots(seed), match.last_turn, after_each_answer)
    except Exception:
        # One fault must not end a study, and must not pass for a loss.
        return Result(seed, "error", reason=traceback.format_exc(limit=-4))
    shields = len(aside(game, SHIELD))
    if game.outcome is None:
        return Result(seed, "unfinished", match.last_turn, "", shields, early)
    end: End = "win" if 0 in game.outcome.winners else "loss"
    return Result(seed, end, game.state.turn, game.outcome.reason, shields, early)


def simulate(match: Match, games: int, seed: str, jobs: int | None = None) -> Iterator[Result]:
    match.check()
    return each_seed(play, match, seed, games, jobs)


@dataclass(slots=True)
class Tally:
    """Its size does not grow with the number of games."""

    ends: Counter[str] = field(default_factory=Counter)
    won_in: Counter[int] = field(default_factory=Counter)
    """Games by their last turn."""
    lost_in: Counter[int] = field(default_factory=Counter)
    won_by: Counter[str] = field(default_factory=Counter)
    lost_by: Counter[str] = field(default_factory=Counter)
    shields_left: Counter[int] = field(default_factory=Counter)
    """Of the games that were lost."""
    cards: CardTally = field(default_factory=CardTally)
    faults: list[Result] = field(default_factory=list)

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Tally":
        tally = cls()
        for result in results:
            tally.add(result)
        return tally

    def add(self, result: Result) -> None:
        self.ends[result.end] += 1
        if result.end == "error":
            self.faults = [*self.faults, result][:MOST_FAULTS_KEPT]
            return
        self.cards.add(result.early, result.end == "win")
        if result.end == "win":
            self.won_in[result.turns] += 1
            self.won_by[result.reason] += 1
        elif result.end == "loss":
            self.lost_in[result.turns] += 1
            self.lost_by[result.reason] += 1
            self.shields_left[result.shields] += 1

    @property
    def games(self) -> int:
        return self.ends.total()

    @property
    def win_rate(self) -> Estimate:
        """An unfinished game is not won. One that failed is left out."""
        return rate(self.ends["win"], self.games - self.ends["error"])

    def as_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.ends["win"],
            "losses": self.ends["loss"],
            "unfinished": self.ends["unfinished"],
            "errors": self.ends["error"],
            "turns": spread(self.won_in + self.lost_in),
            "won_by": dict(sorted(self.won_by.items())),
            "lost_by": dict(sorted(self.lost_by.items())),
            "faults": [{"seed": it.seed, "error": it.cause} for it in self.faults],
        }
