"""What commands write to the terminal."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def printable(text: str) -> str:
    """Names come from other people's files, and must not be able to drive the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def say(text: str = "") -> None:
    print(printable(text))


class _PrintableLog(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def log_to_terminal() -> None:
    """Warnings and faults, which may quote a name too."""
    handler = logging.StreamHandler()
    handler.setFormatter(_PrintableLog("%(levelname)s: %(message)s"))
    logging.basicConfig(handlers=[handler])


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float | None], None]]:
    """On standard error: a bar in a terminal, and a line for each stage anywhere else."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    console = Console(stderr=True)
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:

        def show(stage: str, done: float | None) -> None:
            stage = printable(stage)
            if not bar.tasks or bar.tasks[0].description != stage:
                for finished in bar.task_ids:
                    bar.remove_task(finished)
                bar.add_task(stage, total=None)
                if not console.is_terminal:
                    console.out(stage, highlight=False)
            if done is not None:
                bar.update(bar.task_ids[0], total=1, completed=done)

        yield show
