"""How well the bots play and draft, against their targets.

Run `python benchmarks/bots.py [STUDY ...] [--games N] [--results FILE]`. The default of 20 games for each study takes
a minute or two, and settles only the thinking time; the manual gives the figures of `--games 1000`. With `--results`,
each game is added to the file as it ends, and those that are there already are not played again.

`--decks FOLDER` and `--cubes FILE ...` give those studies other lists, and `--first N` other seeds.

- `heuristic`: SCRY, the heuristic bot against three random ones.
- `scry`: the look-ahead bot against three heuristic ones.
- `cubes`: the same with the unseen real cubes, in turn. It needs the shared folder, and so does `decks`.
- `solitaire`: the look-ahead bot, and the heuristic one on the same seeds.
- `decks`: the same with the real decks, in turn, at the Classic level.
- `draft`: a draft bot's deck against three that were picked and built at random, all played by the heuristic bot.
- `unseen`: the same, with those real cubes. It needs the shared folder.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import count
from math import gcd, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

sys.path.append(str(Path(__file__).parents[1] / "tools"))
from duelhall.bots import BOTS, consult
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.draft import Draft, bot_decks, build, minimum, pick_for, suggest
from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.scry import start as scry
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire
from duelhall.lab.playing import MOST_TURNS
from duelhall.text import compile_card
from samples import UNSEEN_CUBES, deck_names, sample_cube, sample_deck

SEATS = 4
DECK, HORDE = "spellcasters", "wild"


@dataclass
class Record:
    score: float
    """1 for a win, and a share of that for a shared one."""
    thoughts: list[float] = field(default_factory=list)
    """The CPU seconds of the look-ahead bot's longest thought in each turn, which is its plan if it makes one."""
    baseline: float = 0


def player(deck: Deck) -> Player:
    return Player(deck.name, [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)])


def play(game: Game, names: Sequence[str], seat: int, seed: str) -> Record:
    bots, thoughts = [BOTS[name](f"{seed}/{number}") for number, name in enumerate(names)], {}
    while (question := game.question) and game.state.turn <= MOST_TURNS:
        started = time.process_time()
        picks = consult(bots[question.seat], game)
        if names[question.seat] == "lookahead" and len(question.options) > question.least:
            seconds = round(time.process_time() - started, 4)
            thoughts[game.state.turn] = max(seconds, thoughts.get(game.state.turn, 0))
        game.answer(picks)
    winners = game.outcome.winners if game.outcome else ()
    return Record(1 / len(winners) if seat in winners else 0, list(thoughts.values()))


