import json

import pytest
from typer.testing import CliRunner

from duelhall.cli import app
from duelhall.lab import tuning
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.history import replay_file
from duelhall.server.history.archive import Archive


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def test_compare_crosses_its_options_and_writes_every_game(tmp_path):
    options = ("--deck", "dragons", "--deck", "warriors", "--vary", "shields=0,1", "--difficulty", "insanity")
    result = run("compare", *options, "--games", 2, "--csv", tmp_path / "games.csv", "--json")
    labels = [it["label"] for it in json.loads(result.stdout)["variants"]]
    assert labels == [f"{deck}, shields={count}" for deck in ("Dragons", "Warriors") for count in (0, 1)]
    assert len((tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()) == 1 + 4 * 2
    assert "| Warriors, shields=1 |" in run("compare", *options, "--games", 1).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("compare", "nothing to compare"),
        ("compare --vary storm", "--vary takes KEY=VALUE"),
        ("compare --vary shields=0,1,2,3,4,5 --vary storm=on,off,matched", "18 variants, and the most is 16"),
        ("tune --win-rate 101", "from 0 to 100"),
        ("tune -o nowhere/at/all.horde", "cannot be written"),
        ("tune" + " --deck dragons" * 13, "1 to 12 players"),
        ("claims --bot clever", "no bot called"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in str(run(*arguments.split()).exception)


def test_a_game_of_a_study_goes_to_history(home):
    filed = json.loads(run("simulate", "solitaire", "--difficulty", "insanity", "--replay", 0, "--json").stdout)
    counted = json.loads(run("simulate", "solitaire", "--difficulty", "insanity", "--games", 1, "--json").stdout)
    [entry] = Archive(home, SavedGames(home)).history().entries
    assert (entry.id, entry.game.result.turns) == (filed["replay"], counted["turns"]["most"])


def test_the_replay_of_the_largest_team_opens(home):
    team = ("--deck", "dragons") * 12
    filed = json.loads(run("simulate", "solitaire", *team, "--set", "shields=0", "--replay", 0, "--json").stdout)
    replay = replay_file.unpack((home / "history" / f"{filed['replay']}{replay_file.SUFFIX}").read_bytes())
    assert len(replay.game.players) == 12


@pytest.fixture
def few_games(monkeypatch):
    for name, games in (("_PROBES", (2,)), ("_BATCHES", (2,)), ("_CHECK", 4), ("_MOST_CHECKS", 1)):
        monkeypatch.setattr(tuning, name, games)


def test_a_tuned_horde_is_written_and_plays(few_games, monkeypatch, tmp_path):
    monkeypatch.setattr(tuning, "TOLERANCE", 1)
    file = tmp_path / "made.horde"
    tuned = json.loads(run("tune", "--set", "shields=1", "--name", "Mine", "--jobs", 1, "-o", file, "--json").stdout)
    played = json.loads(run("simulate", "solitaire", "--horde", file, "--games", 1, "--json").stdout)
    assert (tuned["reached"], len(tuned["cards"])) == (True, 100)
    assert (played["horde"], played["settings"]) == ("Mine", tuned["settings"])


def test_a_deck_with_no_monster_is_told_that_the_target_is_out_of_reach(few_games, tmp_path):
    (deck := tmp_path / "deck.txt").write_text("6 Fissure\n")
    result = run("tune", "--deck", deck, "--jobs", 1, "-o", tmp_path / "made.horde")
    assert "50% is out of reach" in str(result.exception)
    assert not (tmp_path / "made.horde").exists()
