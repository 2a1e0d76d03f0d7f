"""The built-in cards that no recorded duel covers."""

from duelhall.cards import builtin
from tests.table import Side, duel, monster

CARDS = {card.name: card for card in builtin.pool()}
OCEAN = CARDS["A Legendary Ocean"]


def test_daedalus_gives_up_the_ocean_to_sweep_the_field():
    daedalus = CARDS["Levia-Dragon - Daedalus"]
    table = duel(Side(hand=[OCEAN], monsters=[daedalus, monster("Friend")]), Side(monsters=[monster("Foe")]))
    assert not table.can("activate", daedalus)
    table.activate(OCEAN).wait().activate(daedalus).wait()
    assert table.names(0, "monsters") == [daedalus.name]
    assert table.names(0, "spells") == table.names(1, "monsters") == []


def test_mermaid_knight_attacks_twice_only_in_the_ocean():
    knight = CARDS["Mermaid Knight"]
    assert not duel(Side(monsters=[knight])).attack(knight).wait().can("attack", knight)
    table = duel(Side(hand=[OCEAN], monsters=[knight])).activate(OCEAN)
    table.attack(knight).attack(knight).wait()
    assert table.lp(1) == 8000 - 2 * 1700
