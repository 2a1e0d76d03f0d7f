"""What has been worked out is kept for as long as it holds, and no longer."""

import gc
import weakref

import pytest

from duelhall.engine.play import offers
from tests.table import Side, duel, monster, spell, trap

FEN = spell("Fen", "All FIRE monsters on the field gain 70 ATK.", "field")
EMBER, DROP = monster("Ember", 100, attribute="FIRE"), monster("Drop", 100, attribute="WATER")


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


def test_a_finished_game_is_freed_at_once():
    gc.disable()
    try:
        table = duel(Side(hand=[FEN], monsters=[EMBER]), Side(lp=10)).activate(FEN).wait().attack(EMBER)
        assert table.game.outcome
        game, table = weakref.ref(table.game), None
        assert game() is None
    finally:
        gc.enable()
