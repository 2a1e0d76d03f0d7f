"""Names from other people's files stay text in the terminal."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from duelhall import cli
from tests.cards.invented import write_json, yugi

HOSTILE = "[red]\x1b]0;x\x07\x9b2J\u202e\r[/oops]"


def is_plain(text):
    return "[red]" in text and "[/oops]" in text and all(char.isprintable() or char == "\n" for char in text)


def test_in_a_card_a_deck_and_a_problem(tmp_path):
    cards = write_json(
        tmp_path / "a.json", [yugi(1, f"A {HOSTILE}", "Normal Spell", HOSTILE), yugi(2, HOSTILE, level="")]
    )
    (deck := tmp_path / "deck.txt").write_text(f"#main\n1\n1 {HOSTILE.replace(chr(13), '')} unknown", encoding="utf-8")
    for command in (["cards", "import", str(cards)], ["cards", "show", "1"], ["deck", "check", str(deck)]):
        assert is_plain(CliRunner().invoke(cli.app, command, color=True).output), command
    as_json = CliRunner().invoke(cli.app, ["deck", "check", str(deck), "--json"], color=True).stdout
    assert is_plain(as_json) and json.loads(as_json)


def test_in_the_log():
    script = f"import logging, duelhall.cli.output as o; o.log_to_terminal(); logging.error('%s', {HOSTILE!r})"
    assert is_plain(subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8").stderr)
