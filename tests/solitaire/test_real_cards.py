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


@pytest.mark.parametrize("name", ["horde-turns.jsonl", "horde-turns-with-effects.jsonl"])
def test_all_the_recorded_horde_turns_match(corpus_home, name):
    file = SHARED / "rules" / name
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


def siege_monster():
    """A Horde whose turn brings a 1000 ATK Effect Monster that takes 600 more in a Siege."""
    return Side(
        deck=[monster("Lord", 1000, level=1, text="Gains 100 ATK for each card in your GY."), monster("Kin", 600)]
    )


def test_skill_drain_does_not_negate_a_siege_boost(corpus):
    drain, horde = corpus.by_name("Skill Drain"), siege_monster()
    horde.grave = [monster("Ghost")]
    table = solitaire(Side(spells=[drain]), horde).end().wait()
    assert table.stats("Lord")[0] == 1700
    assert table.activate(drain).wait().stats("Lord")[0] == 1600


def test_jinzo_and_imperial_order_do_not_either(corpus):
    jinzo, order = corpus.by_name("Jinzo"), corpus.by_name("Imperial Order")
    table = solitaire(Side(monsters=[jinzo]), siege_monster(), procedure="siege-only")
    assert table.end().wait().stats("Lord")[0] == 1600
    assert solitaire(Side(spells=[order]), siege_monster()).activate(order).end().wait().stats("Lord")[0] == 1600


def test_grenosaurus_detaches_since_that_has_no_downside(corpus):
    horde = Side(monsters=[(corpus.by_name("Grenosaurus"), "attack", monster("Material"))], deck=())
    assert solitaire(Side(monsters=[(monster("Mine"), "defense")]), horde).end().wait().lp(0) == 7000


@pytest.mark.parametrize(("waived", "damage"), [("", 0), ("Cannon Soldier", 500)])
def test_a_free_cannon_soldier_fires_once_a_turn(corpus, waived, damage):
    you, horde = Side(monsters=[monster("Giant", 3000)]), Side(monsters=[corpus.by_name("Cannon Soldier")], deck=())
    assert solitaire(you, horde, waived_costs=waived).end().wait().lp(0) == 8000 - damage


def test_trap_hole_never_sees_a_normal_summon_and_typhoon_never_sees_a_shield(corpus):
    hole, typhoon = corpus.by_name("Trap Hole"), corpus.by_name("Mystical Space Typhoon")
    assert not solitaire(Side(spells=[hole]), siege_monster()).end().is_offered(hole)
    assert not solitaire(Side(hand=[typhoon]), shields=[monster("Shield")]).can("activate")


def test_spirit_reaper_and_gravity_bind_lock_the_horde_out(corpus):
    def three_turns(table):
        return table.end().end().end().wait().lp(0)

    reaper, bind = corpus.by_name("Spirit Reaper"), corpus.by_name("Gravity Bind")
    attackers = [monster("A", 2000), monster("B", 2000)]
    assert three_turns(solitaire(Side(monsters=[(reaper, "defense")]), Side(monsters=attackers, deck=()))) == 8000
    assert three_turns(solitaire(Side(spells=[bind]), Side(monsters=attackers, deck=())).activate(bind)) == 8000


def test_fortress_warrior_and_scrap_iron_scarecrow_hold_once_a_turn(corpus):
    fortress, scarecrow = corpus.by_name("Fortress Warrior"), corpus.by_name("Scrap-Iron Scarecrow")
    attackers = [monster(name, 2000) for name in "ABC"]
    table = solitaire(Side(monsters=[fortress]), Side(monsters=attackers, deck=())).end().wait()
    assert (table.place(fortress), table.lp(0)) == ("grave", 6000)
    table = solitaire(Side(spells=[scarecrow]), Side(monsters=attackers, deck=())).end().activate(scarecrow)
    assert not table.is_offered(scarecrow)
    assert (table.lp(0), table.end().is_offered(scarecrow)) == (4000, True)
