"""Rules that hold in one phase of this turn, and counts of unused zones."""

from tests.table import Side, duel, monster, spell, trap

KNIGHT = monster("Knight")


def test_a_ban_for_this_turn_waits_for_its_phase():
    hush = spell("Hush", "This turn, your opponent cannot activate Trap Cards during the Battle Phase.")
    snare = trap("Snare", "When an opponent's monster declares an attack: Destroy the attacking monster.")
    table = duel(Side(hand=(hush,), monsters=(KNIGHT,)), Side(spells=(snare,))).activate(hush).wait()
    assert not table.attack(KNIGHT).is_offered(snare)


def test_damage_is_halved_in_the_main_phase_only():
    mercy = spell("Mercy", "This turn, effect damage your opponent takes during the Main Phase is halved.")
    dart = spell("Dart", "Inflict 400 damage to your opponent.", "quick-play")
    table = duel(Side(hand=(mercy, dart, dart))).activate(mercy).wait().activate(dart).wait()
    assert table.do("battle").activate(dart).wait().lp(1) == 7400


def test_the_unused_zones_of_one_player_are_counted():
    tax = spell("Tax", "Draw cards equal to the number of your opponent's unused Main Monster Zones.")
    table = duel(Side(hand=(tax,)), Side(monsters=(KNIGHT,) * 3)).activate(tax).wait()
    assert len(table.names(0, "hand")) == 2
