"""The examples in the docs, run as they are printed."""

import random
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def examples(page):
    return re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def run(example):
    random.seed(1)
    exec(compile(example, "example", "exec"), {"__name__": "__main__"})


def test_the_readme_plays_both_formats_to_the_end(capsys):
    [example] = examples("README.md")
    run(example)
    moves, *outcomes = capsys.readouterr().out.splitlines()
    assert "<Move end>" in moves
    assert [line.partition("(")[0] for line in outcomes] == ["Outcome", "Outcome"]


@pytest.mark.parametrize(
    ("number", "printed"), [(0, ""), (1, ""), (2, "is no move.*cannot be played now"), (3, "wins")]
)
def test_the_manual(number, printed, capsys):
    found = examples("docs/reference/library.md")
    assert len(found) == 4
    run(found[number])
    assert re.search(printed, capsys.readouterr().out, re.DOTALL)
