"""The lab's figures, for the terminal."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from duelhall.builder.words import counted, listed
from duelhall.cli.output import printable, progress_bar, say
from duelhall.errors import DuelhallError
from duelhall.lab.estimates import Estimate
from duelhall.lab.influence import EARLY_IN_A_DECK, EARLY_IN_A_HORDE
from duelhall.lab.study import Findings

_MOST_CARDS = 10
_MOST_BARS = 12
_WIDEST_BAR = 40


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


@contextmanager
def progress(stage: str) -> Iterator[Callable[[float], None]]:
    """Only in a terminal."""
    with progress_bar() as show:
        yield lambda done: show(stage, done) if sys.stderr.isatty() else None


def percent(it: Estimate) -> str:
    return f"{it.value:.1%} ({it.low * 100:.1f} to {it.high * 100:.1f})"


def signed(it: Estimate, scale: int = 100, digits: int = 1) -> str:
    return "{} ({} to {})".format(*(f"{figure * scale:+z.{digits}f}" for figure in (it.value, it.low, it.high)))


def table(*rows: Sequence[str]) -> None:
    """In Markdown, which reads well as it is and can be pasted anywhere."""
    cells = [[cell.replace("|", "/") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in (cells[0], ["-" * width for width in widths], *cells[1:]):
        say(f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |")


def settings_line(settings: Mapping[str, Any]) -> None:
    say("Settings: " + ", ".join(f"{key}={str(value).lower()}" for key, value in settings.items()))


def counts(found: Mapping[Any, int]) -> str:
    return ", ".join(f"{key} ({count})" for key, count in found.items())


def own_up(faults: Sequence[Mapping[str, str]], errors: int, games: int) -> None:
    for fault in faults:
        warn(f"The game with the seed {fault['seed']} failed: {fault['error']}")
    if errors:
        raise DuelhallError(f"{errors} of {games} games ended in an error. That is a fault of Duelhall, not of you.")


def show(found: Findings) -> None:
    rate = found.win_rate
    say(f"{found.deck} against {found.horde}, played by the {found.bot} bot")
    settings_line(found.settings)
    say(f"Won {found.wins} of {found.games} games ({rate.value:.0%}).")
    say(f"With 95% confidence, the win rate is from {rate.low:.1%} to {rate.high:.1%}.")
    if found.lost_by:
        say(f"Lost by: {counts(dict(Counter(found.lost_by).most_common()))}")
        say(f"Shields still standing when lost: {counts(found.shields_left)}")
    if found.unfinished:
        say(f"Cut off, as neither side could end it: {counted(found.unfinished, 'game')}.")
    if found.wins or found.losses:
        say(
            "\nTurns, counting the Horde's: {least} to {most}, median {median}. # is won, and - lost.".format(
                **found.turns
            )
        )
        _show_lengths(found)
    _show_cards(found)
    _show_assisted([found])


def _show_lengths(found: Findings) -> None:
    least, most = found.turns["least"], found.turns["most"]
    # A side wins only in its own turns, so a bar spans whole rounds.
    round_ = len(found.decks) + 1
    step = round_ * ((most - least) // (round_ * _MOST_BARS) + 1)
    spans = [range(first, first + step) for first in range(least, most + 1, step)]
    bars = [[sum(ended.get(turn, 0) for turn in span) for ended in (found.won_in, found.lost_in)] for span in spans]
    scale = min(_WIDEST_BAR / max(map(sum, bars)), 1)
    for span, (won, lost) in zip(spans, bars, strict=True):
        say(f"  {f'{span[0]}-{span[-1]}':>7} {won + lost:6} {'#' * round(won * scale)}{'-' * round(lost * scale)}")


def _show_cards(found: Findings) -> None:
    clear = sorted((it for it in found.cards if it.clear), key=lambda it: -abs(it.change.value))[:_MOST_CARDS]
    if not clear:
        say("\nNo card's effect stands out from luck in so many games.")
        return
    say(
        f"\nCards that mattered, by coming in a deck's first {EARLY_IN_A_DECK} or the Horde's first {EARLY_IN_A_HORDE}:"
    )
    owners = [*found.decks, found.horde]
    rows = [(it.name, owners[it.seat], signed(it.change)) for it in sorted(clear, key=lambda it: -it.change.value)]
    table(("Card", "In", "Points of win rate"), *rows)


def _show_assisted(findings: Sequence[Findings]) -> None:
    if names := sorted({name for it in findings for name in it.assisted}):
        say(f"\nAssisted cards, whose unread effects went unused: {listed(names)}")
    if names := sorted({name for it in findings for name in it.assisted_in_horde}):
        say(f"\nThe Horde's assisted cards, whose unread effects went unused: {listed(names)}")


def show_side_by_side(findings: Sequence[Findings]) -> None:
    first = findings[0]
    say(f"{counted(first.games, 'game')} each, on the same seeds. In brackets, 95% intervals.")
    say(f"The first is {first.deck} against {first.horde}, played by the {first.bot} bot.\n")
    table(("Variant", "Wins", "Points from the first", "So it is", "Median turns", "Lost by"), *map(_row, findings))
    _show_assisted(findings)


def _row(found: Findings) -> tuple[str, ...]:
    gap = found.against_first.win_rate if found.against_first else None
    versus = (signed(gap), ("not told apart", "won more", "won less")[gap.sign]) if gap else ("", "")
    return (found.label, percent(found.win_rate), *versus, str(found.turns["median"]), counts(found.lost_by))
