"""A study: one or more matches played on the same seeds, and what they showed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from duelhall.formats.options import Value
from duelhall.lab.estimates import Estimate, Mean, paired_gap
from duelhall.lab.influence import CardInfluence
from duelhall.lab.solitaire import Match, Result, Tally, play
from duelhall.lab.spreading import each_seed

Round = tuple[Result, ...]
"""One seed's game of each match."""


@dataclass(frozen=True, slots=True)
class Study:
    matches: tuple[Match, ...]
    games: int
    """Of each match."""
    seed: str = "1"

    def rounds(self, jobs: int | None = None) -> Iterator[Round]:
        for match in self.matches:
            match.check()
        return each_seed(_play_round, self.matches, self.seed, self.games, jobs)

    @property
    def labels(self) -> list[str]:
        """For each match, what tells it from the others."""
        traits = [[it.team_name, it.horde.name, f"{it.bot} bot", *_written(it)] for it in self.matches]
        differs = [len({*column}) > 1 for column in zip(*traits, strict=True)]
        labels = [", ".join(trait for trait, shown in zip(row, differs, strict=True) if shown) for row in traits]
        labels = [
            label or f"{it.team_name} against {it.horde.name}" for label, it in zip(labels, self.matches, strict=True)
        ]
        return [f"{it} ({number})" if labels.count(it) > 1 else it for number, it in enumerate(labels, 1)]


def _play_round(matches: Sequence[Match], seed: str) -> Round:
    return tuple(play(match, seed) for match in matches)


def _written(match: Match) -> list[str]:
    return [f"{key}={'none' if value in (None, '') else value}" for key, value in match.settings.as_dict().items()]


@dataclass(frozen=True, slots=True)
class Contrast:
    """A match against another, seed by seed."""

    win_rate: Estimate
    turns: Estimate
    gained: int
    """The seeds that only this one won."""
    lost: int


@dataclass(slots=True)
class Pairing:
    gained: int = 0
    lost: int = 0
    longer: Mean = field(default_factory=Mean)

    def add(self, result: Result, other: Result) -> None:
        if "error" not in (result.end, other.end):
            self.gained += result.end == "win" != other.end
            self.lost += other.end == "win" != result.end
            self.longer.add(result.turns - other.turns)

    def contrast(self) -> Contrast:
        win_rate = paired_gap(self.gained, self.lost, self.longer.count)
        return Contrast(win_rate, self.longer.estimate(), self.gained, self.lost)


@dataclass(frozen=True, slots=True)
class Findings:
    """Of one match. docs/reference/commands.md explains each field, since this is also the JSON."""

    label: str
    deck: str
    decks: list[str]
    horde: str
    settings: dict[str, Value]
    bot: str
    seed: str
    games: int
    wins: int
    losses: int
    unfinished: int
    errors: int
    win_rate: Estimate
    turns: dict[str, int]
    won_in: dict[int, int]
    lost_in: dict[int, int]
    won_by: dict[str, int]
    lost_by: dict[str, int]
    shields_left: dict[int, int]
    cards: list[CardInfluence]
    assisted: list[str]
    assisted_in_horde: list[str]
    faults: list[dict[str, str]]
    against_first: Contrast | None


class Ledger:
    """A study's rounds so far. Its size does not grow with their number."""

    def __init__(self, study: Study) -> None:
        self.study, self.played = study, 0
        self._tallies = [Tally() for _ in study.matches]
        self._pairings = [Pairing() for _ in study.matches]

    def add(self, results: Round) -> None:
        self.played += 1
        for result, tally, pairing in zip(results, self._tallies, self._pairings, strict=True):
            tally.add(result)
            pairing.add(result, results[0])

    def findings(self) -> list[Findings]:
        return [self._findings(index, label) for index, label in enumerate(self.study.labels)]

    def _findings(self, index: int, label: str) -> Findings:
        match, tally = self.study.matches[index], self._tallies[index]
        return Findings(
            label=label,
            deck=match.team_name,
            decks=[deck.name for deck in match.decks],
            horde=match.horde.name,
            settings=match.settings.as_dict(),
            bot=match.bot,
            seed=self.study.seed,
            win_rate=tally.win_rate,
            won_in=_in_order(tally.won_in),
            lost_in=_in_order(tally.lost_in),
            shields_left=_in_order(tally.shields_left),
            cards=tally.cards.influences([*match.decks, match.horde]),
            assisted=match.assisted,
            assisted_in_horde=match.assisted_in_horde,
            against_first=self._pairings[index].contrast() if index else None,
            **tally.as_dict(),
        )


def _in_order(counts: Counter[int]) -> dict[int, int]:
    return dict(sorted(counts.items()))
