"""The numbered rules of Swarm, Siege and Storm, and the settings that change them."""

import pytest

from duelhall.formats.solitaire.horde import SHIELD, STORM, SWARM, aside
from tests.table import Side, monster, solitaire, spell, trap

WALLS = [(monster(f"Wall {number}", 0, 9000), "defense") for number in range(5)]


def imps(count, name="Imp", **stats):
    return [monster(f"{name} {number}", **stats) for number in range(count)]


def horde_turn(deck, walls=1, monsters=(), grave=(), shields=(), **settings):
    horde = Side(deck=deck, monsters=monsters, grave=grave)
    return solitaire(Side(monsters=WALLS[:walls]), horde, shields, **settings).end().wait()


def set_aside(table, role):
    return [piece.card.name for piece in aside(table.game, role)]


@pytest.mark.parametrize(("walls", "swarms"), [(0, False), (1, False), (2, True)])
def test_it_swarms_only_when_outnumbered(walls, swarms):
    table = horde_turn(imps(9, level=1), walls, monsters=[monster("Old")])
    assert bool(set_aside(table, SWARM)) == swarms


@pytest.mark.parametrize("kinds", ["", "xyz", "link"])
def test_swarm_1_and_2_the_swarm_cards_size_is_how_many_come(kinds):
    table = horde_turn([monster("Caller", level=3, kinds=kinds, text="2 Level 3 monsters" if kinds else ""), *imps(6)])
    assert set_aside(table, SWARM) == ["Caller"]
    assert sorted(table.names(1, "monsters")) == ["Imp 0", "Imp 1", "Imp 2"]


def test_swarm_3_the_first_card_with_no_zone_is_the_storm_card():
    table = horde_turn([monster("Caller", level=8), *imps(9)])
    assert (len(table.names(1, "monsters")), set_aside(table, STORM), len(table.names(1, "deck"))) == (5, ["Imp 5"], 3)


def test_swarm_3_a_swarm_that_just_fits_brings_no_storm():
    assert set_aside(horde_turn([monster("Caller", level=5), *imps(9)]), STORM) == []


def test_swarm_4_only_the_newest_swarm_and_storm_cards_stay():
    deck = [monster("Caller", level=6), *imps(6), monster("Gale"), monster("Second", level=1), *imps(2, "Late")]
    table = horde_turn(deck, procedure="swarm-then-siege").end().wait()
    assert (set_aside(table, SWARM), set_aside(table, STORM)) == (["Second"], ["Late 1"])
    assert sorted(table.names(1, "grave")) == ["Caller", "Gale", "Imp 5", "Late 0"]


def test_each_monster_is_a_summon_of_its_own_with_a_chance_to_respond():
    pit = trap("Pit", "When your opponent Special Summons a monster(s): Destroy that monster(s).")
    table = solitaire(Side(monsters=WALLS[:1], spells=[pit]), Side(deck=[monster("Caller", level=3), *imps(4)])).end()
    assert table.is_offered(pit)
    table.decline().activate(pit).wait()
    assert (sorted(table.names(1, "monsters")), table.names(1, "grave")) == (["Imp 0", "Imp 2"], ["Imp 1"])


def test_a_negated_summon_still_counts_and_takes_no_cards():
    veto = trap("Veto", "When a monster(s) would be Summoned: Negate the Summon, and if you do, destroy it.", "counter")
    table = solitaire(Side(spells=[veto]), Side(deck=imps(6))).end().activate(veto).wait()
    assert (table.names(1, "grave"), len(table.names(1, "deck"))) == (["Imp 0"], 5)


def test_a_monster_that_may_not_be_summoned_goes_to_the_gy_and_counts():
    warden = monster("Warden", text="Neither player can Special Summon monsters.")
    table = solitaire(Side(monsters=[warden]), Side(deck=[monster("Caller", level=2), *imps(4)])).end().wait()
    assert (table.names(1, "monsters"), table.names(1, "grave")) == ([], ["Imp 0", "Imp 1"])


def test_a_missing_stat_is_0():
    table = horde_turn([monster("Riddle", None, None, level=1), monster("Kin", 300, None)], walls=0)
    assert table.stats("Riddle") == (300, 0)


def test_cards_that_only_pass_through_trigger_nothing_in_the_gy():
    spite = monster(
        "Spite", attribute="FIRE", text="If this card is sent to the GY: Inflict 450 damage to your opponent."
    )
    table = horde_turn([monster("Lord", level=1), spite], monsters=[monster("Old")])
    assert (table.place(spite), table.lp(0)) == ("grave", 8000)


def test_siege_1_with_no_free_zone_the_top_card_is_the_storm_card():
    table = horde_turn(imps(6), monsters=imps(5, "Old"))
    assert (set_aside(table, STORM), len(table.names(1, "deck"))) == (["Imp 0"], 5)


def siege_deck():
    kin = [monster("Kin", 300, 200), monster("Stranger", 900, 900, attribute="FIRE"), monster("Cousin", 500, 100)]
    return [monster("Lord", 1000, 1000, level=3), *kin, monster("Next")]


def test_siege_2_it_takes_its_size_in_cards_and_keeps_those_of_its_attribute():
    table = horde_turn(siege_deck(), walls=0)
    assert (table.stats("Lord"), table.names(1, "grave"), table.names(1, "deck")) == (
        (1800, 1300),
        ["Stranger"],
        ["Next"],
    )


def test_siege_2_the_boost_is_there_before_anyone_responds():
    pit = trap("Pit", "When your opponent Summons a monster(s) with 1750 or more ATK: Destroy that monster(s).")
    table = solitaire(Side(spells=[pit]), Side(deck=siege_deck())).end().activate(pit).wait()
    assert sorted(table.names(1, "grave")) == ["Cousin", "Kin", "Lord", "Stranger"]


