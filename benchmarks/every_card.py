"""Puts every automatic card into short random games of Solitaire and SCRY, and counts the effects that resolved.

Each kind of error is printed once, as it is met, with the command that plays its game again, move by move.
The status is 1 if there was any. It needs the shared folder, as the tests do.
"""

import argparse
import gc
import os
import shlex
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

from duelhall.cards.sources.yaml_yugi import read_cards
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.engine.model.rules import Rules
from duelhall.engine.model.state import State
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.view import scry_view
from duelhall.formats.solitaire.view import horde_view
from duelhall.lab.every_card import RETRIES, Fault, Report, Soak, Trial
from duelhall.lab.staging import Cast
from duelhall.server.asking.prompts import prompt
from duelhall.server.messages import Scene
from duelhall.server.story.narrator import Narrator
from duelhall.text import compile_card

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
BATCH = 200


class Onlooker:
    """Is told the story from seat 0, and shown each question from the seat that is asked."""

    def __init__(self, rules: Rules, state: State) -> None:
        self.viewers = [Viewer(Vantage(seat, b"soak")) for seat in range(len(state.seats))]
        self.still: Scene | None = None
        self.narrator = Narrator(self.viewers[0].vantage, lambda game: self.still or self.scene(game, 0))

    def scene(self, game: Game, seat: int) -> Scene:
        viewer = self.viewers[seat]
        if isinstance(game.rules, Scry):
            return Scene(viewer.view(game), None, scry_view(game, game.rules))
        return Scene(viewer.view(game), horde_view(game, game.rules, viewer))

    def hear(self, game: Game, news: Sequence[Event] | Note) -> None:
        self.narrator(game, news)

    def answering(self, game: Game, picks: Sequence[int]) -> None:
        question = game.question
        self.still = self.scene(game, question.seat)
        prompt(game, self.viewers[question.seat], question, range(len(question.options)), 1, cancel=False)
        self.narrator.take(game)
        self.narrator.answering(game, question, picks)


@cache
def cast() -> Cast:
    # Of two cards with one name, the one with a printed passcode comes last, and stays.
    cards = sorted(read_cards(SHARED / "cards" / "cards.json.gz"), key=lambda card: card.passcode > 0)
    return Cast({card.name: card for card in cards if "token" not in card.kinds}.values())


def try_cards(names: Sequence[str], round_: int = 0) -> tuple[list[Report], float]:
    """The reports on those that are automatic, and the CPU time that they took."""
    started, soak = time.process_time(), Soak(cast(), Onlooker, first_attempt=round_ * (RETRIES + 1))
    cards = (cast().by_name[name] for name in names)
    return [soak.try_card(card) for card in cards if compile_card(card).automatic], time.process_time() - started


def in_batches(names: Sequence[str], round_: int, jobs: int) -> Iterator[tuple[list[Report], float]]:
    # Neighbours by name are in each other's games, so a job that has them all compiles each only once.
    batches = [names[start : start + BATCH] for start in range(0, len(names), BATCH)]
    if jobs == 1:
        yield from map(partial(try_cards, round_=round_), batches)
    else:
        with Pool(jobs) as pool:
            yield from pool.imap(partial(try_cards, round_=round_), batches)


def show_fault(fault: Fault) -> None:
    print(f"\n== {fault.kind}")
    print("\n".join(line[:240] for line in fault.traceback.splitlines()[-12:] if line.strip(" ^~")))
    if fault.under_way:
        print(f"Under way: {fault.under_way}")
    print(f"Again: python benchmarks/every_card.py --card {shlex.quote(fault.card)} --seed {fault.trial}", flush=True)


def show_counts(reports: Sequence[Report], seconds: float) -> None:
    games, answers = sum(it.games for it in reports), sum(it.answers for it in reports)
    print(f"\n{len(reports):,} automatic cards, {games:,} games, {answers:,} answers, {seconds:.0f} s of CPU.")
    print(f"Games with an error: {sum(len(it.faults) for it in reports)} (target: 0).")
    effects = Counter(kind for it in reports for kind, _ in it.effects)
    resolved = effects - Counter(kind for it in reports for kind, _ in it.unresolved)
    share = resolved.total() / max(effects.total(), 1)
    print(f"Effects that resolved at least once: {resolved.total():,} of {effects.total():,} ({share:.1%}).")
    print("By kind: " + ", ".join(f"{kind} {resolved[kind]:,} of {count:,}" for kind, count in sorted(effects.items())))


def read_arguments(given: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--card", action="append", default=[], metavar="NAME", help="only this card; may be repeated")
    parser.add_argument("--list", type=Path, metavar="FILE", help="only the cards named in this file, one a line")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth card")
    parser.add_argument("--round", type=int, default=0, metavar="N", help="other games, and with --every other cards")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="how many processes play")
    parser.add_argument("--seed", type=Trial.parse, help="with --card: play only this game, and print all of it")
    parser.add_argument("--unresolved", action="store_true", help="list the effects that never resolved")
    arguments = parser.parse_args(given)
    if not SHARED.is_dir():
        parser.error(f"the cards are missing: there is no folder {SHARED}")
    if min(arguments.every, arguments.jobs, arguments.round + 1) < 1:
        parser.error("--every and --jobs count from 1, and --round from 0")
    if arguments.seed and len(arguments.card) != 1:
        parser.error("--seed needs one --card")
    if arguments.list and not arguments.list.is_file():
        parser.error(f"there is no file {arguments.list}")
    listed = arguments.list.read_text("utf-8").splitlines() if arguments.list else []
    arguments.names = [name.strip() for name in arguments.card + listed if name.strip()]
    if unknown := [name for name in arguments.names if name not in cast().by_name]:
        parser.error(f"there is no card called {unknown[0]!r}")
    if assisted := [name for name in arguments.card if not compile_card(cast().by_name[name]).automatic]:
        parser.error(f"{assisted[0]} is assisted")
    return arguments


def main(given: Sequence[str] | None = None) -> int:
    arguments = read_arguments(given)
    if arguments.seed:
        report = Soak(cast(), Onlooker, print).try_card(cast().by_name[arguments.card[0]], arguments.seed)
        print(report.faults[0].traceback if report.faults else f"No error. Resolved: {sorted(report.resolved)}")
        return len(report.faults)

    names = (arguments.names or list(cast().by_name))[arguments.round % arguments.every :: arguments.every]
    reports, seconds, cards_by_fault = [], 0.0, defaultdict(list)
    for number, (batch, took) in enumerate(in_batches(names, arguments.round, arguments.jobs), 1):
        reports, seconds = reports + batch, seconds + took
        for fault in (fault for report in batch for fault in report.faults):
            if fault.kind not in cards_by_fault:
                show_fault(fault)
            cards_by_fault[fault.kind].append(f"{fault.card} ({fault.trial})")
        if number % 5 == 0:
            print(f"{min(number * BATCH, len(names)):,} of {len(names):,} cards read", file=sys.stderr)
    for report in reports if arguments.unresolved else ():
        for kind, text in report.unresolved:
            print(f"{report.card} ({kind}): {text}")
    for kind, cards in cards_by_fault.items():
        print(f"\n{len(cards)} x {kind}: {'; '.join(cards[:8])}{' and more' * (len(cards) > 8)}")
    show_counts(reports, seconds)
    return int(bool(cards_by_fault))


if __name__ == "__main__":
    # Most objects here are cards and their effects, which last, so frequent collections would free nothing.
    gc.set_threshold(50_000)
    sys.exit(main())
