"""Plays that other simulators are known to have got wrong, on the real cards. The results are EDOPro's core's."""

import pytest

from tests.shared import needs_shared
from tests.table import Side, duel, monster, spell

pytestmark = needs_shared

NEWT, DRAKE = monster("Newt"), monster("Drake", 3000, 2500, 8)


@pytest.fixture
def cards(corpus):
    return lambda *names: [corpus.by_name(name) for name in names]


@pytest.mark.parametrize("order", [1, -1])
def test_royal_decree_stops_skill_drain_whichever_came_first(cards, order):
    knight, *traps = cards("Command Knight", "Skill Drain", "Royal Decree")
    table = duel(Side(monsters=[knight], spells=traps))
    for each in traps[::order]:
        table.activate(each).wait()
    assert table.stats(knight)[0] == 1600


def test_jinzo_outlasts_call_of_the_haunted(cards):
    jinzo, call, typhoon = cards("Jinzo", "Call of the Haunted", "Mystical Space Typhoon")
    table = duel(Side(hand=[typhoon], spells=[call], grave=[jinzo])).activate(call).wait().activate(typhoon).wait()
    assert (table.place(call), table.place(jinzo)) == ("grave", "monsters")


def test_book_of_moon_frees_a_monster_from_premature_burial(cards):
    burial, book = cards("Premature Burial", "Book of Moon")
    table = duel(Side(hand=[burial, book], grave=[NEWT])).activate(burial).wait().activate(book).wait()
    assert (table.place(burial), table.position(NEWT)) == ("grave", "set")


def test_a_bribed_pot_of_duality_bars_no_special_summon(cards):
    pot, reborn, bribe = cards("Pot of Duality", "Monster Reborn", "Dark Bribe")
    table = duel(Side(hand=[pot, reborn], grave=[NEWT]), Side(spells=[bribe])).activate(pot).activate(bribe).wait()
    assert table.activate(reborn).pick("attack").place(NEWT) == "monsters"


def test_solemn_judgment_negates_the_summon_of_ultimate_offering(cards):
    offering, judgment = cards("Ultimate Offering", "Solemn Judgment")
    table = duel(Side(hand=[NEWT], spells=[offering]), Side(spells=[judgment]))
    table.do("activate", "Ultimate Offering").wait().activate(offering).pick("Summon").activate(judgment).wait()
    assert (table.place(NEWT), table.lp(1)) == ("grave", 4000)


def test_shrink_starts_afresh_after_rush_recklessly_and_gale(cards):
    rush, gale, shrink = cards("Rush Recklessly", "Blackwing - Gale the Whirlwind", "Shrink")
    table = duel(Side(hand=[rush, shrink], monsters=[gale]), Side(monsters=[DRAKE]))
    table.activate(rush).pick(DRAKE).wait().activate(gale).wait().activate(shrink).pick(DRAKE).wait()
    assert table.stats(DRAKE) == (1500, 1250)


def test_macro_cosmos_banishes_wildheart(cards):
    hero, hole, cosmos = cards("Elemental HERO Wildheart", "Dark Hole", "Macro Cosmos")
    table = duel(Side(hand=[hole], monsters=[hero], spells=[cosmos])).activate(cosmos).wait().activate(hole).wait()
    assert table.place(hero) == "banished"


def test_machina_fortress_cannot_discard_itself_under_macro_cosmos(cards):
    fortress, cosmos = cards("Machina Fortress", "Macro Cosmos")
    table = duel(Side(hand=[fortress, monster("Cog", race="Machine")], spells=[cosmos]))
    assert table.can("special", fortress)
    assert not table.activate(cosmos).wait().can("special", fortress)


def test_geartown_takes_nothing_from_the_gy_under_necrovalley(cards):
    town, valley, typhoon = cards("Geartown", "Necrovalley", "Mystical Space Typhoon")
    soldier, knight = cards("Ancient Gear Soldier", "Ancient Gear Knight")
    table = duel(Side(hand=[valley]), Side(hand=[town, typhoon, knight], grave=[soldier])).activate(valley).end()
    table.do("activate", town).do("activate", typhoon).pick(town).activate(town).pick("attack")
    assert (table.place(soldier), table.place(knight)) == ("grave", "monsters")


def test_dark_hole_takes_both_unions(cards):
    cannon, head, tank, hole = cards("X-Head Cannon", "Y-Dragon Head", "Z-Metal Tank", "Dark Hole")
    table = duel(Side(hand=[hole], monsters=[cannon, head, tank]))
    table.activate(head).wait().activate(tank).wait().activate(hole).wait()
    assert [table.place(it) for it in (cannon, head, tank)] == ["monsters", "grave", "grave"]


def test_a_union_that_ojama_trio_leaves_no_zone_goes_to_the_gy(cards):
    cannon, head, trio = cards("X-Head Cannon", "Y-Dragon Head", "Ojama Trio")
    table = duel(Side(monsters=[cannon, head, NEWT]), Side(spells=[trio])).activate(head).end().end()
    assert table.do("activate", head).activate(trio).wait().place(head) == "grave"


def test_a_token_that_memory_of_an_adversary_banishes_never_returns(cards):
    [memory] = cards("Memory of an Adversary")
    mould = spell("Mould", 'Special Summon 1 "Clay Token" (Rock/EARTH/Level 1/ATK 500/DEF 0) in Attack Position.')
    table = duel(Side(hand=[mould]), Side(spells=[memory])).activate(mould).attack("Clay Token").activate(memory)
    table.end().end().end().wait()
    assert (table.lp(1), table.names(0, "monsters"), table.names(1, "monsters")) == (7500, [], [])


def test_soul_exchange_pays_for_cannon_soldier(cards):
    exchange, soldier = cards("Soul Exchange", "Cannon Soldier")
    table = duel(Side(hand=[exchange], monsters=[soldier]), Side(monsters=[DRAKE]))
    table.activate(exchange).wait().activate(soldier).pick(DRAKE).wait()
    assert (table.place(DRAKE), table.place(soldier), table.lp(1)) == ("grave", "monsters", 7500)


def test_snatch_steal_works_under_kaiser_colosseum(cards):
    steal, colosseum = cards("Snatch Steal", "Kaiser Colosseum")
    table = duel(Side(hand=[colosseum], monsters=[DRAKE]), Side(hand=[steal], monsters=[NEWT]))
    assert table.activate(colosseum).end().do("activate", steal).wait().names(1, "monsters") == ["Newt", "Drake"]


def test_dododo_bot_attacks_through_mirror_force_with_no_chain(cards):
    bot, force = cards("Dododo Bot", "Mirror Force")
    table = duel(Side(monsters=[bot]), Side(spells=[force])).attack(bot)
    assert table.is_offered(force)
    assert not table.game.chain
    assert (table.activate(force).wait().place(bot), table.lp(1)) == ("monsters", 6200)
