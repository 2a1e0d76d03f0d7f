import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from duelhall.cli import simulate
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire import shields
from tests.shared import SHARED, needs_shared


def solitaire(*arguments, **environment):
    command = [sys.executable, "-m", "duelhall", "simulate", "solitaire", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, env=os.environ | environment)


def test_one_seed_gives_one_result_in_any_process_and_for_any_number_of_jobs():
    first, again, other = (
        solitaire("--deck", "warriors", "--games", 6, "--seed", seed, "--jobs", jobs, "--json", PYTHONHASHSEED=jobs)
        for seed, jobs in ((7, "1"), (7, "2"), (8, "1"))
    )
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout == again.stdout
    counts = json.loads(first.stdout)
    assert (counts["games"], counts["errors"], counts["wins"] + counts["losses"]) == (6, 0, 6)
    assert json.loads(other.stdout) | {"seed": "7"} != counts


def test_set_and_horde_change_what_the_level_chose():
    arguments = ("--difficulty", "gentle", "--horde", "night", "--set", "shields=1", "--set", "storm=off")
    played = json.loads(solitaire(*arguments, "--bot", "random", "--games", 1, "--json").stdout)
    assert (played["horde"], played["bot"]) == ("The Night Legion", "random")
    assert [played["settings"][key] for key in ("procedure", "shields", "storm")] == ["siege-only", 1, "off"]


def test_the_plain_report():
    lines = solitaire("--games", 2, "--difficulty", "gentle", "--set", "shields=0").stdout.splitlines()
    assert lines[0] == "Spellcasters against The Rabble, played by the heuristic bot"
    assert "Won 2 of 2 games (100%)." in lines


def test_five_cards_are_enough_and_the_warnings_stay_out_of_the_json(tmp_path):
    (deck := tmp_path / "tiny.txt").write_text("5 Gemini Elf\n")
    (horde := tmp_path / "few.txt").write_text("9 Battle Ox\n")
    result = solitaire("--deck", deck, "--horde", horde, "--games", 2, "--json")
    assert result.returncode == 0
    assert json.loads(result.stdout)["lost_by"] == {"deck out": 2}
    assert "tiny.txt: " in result.stderr
    assert "few.txt: " in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deck", "nowhere.ydk"], "'nowhere.ydk' is no file, and no built-in deck. Those are: spellcasters"),
        (["--horde", ""], "no built-in Horde"),
        (["--deck", "."], "directory"),
        (["--set", "storm"], "KEY=VALUE"),
        (["--set", "storm=maybe"], "`storm` cannot be 'maybe'"),
        (["--set", "weather=on"], "no setting called 'weather'"),
        (["--difficulty", "easy"], "The levels are: gentle, classic"),
        (["--bot", "clever"], "The bots are: "),
        (["--games", "0"], "--games"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    result = solitaire(*arguments, "--json")
    assert (result.returncode != 0, result.stdout) == (True, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"), [("4 Gemini Elf\n", "to fill a hand"), ("5 Gemini Elf\n3 Kuriboh\n", "needs the card store")]
)
def test_a_deck_that_cannot_play_is_refused(tmp_path, text, cause):
    (deck := tmp_path / "deck.txt").write_text(text)
    result = solitaire("--deck", deck, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_fault_of_the_engine_is_counted_with_its_seed(monkeypatch):
    monkeypatch.setattr(shields, "strike", lambda *_: 1 // 0)
    arguments = ["solitaire", "--difficulty", "gentle", "--games", "2", "--seed", "9", "--json"]
    result = CliRunner().invoke(simulate.app, arguments)
    counts = json.loads(result.stdout)
    assert (counts["games"], counts["wins"], counts["errors"]) == (2, 0, 2)
    assert [fault["seed"] for fault in counts["faults"]] == ["9/0", "9/1"]
    assert "9/0 failed: ZeroDivisionError" in result.stderr
    assert isinstance(result.exception, DuelhallError)


@needs_shared
def test_a_real_deck_plays_and_its_assisted_cards_are_named(corpus_home):
    deck = SHARED / "samples/decks/classic/character-pegasus.ydk"
    result = solitaire("--deck", deck, "--games", 3, "--json", DUELHALL_HOME=str(corpus_home))
    counts = json.loads(result.stdout)
    assert (counts["games"], counts["errors"]) == (3, 0)
    check = [sys.executable, "-m", "duelhall", "deck", "check", deck, "--json"]
    checked = subprocess.run(check, capture_output=True, env=os.environ | {"DUELHALL_HOME": str(corpus_home)})
    lists = json.loads(checked.stdout)
    assert counts["assisted"] == sorted(set(lists["assisted"]) & {*lists["main"], *lists["extra"]})
