import json
import subprocess
import sys

import pytest

from duelhall.cards.importing import import_file
from tests.cards.invented import CARDS, write_json


def duelhall(*arguments, stdin=""):
    command = [sys.executable, "-m", "duelhall", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120)


@pytest.fixture
def store(home, tmp_path):
    import_file(write_json(tmp_path / "cards.json", CARDS))


def test_import_then_show(tmp_path):
    imported = duelhall("cards", "import", write_json(tmp_path / "cards.json", CARDS))
    assert imported.returncode == 0 and f"holds {len(CARDS)} cards" in imported.stdout
    shown = duelhall("cards", "show", "moss", "knight").stdout
    assert shown.startswith("Moss Knight (11110000)\nNormal Monster, EARTH, Warrior\nLevel 4, ATK 1000 / DEF 900\n")
    assert "Automatic" in shown
    assert "Assisted" in duelhall("cards", "show", "22220000").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("cards", "show", "Moss Night"), "Nearest: Moss Knight"),
        (("cards", "import", "absent.json"), "absent.json: No such file"),
        (("cards", "update"), "could not be reached"),
        (("deck", "check", "-", "--json"), "it is empty"),
    ],
)
def test_an_error_is_one_line_on_standard_error(store, arguments, cause):
    result = duelhall(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr.splitlines()[-1] and "Traceback" not in result.stderr


def test_the_json_is_printed_even_with_problems(store):
    result = duelhall("deck", "check", "-", "--json", stdin="2 Moss Knight\n1 Zzyzx\nSide:\n2 Orla, the Tide Warden")
    report = json.loads(result.stdout)
    assert report.pop("problems")[0].startswith('Line 2: no card is named "Zzyzx"')
    assert isinstance(report.pop("advice"), list)
    orla = ["Orla, the Tide Warden"]
    assert (report.pop("custom"), report.pop("reworded")) == ([], [])
    assert report == {"main": ["Moss Knight"] * 2, "extra": [], "side": orla * 2, "assisted": orla}
    assert result.returncode == 1


def test_warnings_do_not_fail_the_check(store, tmp_path):
    (tmp_path / "Mine.ydk.txt").write_text("11110000\n22220000\n")
    result = duelhall("deck", "check", tmp_path / "Mine.ydk.txt")
    assert result.returncode == 0
    assert result.stdout.startswith("Mine\n\nMain Deck (2)\n  1 Moss Knight\n  1 Orla, the Tide Warden  (assisted)\n")
    assert "40 to 60" in result.stdout


def test_a_deck_that_needs_the_store_offers_the_download():
    assert "duelhall cards update" in duelhall("deck", "check", "-", stdin="11110000").stderr
