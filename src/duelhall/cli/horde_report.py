"""A Horde's report, for the terminal."""

from dataclasses import asdict
from typing import Any

from duelhall.builder.checking import HordeReport
from duelhall.builder.links import write_link
from duelhall.builder.measures import Charts, ExpectedSizes
from duelhall.builder.sheet import Sheet, changed
from duelhall.builder.words import counted
from duelhall.cards.deck import Deck
from duelhall.cli.output import say
from duelhall.formats.solitaire.settings import Settings

_WIDEST_BAR = 40


def as_json(horde: Deck, settings: Settings, report: HordeReport, problems: list[str]) -> dict[str, Any]:
    return {
        "name": horde.name,
        "cards": [card.name for card in horde.main],
        "settings": settings.as_dict(),
        **asdict(report),
        "problems": problems,
        "link": write_link(Sheet.of("horde", horde, settings)),
    }


def show(horde: Deck, settings: Settings, report: HordeReport, problems: list[str]) -> None:
    say(f"{horde.name}: {counted(report.size, 'card')}")
    say("Settings: " + (", ".join(f"{key}={value}" for key, value in changed(settings).items()) or "the defaults"))
    _show_charts(report.charts)
    if report.expected:
        _show_sizes(report.expected, settings)
    say("\nPoor fits" if report.poor_fits else "\nNo poor fits.")
    for poor in report.poor_fits:
        say(f"  {poor.copies} {poor.name}: {poor.reason}")
    if problems := [*problems, *report.warnings]:
        say("\nProblems")
    for problem in problems:
        say(f"  {problem}")
    say(f"\nShare it: {write_link(Sheet.of('horde', horde, settings))}")


def _show_charts(charts: Charts) -> None:
    kinds = (f"{counted(charts.plain, 'monster')} with no effect", counted(charts.effect_monsters, "Effect Monster"))
    say(", ".join((*kinds, counted(charts.spells, "Spell"), counted(charts.traps, "Trap"))))
    _bars("Attributes", [*charts.attributes.items()])
    _bars("Levels", [(str(level), count) for level, count in enumerate(charts.levels, 1)])


def _bars(title: str, counts: list[tuple[str, int]]) -> None:
    if tallest := max(count for _, count in counts):
        say(f"\n{title}")
    for label, count in counts:
        if count:
            say(f"  {label:>6} {count:4} {'#' * max(round(count / tallest * _WIDEST_BAR), 1)}")


def _show_sizes(sizes: ExpectedSizes, settings: Settings) -> None:
    swarm = f"{sizes.swarm_cards:.1f} cards, and {sizes.swarm_monsters:.1f} monsters on an empty field"
    siege = f"takes {sizes.siege_taken:.1f} cards and keeps {sizes.siege_attached:.1f}"
    storm = (
        f"+{sizes.storm_atk:.0f} ATK and +{sizes.storm_defense:.0f} DEF for {sizes.storm_monsters:.1f} of 5 monsters"
    )
    say("\nOn average")
    say(f"  Swarm: {'never' if settings.procedure == 'siege-only' else swarm}")
    say(f"  Siege: {siege}, for +{sizes.siege_atk:.0f} ATK and +{sizes.siege_defense:.0f} DEF")
    say(f"  Storm: {storm}; {sizes.storm_chance:.0%} of Swarms on an empty field bring one")
