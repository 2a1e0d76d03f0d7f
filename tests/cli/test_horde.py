import json

import pytest

from tests.cli.test_cards_and_deck import duelhall


def test_a_built_horde_is_checked_and_simulated_with_its_settings(tmp_path):
    path = tmp_path / "dark.horde"
    dials = ("--size", 110, "--attributes", "dark", "--levels", "2-4", "--effects", 10, "--set", "shields=1")
    built = json.loads(duelhall("horde", "build", *dials, "--name", "Dusk", "-o", path, "--json").stdout)
    assert (built["size"], built["charts"]["attributes"]["DARK"], built["charts"]["effect_monsters"]) == (110, 110, 11)
    assert json.loads(duelhall("horde", "check", path, "--json").stdout) == built
    shown = duelhall("horde", "check", built["link"]).stdout
    assert shown.startswith("Dusk: 110 cards\nSettings: shields=1\n") and "Swarm:" in shown
    played = duelhall("simulate", "solitaire", "--horde", path, "--set", "storm=off", "--games", 1, "--json")
    settings = json.loads(played.stdout)["settings"]
    assert (settings["shields"], settings["storm"]) == (1, "off")


def test_the_file_is_printed_and_a_collection_limits_it(tmp_path):
    (tmp_path / "mine.csv").write_text("cardname,cardq\nBattle Ox,9\n")
    result = duelhall("horde", "build", "--collection", tmp_path / "mine.csv")
    assert result.stdout == "#duelhall horde 1\n#name My Horde\n9x Battle Ox (05053103)\n"
    assert "Only 9 cards in the collection" in result.stderr


def test_the_advice_depends_on_the_horde():
    duelhall("horde", "build", "--spells", 10, "--name", "Witches", "--save")
    deck = "3 Mystical Space Typhoon\n3 Blue-Eyes White Dragon"
    [removal] = json.loads(duelhall("deck", "check", "-", "--json", stdin=deck).stdout)["advice"]
    assert "useless" in removal and "Mystical Space Typhoon" in removal
    assert json.loads(duelhall("deck", "check", "-", "--json", "--horde", "witches", stdin=deck).stdout)["advice"] == []


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (("check", "-"), "2 Battle Ox", "2 cards, too few for its 5 Shields"),
        (("check", "absent.horde"), "", "is no file"),
        (("build", "--attributes", "shadow"), "", "'shadow' is no Attribute"),
        (("build", "--levels", "low"), "", "such as 2-5"),
    ],
)
def test_an_error_is_one_line(arguments, stdin, cause):
    result = duelhall("horde", *arguments, stdin=stdin)
    assert result.returncode == 1 and cause in result.stderr and result.stderr.count("\n") == 1
