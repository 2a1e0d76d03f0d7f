"""Times the card store, the deck readers and the compiler against their targets, through the real command.

Run `python benchmarks/cards.py`. It needs the shared folder, as the tests do.
"""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
DECKS = (
    "decks/classic/starter-01-yugi.ydk",
    "decks/classic/goat-warrior-goat-control.ydk",
    "deck-oddities/ydke-modern.txt",
    "deck-oddities/text-3x-name-dueling-nexus.txt",
)
RUNS = 5


def seconds(home: str, *arguments: object) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "duelhall", *map(str, arguments)]
    result = subprocess.run(command, env=os.environ | {"DUELHALL_HOME": home}, capture_output=True, text=True)
    if not result.stdout:  # A deck with an unknown card has a status of 1, but still a result.
        sys.exit(result.stderr)
    return time.perf_counter() - started


def report(what: str, taken: float, target: float) -> bool:
    print(f"{what:<58}{taken:6.2f} s   target {target:g} s{'' if taken <= target else '   MISSED'}")
    return taken <= target


def main() -> None:
    # As an install leaves it: start-up is not to include compiling the source.
    compileall.compile_dir(Path(__file__).resolve().parents[1] / "src", quiet=1)
    with TemporaryDirectory() as home:
        taken = sum(
            seconds(home, "cards", "import", SHARED / "cards" / name) for name in ("cards.json.gz", "aliases.json")
        )
        met = [report("import the corpus and its aliases", taken, 20)]
        for deck in DECKS:
            runs = [seconds(home, "deck", "check", SHARED / "samples" / deck, "--json") for _ in range(RUNS)]
            met.append(report(f"deck check {Path(deck).name}", statistics.median(runs), 1))
        met.append(
            report(
                "cards coverage: the whole corpus, two processes", seconds(home, "cards", "coverage", "--jobs", 2), 120
            )
        )
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
