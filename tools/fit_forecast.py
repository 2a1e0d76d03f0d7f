"""Fits the look-ahead bot's forecast to games of the heuristic bot, and writes its weights.

Run `python tools/fit_forecast.py scry|solitaire [--games N]` after any change to the rows that the forecast reads.
Each takes under ten minutes of one core, and needs the real decks or cubes of the folder `shared`. SCRY's rows read
the draft's weights, so fit those first. The seeds are not those of `benchmarks/bots.py`.
"""

import argparse
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import practice
from duelhall.bots import consult
from duelhall.bots.lookahead import scry, solitaire
from duelhall.bots.lookahead.forecast import WEIGHTS, Network
from duelhall.bots.lookahead.trial import is_a_new_turn
from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.scry.rules import Scry
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire_start
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.text import compile_card
from samples import deck_names, sample_deck

Array = NDArray[np.float32]

EPOCHS, BATCH, STEP = 16, 256, 3e-3
TRACE = 0.75
"""TD(λ): how far a position is judged by how the game went on, and not by the forecast for the next position."""
CLOSE_FINISH = 400
"""A game of SCRY that was won by about so many LP could have gone either way, so its win is shared."""
VARIANTS: tuple[tuple[str, str | int], ...] = (
    ("procedure", "siege-only"), ("procedure", "swarm-then-siege"), ("siege_boost", "off"), ("storm", "off"),
    ("shield_damage", "on"), ("deck_out", "recycle"), ("deck_out", "horde-loses"), ("deck_out", "player-loses"),
    ("shields", 3), ("shields", 8),
)  # fmt: skip


class Played(NamedTuple):
    positions: Array
    """By position, seat and number. Solitaire has one seat."""
    wins: list[float]


def player(deck: Deck) -> Player:
    return Player(deck.name, [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)])


def play_scry(seed: str) -> Played:
    random, positions = Random(f"{seed}/positions"), []

    def watch(game: Game) -> None:
        if random.random() < 0.5 and isinstance(game.rules, Scry):
            positions.append(scry.rows(scry.board_of(game, game.rules)))

    lps = np.array(practice.play_scry(seed, watch).lps)
    odds = np.exp((lps - lps.max()) / CLOSE_FINISH)
    return Played(np.array(positions, np.float32), list(odds / odds.sum()))


def play_solitaire(seed: str) -> Played:
    random, positions = Random(seed), []

    def watch(game: Game, told: Sequence[Event] | Note) -> None:
        if is_a_new_turn(game, told) and isinstance(game.rules, Solitaire):
            positions.append(solitaire.rows(solitaire.board_of(game, game.rules)))

    is_usual = random.random() < 0.65
    horde = random.choice([it.deck for it in builtin.hordes() if (it.id == "wild" if is_usual else it.id != "titans")])
    variants = random.sample(VARIANTS, 0 if is_usual else random.choice((0, 0, 1, 1, 2)))
    decks = [it.deck for it in builtin.decks()] if random.random() < 0.25 else [*map(sample_deck, deck_names())]
    team = [*map(player, random.sample([it for it in decks if len(it.main) >= 40], 2 if random.random() < 0.04 else 1))]
    settings = solitaire_settings.Settings.parse(dict(variants))
    game = solitaire_start.new_game(team, player(horde).deck, settings, seed, watch, rewindable=False)
    bot = practice.Explorer(seed, random.choice((0.02, 0.08)))
    while game.question and game.state.turn < 90:
        game.answer(consult(bot, game))
    return Played(np.array(positions, np.float32), [bool(game.outcome and 0 in game.outcome.winners)])


