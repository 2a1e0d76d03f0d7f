"""The `duelhall` command. Each command imports what it needs when it runs, so that start-up stays quick."""

import atexit
import gc
import io
import sys

import typer

from duelhall.cache import cache_in
from duelhall.cli import cards, claims, compare, data, deck, horde, levels, reproduce, serve, simulate, tune
from duelhall.cli.output import printable
from duelhall.errors import DuelhallError
from duelhall.home import data_folder

app = typer.Typer(
    help="A table for fan formats of Yu-Gi-Oh!.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve.serve, compare.compare, tune.tune, levels.levels, claims.claims, reproduce.reproduce):
    app.command()(command)
app.add_typer(cards.app, name="cards")
app.add_typer(data.app, name="data")
app.add_typer(deck.app, name="deck")
app.add_typer(horde.app, name="horde")
app.add_typer(simulate.app, name="simulate")


@app.callback(invoke_without_command=True)
def _serve_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    # Most of a short command is loading things that last, and scanning those for cycles frees nothing.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # Card names hold stars and Greek letters that a Windows pipe cannot encode.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    cache_in(data_folder())
    try:
        app(prog_name="duelhall")
    except DuelhallError as error:
        _fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        _fail(f"{error.filename}: {cause}." if error.filename else f"{cause}.")


def _fail(message: str) -> None:
    print(printable(message.replace("\n", " ")), file=sys.stderr)
    sys.exit(1)
