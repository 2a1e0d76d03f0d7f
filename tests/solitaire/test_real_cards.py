"""Real cards, compiled from their printed text, against the Horde; and the recorded Horde turns."""

import json
import os
import subprocess
import sys

import pytest

from tests.shared import SHARED, needs_shared
from tests.table import Side, monster, solitaire

pytestmark = needs_shared


def test_mirror_force_empties_its_attackers(corpus):
    force = corpus.by_name("Mirror Force")
    horde = Side(monsters=[monster("A"), monster("B", 2000)], deck=())
    table = solitaire(Side(spells=[force]), horde).end().activate(force).wait()
    assert (table.names(1, "monsters"), table.lp(0)) == ([], 8000)


def test_bottomless_trap_hole_sees_the_siege_boost(corpus):
    hole = corpus.by_name("Bottomless Trap Hole")
    horde = Side(deck=[monster("Lord", 1000, level=1), monster("Kin", 600)])
    table = solitaire(Side(spells=[hole]), horde).end().activate(hole).wait()
    assert (table.names(1, "banished"), table.names(1, "grave")) == (["Lord"], ["Kin"])


def test_torrential_tribute_mid_swarm_leaves_the_rest_to_come(corpus):
    flood = corpus.by_name("Torrential Tribute")
    horde = Side(deck=[monster("Caller", level=3), monster("A"), monster("B"), monster("C")])
    table = solitaire(Side(monsters=[monster("Mine")], spells=[flood]), horde).end()
    assert table.is_offered(flood)
    table.decline().activate(flood).wait()
    assert (table.names(0, "monsters"), table.names(1, "monsters")) == ([], ["C"])


def test_honest_works_against_a_shields_atk(corpus):
    honest, angel = corpus.by_name("Honest"), monster("Angel", 1000, attribute="LIGHT")
    table = solitaire(Side(monsters=[angel], hand=[honest]), shields=[monster("Giant", 2500, 3000)])
    table.attack(angel).activate(honest).wait()
    assert (table.stats(angel)[0], table.place("Giant")) == (3500, "grave")


def horde_turn(home, file):
    command = [sys.executable, "-m", "duelhall", "horde", "turn", str(file)]
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, "DUELHALL_HOME": str(home)})


def test_all_the_recorded_horde_turns_match(corpus_home):
    file = SHARED / "rules/horde-turns.jsonl"
    expected = [json.loads(line)["expect"] for line in file.read_text(encoding="utf-8").splitlines()]
    assert len(expected) == 60
    assert [json.loads(line) for line in horde_turn(corpus_home, file).stdout.splitlines()] == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "line 1: Invalid JSON"),
        ('{"player": {}}', "line 1: horde: Field required"),
        ('{"player": {}, "horde": {"deck": ["Feral Impp"]}}', "Nearest: Feral Imp"),
        ('{"player": {"monsters": [["Feral Imp", "up"]]}, "horde": {"deck": []}}', "must be attack, defense or set"),
    ],
)
def test_a_bad_position_is_named_with_its_line(corpus_home, tmp_path, line, message):
    (tmp_path / "turn.jsonl").write_text(line)
    done = horde_turn(corpus_home, tmp_path / "turn.jsonl")
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
