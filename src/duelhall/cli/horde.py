"""`duelhall horde`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from duelhall.errors import DuelhallError

app = typer.Typer(help="Work with Hordes.", no_args_is_help=True)


@app.command()
def turn(
    file: Annotated[Path, typer.Argument(help="One position a line, as JSON; - for stdin.")],
    seed: Annotated[str, typer.Option(help="Breaks the Horde's ties.")] = "0",
) -> None:
    """Play one Horde turn from each position, with no response, and print how the table stands afterwards."""
    from charset_normalizer import from_bytes
    from pydantic import ValidationError

    from duelhall.cards.catalog import Catalog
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
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or not str(text).strip():
        raise DuelhallError(f"{file} holds no positions: it is empty, or not plain text.")
    for number, line in enumerate(str(text).splitlines(), 1):
        try:
            if line.strip():
                print(json.dumps(play(Puzzle.model_validate_json(line), script, seed)))
        except ValidationError as error:
            fault = error.errors()[0]
            where = "".join(f"{part}: " for part in fault["loc"])
            raise DuelhallError(f"{file}, line {number}: {where}{fault['msg']}.") from error
        except DuelhallError as error:
            raise DuelhallError(f"{file}, line {number}: {error}") from error
