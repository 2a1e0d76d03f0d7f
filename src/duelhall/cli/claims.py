"""`duelhall claims`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from duelhall.cli.lab_options import MOST_GAMES, BotName, Jobs, Seed
from duelhall.cli.options import AsJson
from duelhall.cli.output import say
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from duelhall.lab.claims.scry import Examined
    from duelhall.lab.claims.solitaire import Tested


def claims(
    games: Annotated[
        int, typer.Option(min=0, max=MOST_GAMES, metavar="N", help="Solitaire games for each side of a claim.")
    ] = 1000,
    drafts: Annotated[
        int, typer.Option(min=0, max=MOST_GAMES, metavar="N", help="SCRY drafts, each played under every setting.")
    ] = 400,
    seed: Seed = "1",
    bot: BotName = "heuristic",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Test what Solitaire's rules call easier or harder, and SCRY's seats and settings. 0 skips a format."""
    from duelhall.cli.lab_report import progress
    from duelhall.lab.claims import scry, solitaire
    from duelhall.lab.playing import check_bot

    check_bot(bot)
    with progress("Playing Solitaire") as show:
        tested = solitaire.examine(games, seed, bot, jobs or -1, show) if games else []
    with progress("Playing SCRY") as show:
        examined = scry.examine(drafts, seed, bot, jobs or -1, show) if drafts else None
    if as_json:
        found = {"solitaire": [*map(asdict, tested)], "scry": examined and asdict(examined)}
        print(json.dumps(found | {"bot": bot, "seed": seed}))
    else:
        say(f"Played by the {bot} bot. In brackets, 95% intervals.")
        if tested:
            _show_solitaire(tested)
        if examined:
            _show_scry(examined)
    if any(it.errors for it in tested) or (examined and examined.errors):
        raise DuelhallError("Some games ended in an error, and are left out. That is a fault of Duelhall, not of you.")


def _show_solitaire(tested: list["Tested"]) -> None:
    from duelhall.cli.lab_report import signed, table

    say(f"\nSolitaire, with {tested[0].games:,} games a side\n")
    rows = [
        (
            it.change,
            f"{it.says} than {it.than}",
            it.horde,
            f"{it.win_rate.value:.1%} against {it.control_win_rate.value:.1%}",
            f"{signed(it.difference, 1)} turns" if it.says == "longer" else signed(it.difference),
            it.verdict,
        )
        for it in tested
    ]
    table(("Change", "Said to be", "Horde", "Wins", "Difference", "Verdict"), *rows)


def _show_scry(found: "Examined") -> None:
    from duelhall.cli.lab_report import percent, signed, table

    say(f"\nSCRY's seats, from the opener on, in {found.seat_games:,} games\n")
    table(("Seat", "Share of the wins"), *((str(seat), percent(it)) for seat, it in enumerate(found.seats, 1)))
    say(f"\nSCRY's settings, as differences from the defaults in {found.drafts:,} games each\n")
    usual = found.defaults
    turns = f"{usual.turns.value:.2f} ({usual.turns.low:.2f} to {usual.turns.high:.2f})"
    rows = [
        (
            it.change,
            signed(it.difference.opener_wins),
            signed(it.difference.knockouts),
            signed(it.difference.turns, 1, 2),
            percent(it.other_winner),
        )
        for it in found.settings
    ]
    defaults = ("The defaults", percent(usual.opener_wins), percent(usual.knockouts), turns, "")
    table(("Setting", "Opener's wins", "Ended at 0 LP", "Turns", "Another winner"), defaults, *rows)