def test_siege_3_attached_cards_are_part_of_the_monster():
    hush = spell("Hush", "Negate the effects of all face-up monsters on the field.", "continuous")
    veil = spell("Veil", "Target 1 face-up monster on the field; change it to face-down Defense Position.")
    charm = spell("Charm", "Target 1 monster your opponent controls; take control of it.")
    table = solitaire(Side(hand=[hush, veil, charm]), Side(deck=siege_deck())).end().wait()
    assert table.activate(hush).wait().stats("Lord") == (1800, 1300)
    table.activate(charm).activate(veil).wait()
    assert (table.position("Lord"), table.piece("Lord").controller, table.stats("Lord")) == ("set", 0, (1800, 1300))
    assert table.game.now(table.piece("Lord")).original_atk == 1800
    assert table.game.hosted(table.piece("Lord"), "materials") == table.game.hosted(table.piece("Lord"), "spells") == []


def test_siege_boost_off_takes_no_cards():
    table = horde_turn(siege_deck(), walls=0, siege_boost="off")
    assert (table.stats("Lord"), len(table.names(1, "deck"))) == ((1000, 1000), 4)


@pytest.mark.parametrize(
    ("storm", "caller", "its", "yours"),
    [("on", "FIRE", 1300, 0), ("off", "EARTH", 1000, 0), ("matched", "FIRE", 1000, 0), ("matched", "EARTH", 1300, 0),
     ("everyone", "FIRE", 1300, 300)],
)  # fmt: skip
def test_storm_boosts_its_attribute(storm, caller, its, yours):
    deck = [monster("Caller", level=6, attribute=caller), *imps(4), monster("Other", attribute="WIND")]
    table = horde_turn([*deck, monster("Gale", 300, 400)], storm=storm)
    assert (table.stats("Imp 0")[0], table.stats("Other")[0], table.stats("Wall 0")[0]) == (its, 1000, yours)


def test_storm_comes_after_all_other_changes():
    curse = spell("Curse", "Target 1 face-up monster on the field; it loses 3000 ATK.")
    horde = Side(monsters=imps(5), deck=[monster("Gale", 300, 400)])
    table = solitaire(Side(monsters=WALLS[:1], hand=[curse]), horde).end().wait().activate(curse).pick("Imp 0").wait()
    assert table.stats("Imp 0")[0] == 300


@pytest.mark.parametrize(
    ("procedure", "swarm", "monsters"),
    [("siege-only", [], [0]), ("swarm-then-siege", [0], [1, 2]), ("siege-then-swarm", [2], [0, 3]),
     ("siege-swarm", [0], [1])],
)  # fmt: skip
def test_each_procedure(procedure, swarm, monsters):
    table = horde_turn(imps(9, level=1), walls=3, procedure=procedure)
    assert set_aside(table, SWARM) == [f"Imp {number}" for number in swarm]
    assert sorted(table.names(1, "monsters")) == [f"Imp {number}" for number in monsters]


def test_in_a_siege_swarm_taken_cards_do_not_count():
    table = horde_turn([monster("Caller", level=2), *imps(9, level=2)], procedure="siege-swarm")
    assert (sorted(table.names(1, "monsters")), table.stats("Imp 3")) == (["Imp 0", "Imp 3"], (3000, 3000))


@pytest.mark.parametrize(("deck_out", "winners"), [("idle", None), ("horde-loses", (0,)), ("player-loses", (1,))])
def test_running_out_mid_procedure(deck_out, winners):
    assert horde_turn([monster("Caller", level=2), monster("Imp")], deck_out=deck_out).winners == winners


def test_an_empty_deck_matters_only_when_a_card_is_due():
    assert horde_turn([monster("Caller", level=1), monster("Imp")], deck_out="player-loses").winners is None


@pytest.mark.parametrize(("limit", "monsters"), [(None, 3), (0, 1)])
def test_recycling_carries_on_mid_procedure(limit, monsters):
    deck = [monster("Caller", level=3), monster("Imp")]
    table = horde_turn(deck, grave=imps(4, "Ghost"), deck_out="recycle", recycle_limit=limit)
    assert len(table.names(1, "monsters")) == monsters


@pytest.mark.parametrize(("shields", "monsters"), [(2, 1), (0, 0)])
def test_recycling_for_a_shield_needs_one(shields, monsters):
    table = horde_turn([], 0, grave=imps(6), shields=imps(shields, "Shield"), deck_out="recycle-for-shield")
    assert (len(table.names(1, "monsters")), len(set_aside(table, SHIELD))) == (monsters, max(shields - 1, 0))


def test_a_horde_with_no_monsters_recycles_once_and_idles():
    table = horde_turn([spell("Dud", "Draw 1 card.")], deck_out="recycle")
    assert (table.question.kind, table.game.state.memory.recycles) == ("move", 1)


DUSK = monster("Dusk", level=2, attribute="LIGHT", text="While face-up on the field, this card is also DARK-Attribute.")


def test_storm_counts_a_second_attribute():
    table = horde_turn([monster("Night", 300, 400, attribute="DARK")], monsters=[DUSK, *imps(4)])
    assert (table.stats("Dusk"), table.stats("Imp 0")) == ((1300, 1400), (1000, 1000))


def test_a_siege_counts_a_second_attribute():
    deck = [DUSK, monster("Night", 300, 0, attribute="DARK"), monster("Day", 20, 0, attribute="LIGHT")]
    assert horde_turn(deck, walls=0).stats("Dusk")[0] == 1320