class Examples:
    """Every position of every game, in order, with empty seats at the smaller tables."""

    def __init__(self, played: Iterable[Played]) -> None:
        games = [game for game in played if len(game.positions)]
        seats, lengths = max(len(game.wins) for game in games), [len(game.positions) for game in games]
        padded = [np.pad(it.positions, ((0, 0), (0, seats - len(it.wins)), (0, 0))) for it in games]
        rows = np.insert(np.concatenate(padded), 0, 1, axis=2)
        self.seated = np.repeat([np.arange(seats) < len(it.wins) for it in games], lengths, axis=0)
        self.wins = np.repeat([it.wins + [0] * (seats - len(it.wins)) for it in games], lengths, 0).astype(np.float32)
        self.to_go = np.concatenate([np.arange(length)[::-1] for length in lengths])
        self.mean, self.scale = rows[self.seated].mean(0), rows[self.seated].std(0) / 2 + 0.25
        self.mean[0], self.scale[0] = 0, 1
        self.rows = (rows - self.mean) / self.scale

    def targets(self, forecasts: Array) -> Array:
        targets = self.wins.copy()
        for to_go in range(1, self.to_go.max() + 1):
            at = np.flatnonzero(self.to_go == to_go)
            targets[at] = (1 - TRACE) * forecasts[at + 1] + TRACE * targets[at + 1]
        return targets

    def unscaled(self, weights: Array) -> list[float]:
        plain = weights.astype(float) / self.scale
        plain[0] -= plain @ self.mean
        return [round(float(weight), 4) for weight in plain]


def fit(examples: Examples, size: int, decay: float) -> Network:
    """By Adam, on the cross-entropy of the forecast."""
    count, seats, width = examples.rows.shape
    random = np.random.default_rng(0)
    direct = np.zeros(width, np.float32)
    units = (random.normal(size=(width, size)) / np.sqrt(width)).astype(np.float32)
    outputs = (random.normal(size=size) / 20).astype(np.float32)

    def forecast(at: NDArray[np.intp]) -> tuple[Array, Array, Array]:
        rows = examples.rows[at].reshape(-1, width)
        levels = np.maximum(rows @ units, 0)
        odds = np.exp((rows @ direct + levels @ outputs).clip(-30, 30)).reshape(-1, seats) * examples.seated[at]
        return rows, levels, odds / (odds.sum(1, keepdims=True) + (seats == 1))

    weights = direct, units, outputs
    drifts, spreads = [np.zeros_like(it) for it in weights], [np.zeros_like(it) for it in weights]
    targets, steps = examples.wins, 0
    for epoch in range(EPOCHS):
        step = STEP * (1 - epoch / EPOCHS) ** 1.5 * (1 if epoch else 0.3)
        for at in np.array_split(random.permutation(count), count // BATCH + 1):
            rows, levels, chances = forecast(at)
            errors = ((chances - targets[at]) / len(at)).reshape(-1)
            slopes = (
                errors @ rows + decay / 10 * direct,
                rows.T @ (errors[:, None] * outputs * (levels > 0)) + decay * units,
                errors @ levels + decay * outputs,
            )
            steps += 1
            for weight, slope, drift, spread in zip(weights, slopes, drifts, spreads, strict=True):
                drift += 0.1 * (slope - drift)
                spread += 0.01 * (slope**2 - spread)
                weight -= step * drift / (np.sqrt(spread / (1 - 0.99**steps)) + 1e-7)
        targets = examples.targets(forecast(np.arange(count))[2])
    alive = np.flatnonzero(abs(outputs) > 0.01)
    return Network(
        examples.unscaled(direct),
        [examples.unscaled(units[:, unit]) for unit in alive],
        [round(float(outputs[unit]), 4) for unit in alive],
    )


def write(format_: str, network: Network) -> None:
    networks = json.loads(WEIGHTS.read_text()) | {format_: asdict(network)}
    WEIGHTS.write_text(json.dumps(networks, separators=(",", ":")).replace("],", "],\n") + "\n")


def main() -> None:
    formats = {"scry": (play_scry, practice.SCRY_GAMES, 20, 5e-4), "solitaire": (play_solitaire, 8000, 12, 1e-3)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("format", choices=formats)
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    play, games, size, decay = formats[arguments.format]
    played = (play(f"fit/{number}") for number in range(arguments.games or games))
    write(arguments.format, fit(Examples(played), size, decay))


if __name__ == "__main__":
    main()
