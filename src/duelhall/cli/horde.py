"""`duelhall horde`."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from duelhall.cards.card import ATTRIBUTES, Attribute
from duelhall.cli.options import AsJson, Changes
from duelhall.cli.output import printable, say
from duelhall.errors import DuelhallError

app = typer.Typer(help="Work with Hordes.", no_args_is_help=True)


@app.command()
def build(
    size: Annotated[int, typer.Option(metavar="N", help="How many cards.")] = 100,
    attributes: Annotated[str, typer.Option(metavar="A,B", help="Such as dark,fire. All, unless given.")] = "",
    levels: Annotated[str, typer.Option(metavar="LOW-HIGH", help="Levels, Ranks and Link Ratings.")] = "1-6",
    strength: Annotated[int, typer.Option(metavar="N", help="A typical monster's higher stat.")] = 1300,
    effects: Annotated[int, typer.Option(metavar="PERCENT", help="The share of Effect Monsters.")] = 0,
    spells: Annotated[int, typer.Option(metavar="PERCENT", help="The share of Spells and Traps.")] = 0,
    collection: Annotated[Path | None, typer.Option(metavar="FILE", help="Use only these cards and copies.")] = None,
    seed: Annotated[str, typer.Option(metavar="S", help="One seed gives one Horde.")] = "1",
    name: Annotated[str, typer.Option(metavar="TEXT", help="What to call it.")] = "My Horde",
    set_: Changes = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the file here.")] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep it with your Hordes, to play in the browser.")] = False,
    as_json: AsJson = False,
) -> None:
    """Generate a Horde from dials. Its file is printed, unless it is written or saved; then its report is."""
    from collections import Counter

    from duelhall.builder.checking import check_horde
    from duelhall.builder.files import write_sheet
    from duelhall.builder.generating import Dials, generate
    from duelhall.builder.library import Library
    from duelhall.builder.sheet import Sheet
    from duelhall.cards.catalog import Catalog
    from duelhall.cards.deck import Deck
    from duelhall.cards.shelf import Shelf
    from duelhall.cli import horde_report, named_hordes

    catalog, settings = Catalog.open(), named_hordes.with_changes({}, set_)
    dials = Dials(size, _attributes(attributes), *_levels(levels), strength, effects, spells, seed)
    owned, notes = None, []
    if collection:
        reading = named_hordes.read_file(collection, catalog, "collection")
        owned = Counter(reading.sheet.deck(catalog).main)
        if missing := reading.sheet.size - owned.total():
            advice = " Run `duelhall cards update`." if reading.needs_store else ""
            notes.append(f"{missing} of the collection's cards are unknown, and were not used.{advice}")
    generated = generate(dials, catalog.all(), settings, owned)
    notes += generated.notes
    sheet = Sheet.of("horde", Deck(name, generated.cards), settings)
    horde, report = Deck(sheet.title, generated.cards), check_horde(generated.cards, settings)
    if report.fault:
        raise DuelhallError(" ".join((*notes, report.fault)))
    if output:
        output.write_text(write_sheet(sheet), encoding="utf-8")
    if save:
        Library(Shelf(), catalog).save(sheet)
    if as_json:
        print(json.dumps(horde_report.as_json(horde, settings, report, notes)))
    elif output or save:
        horde_report.show(horde, settings, report, notes)
    else:
        say(write_sheet(sheet).rstrip())
        for note in (*notes, *report.warnings):
            print(printable(note), file=sys.stderr)


def _attributes(given: str) -> list[Attribute]:
    known = {attribute.lower(): attribute for attribute in ATTRIBUTES}
    words = re.findall(r"[^\s,;]+", given.lower())
    if unknown := [word for word in words if word not in known]:
        raise DuelhallError(f"{unknown[0]!r} is no Attribute. They are: {', '.join(known)}.")
    return [known[word] for word in words]


def _levels(given: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-–]\s*([0-9]{1,3})\s*)?", given)):
        raise DuelhallError(f"--levels takes one Level or a range, such as 2-5, and not {given!r}.")
    return int(found[1]), int(found[2] or found[1])


@app.command()
def check(
    horde: Annotated[str, typer.Argument(help="A Horde file or any list, a link, a built-in id or a saved name.")],
    set_: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Chart a Horde, and show its expected sizes and poor fits. The status is 1 if it is unplayable or lacks a card."""
    from duelhall.builder.checking import check_horde
    from duelhall.cards.catalog import Catalog
    from duelhall.cli import horde_report, named_hordes
    from duelhall.cli.files import fail_if_unknown

    found = named_hordes.find_horde(horde, Catalog.open())
    settings = named_hordes.with_changes(found.settings, set_)
    report, problems = check_horde(found.deck.main, settings), [problem.message for problem in found.problems]
    if as_json:
        print(json.dumps(horde_report.as_json(found.deck, settings, report, problems)))
    else:
        horde_report.show(found.deck, settings, report, problems)
    fail_if_unknown(found.problems)
    if report.fault:
        raise DuelhallError(report.fault)


@app.command()
def turn(
    file: Annotated[Path, typer.Argument(help="One position a line, as JSON; - for stdin.")],
    seed: Annotated[str, typer.Option(help="Breaks the Horde's ties.")] = "0",
) -> None:
    """Play one Horde turn from each position, with no response, and print how the table stands afterwards."""
    from pydantic import ValidationError

    from duelhall.cards.catalog import Catalog
    from duelhall.cards.lists.reading import decode
    from duelhall.effects.script import Script
    from duelhall.formats.solitaire.puzzle import Puzzle, play
    from duelhall.text import compile_card

    catalog = Catalog.open()

    def script(name: str) -> Script:
        if card := catalog.by_name(name):
            return compile_card(card)
        if not catalog.stored:
            raise DuelhallError(f"{name!r} needs the card store: run `duelhall cards update`.")
        raise DuelhallError(f"There is no card called {name!r}. Nearest: {', '.join(catalog.nearest(name)) or 'none'}.")

    data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
    text = decode(data)
    if text is None or not text.strip():
        raise DuelhallError(f"{file} holds no positions: it is empty, or not plain text.")
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if line.strip():
                print(json.dumps(play(Puzzle.model_validate_json(line), script, seed)))
        except ValidationError as error:
            fault = error.errors()[0]
            where = "".join(f"{part}: " for part in fault["loc"])
            raise DuelhallError(f"{file}, line {number}: {where}{fault['msg']}.") from error
        except DuelhallError as error:
            raise DuelhallError(f"{file}, line {number}: {error}") from error