def cube_for(cubes: Sequence[str | None], number: int) -> Sequence[Card]:
    """None is the built-in one."""
    file = cubes[number // SEATS % len(cubes)]
    return sample_cube(file) if file else builtin.cubes()[0].cards


def one_against_three(one: str, three: str, number: int, cubes: Sequence[str | None] = (None,)) -> Record:
    """Each draft and deal is played four times, with the one in each seat."""
    seed, seat = f"bots/{number // SEATS}", number % SEATS
    players = [*map(player, bot_decks(cube_for(cubes, number), SEATS, seed))]
    game = scry.new_game(players, scry_settings.Settings(), seed, rewindable=one == "lookahead")
    return play(game, [one if each == seat else three for each in range(SEATS)], seat, seed)


def built_in_deck(number: int) -> Deck:
    return next(it.deck for it in builtin.decks() if it.id == DECK)


def real_deck(names: Sequence[str], number: int) -> Deck:
    """In strides, so that a few games take in every era."""
    stride = next(it for it in count(37) if gcd(it, len(names)) == 1)
    return sample_deck(names[number * stride % len(names)])


def against_the_horde(deck_for: Callable[[int], Deck], number: int) -> Record:
    seed, deck = f"bots/{number}", player(deck_for(number))
    horde = next(player(it.deck).deck for it in builtin.hordes() if it.id == HORDE)
    start = partial(solitaire.new_game, [deck], horde, solitaire_settings.Settings(), seed)
    record = play(start(), ["lookahead"], 0, seed)
    record.baseline = play(start(rewindable=False), ["heuristic"], 0, seed).score
    return record


def against_random_picks(cubes: Sequence[str | None], number: int) -> Record:
    seed, seat = f"bots/{number}", number % SEATS
    draft, chance = Draft(cube_for(cubes, number), SEATS, seed), Random(seed)
    while not draft.done:
        for each in range(SEATS):
            if each == seat:
                pick_for(draft, each)
            elif pack := draft.pack(each):
                draft.pick(each, draft.pick_number(each), chance.choice(pack))
    decks = [
        suggest(picks)
        if each == seat
        else build(picks, [it.passcode for it in chance.sample(picks, minimum(picks).size)])
        for each, picks in enumerate(map(draft.picks, range(SEATS)))
    ]
    game = scry.new_game([*map(player, decks)], scry_settings.Settings(), seed, rewindable=False)
    return play(game, ["heuristic"] * SEATS, seat, seed)


Study = Callable[[int], Record]
TARGETS = {
    "heuristic": "75%", "scry": "40%", "cubes": "50%", "solitaire": "10 points more", "decks": "75%", "draft": "60%",
    "unseen": "60%",
}  # fmt: skip


def studies(folder: Path | None, cubes: Sequence[str]) -> dict[str, Study]:
    decks = [str(it.resolve().with_suffix("")) for it in sorted(folder.rglob("*.ydk"))] if folder else None
    return {
        "heuristic": partial(one_against_three, "heuristic", "random"),
        "scry": partial(one_against_three, "lookahead", "heuristic"),
        "cubes": partial(one_against_three, "lookahead", "heuristic", cubes=cubes),
        "solitaire": partial(against_the_horde, built_in_deck),
        "decks": partial(against_the_horde, partial(real_deck, decks or deck_names())),
        "draft": partial(against_random_picks, [None]),
        "unseen": partial(against_random_picks, cubes),
    }


def records(name: str, study: Study, numbers: range, results: Path | None) -> list[Record]:
    lines = map(json.loads, results.read_text().splitlines()) if results and results.exists() else ()
    found = [Record(**line["record"]) for line in lines if line["study"] == name][: len(numbers)]
    for number in numbers[len(found) :]:
        found.append(study(number))
        if results:
            with results.open("a") as file:
                print(json.dumps({"study": name, "record": asdict(found[-1])}), file=file)
    return found


def with_interval(scores: Sequence[float]) -> str:
    """At 95%. Games go in fours, since those of one deal are not independent."""
    fours = [fmean(scores[start : start + SEATS]) for start in range(0, len(scores), SEATS)]
    return f"{100 * fmean(scores):.1f} ± {196 * stdev(fours) / sqrt(len(fours)):.1f}"


def report(study: str, played: Sequence[Record]) -> None:
    words = f"wins {with_interval([it.score for it in played])}% of {len(played)} games"
    if study in ("solitaire", "decks"):
        gain = with_interval([it.score - it.baseline for it in played])
        words += f", {gain} points more than the heuristic bot's {fmean(it.baseline for it in played):.1%}"
    print(f"{study}: {words} (target {TARGETS[study]})", flush=True)
    if thoughts := [seconds for it in played for seconds in it.thoughts]:
        slow = quantiles(thoughts, n=20)[-1]
        print(f"  thinks for {slow:.2f} s at the 95th percentile (target 1 s), and {max(thoughts):.2f} s at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("studies", nargs="*", metavar="STUDY")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--results", type=Path)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--decks", type=Path)
    parser.add_argument("--cubes", type=Path, nargs="+", default=[])
    arguments = parser.parse_args()
    if not set(arguments.studies) <= set(TARGETS) or arguments.games < 2 * SEATS:
        parser.error(f"the studies are {', '.join(TARGETS)}, and each needs at least {2 * SEATS} games")
    if arguments.decks and not any(arguments.decks.rglob("*.ydk")):
        parser.error(f"there is no .ydk file in {arguments.decks}")
    known = studies(arguments.decks, [str(it.resolve()) for it in arguments.cubes] or UNSEEN_CUBES)
    numbers = range(arguments.first, arguments.first + arguments.games)
    for name in arguments.studies or known:
        report(name, records(name, known[name], numbers, arguments.results))


if __name__ == "__main__":
    main()
