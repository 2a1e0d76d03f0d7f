"""What has been worked out is kept for as long as it holds, and no longer."""

import gc
import weakref

import pytest

from duelhall.engine.play import legality, offers
from tests.table import Side, duel, monster, spell, trap

FEN = spell("Fen", "All FIRE monsters on the field gain 70 ATK.", "field")
EMBER, DROP = monster("Ember", 100, attribute="FIRE"), monster("Drop", 100, attribute="WATER")


def next_own_turn(table):
    return table.end().end()


@pytest.mark.parametrize(("card", "atk", "is_kept"), [(EMBER, 170, False), (DROP, 100, True)])
def test_only_a_monster_that_an_effect_reaches_has_it_worked_out_again(card, atk, is_kept):
    table = duel(Side(hand=[FEN, card])).activate(FEN).wait()
    before = table.game.work_out()
    assert table.do("summon", card).wait().stats(card)[0] == atk
    assert (table.game.work_out() is before) == is_kept


def test_a_monster_that_leaves_loses_its_boost():
    titan = monster("Titan", level=5, attribute="WATER")
    table = duel(Side(hand=[FEN, titan], monsters=[EMBER])).activate(FEN).wait()
    assert table.stats(EMBER)[0] == 170
    assert table.do("summon", titan).wait().place(EMBER) == "grave"
    assert table.stats(EMBER)[0] == 100


def test_an_effect_is_not_tried_in_a_phase_that_its_words_rule_out(monkeypatch):
    phases, can_activate = set(), offers.can_activate
    monkeypatch.setattr(offers, "can_activate", lambda use: phases.add(use.game.state.phase) or can_activate(use))
    table = duel(Side(), Side(spells=[trap("Dusk", "During the End Phase: Gain 70 LP.")])).do("battle").do("end")
    assert table.can("activate", "Dusk")
    assert phases == {"end"}


def test_setting_a_spell_and_flipping_a_plain_monster_outdate_nothing():
    table = duel(Side(hand=[FEN, DROP])).do("set", DROP).wait()
    next_own_turn(table)
    before = table.game.work_out()
    table.do("set", FEN).wait().do("position", DROP).wait()
    assert table.position(DROP) == "attack"
    assert table.game.work_out() is before


def test_what_an_effect_could_do_is_not_asked_again_each_turn(monkeypatch):
    tries, has_a_plan = [], legality._has_a_plan
    monkeypatch.setattr(legality, "_has_a_plan", lambda *args: tries.append(1) or has_a_plan(*args))
    quake = spell("Quake", "Destroy all FIRE monsters on the field.")
    table = duel(Side(hand=[quake], monsters=[EMBER]))
    assert next_own_turn(table).can("activate", quake)
    assert len(tries) == 1


def test_a_summon_that_is_counted_by_the_turn_is_offered_again_in_the_next():
    moth = monster("Moth", 100, text='You can only Special Summon "Moth(s)" once per turn.')
    call = spell("Call", "Special Summon 1 Warrior monster from your GY.")
    table = duel(Side(hand=[call, call], grave=[moth, moth])).activate(call).pick(moth).do("pick").wait()
    assert not table.can("activate", call)
    assert next_own_turn(table).can("activate", call)


def test_what_holds_in_the_turn_of_a_summon_ends_with_it():
    spark = monster("Spark", 100, text="This card gains 70 ATK during the turn it was Normal Summoned.")
    table = duel(Side(hand=[spark])).do("summon", spark).wait()
    before = table.game.work_out()
    assert table.do("battle").wait().stats(spark)[0] == 170
    assert table.game.work_out() is before
    assert table.end().stats(spark)[0] == 100


def test_a_finished_game_is_freed_at_once():
    gc.disable()
    try:
        table = duel(Side(hand=[FEN], monsters=[EMBER]), Side(lp=10)).activate(FEN).wait().attack(EMBER)
        assert table.game.outcome
        game, table = weakref.ref(table.game), None
        assert game() is None
    finally:
        gc.enable()
