"""An assisted card is carried out by hand, through the engine's own verbs."""

from random import Random

import pytest

from tests.table import Side, duel, monster, solitaire, spell, trap

RIDDLE = "Do something that no grammar will ever read."
ODD_SPELL, ODD_TRAP, ODD_MONSTER = spell("Odd Spell", RIDDLE), trap("Odd Trap", RIDDLE), monster("Oddity", text=RIDDLE)
KNIGHT, IMP = monster("Knight", 1500), monster("Imp")


def resolving(mine=None, theirs=None):
    mine = mine or Side()
    mine.hand, mine.by_hand = [*mine.hand, ODD_SPELL], True
    return duel(mine, theirs or Side()).activate("Activate it, and carry it out by hand.").wait()


def test_a_bot_is_not_offered_an_assisted_card():
    table = duel(Side(hand=[ODD_SPELL]), Side(by_hand=True))
    assert [verb for verb, _ in table.offered()] == ["set", "battle", "end"]


def test_the_spell_goes_to_the_gy_when_its_player_is_done():
    table = resolving().pick("Draw").number(2)
    assert (table.place(ODD_SPELL), len(table.names(0, "hand"))) == ("spells", 2)
    assert table.do("done").wait().place(ODD_SPELL) == "grave"


def test_it_can_be_kept_on_the_field():
    assert resolving().pick("Keep it on the field").do("done").wait().place(ODD_SPELL) == "spells"


def test_other_cards_still_trigger_and_still_resist():
    martyr = monster("Martyr", text="If this card is destroyed by a card effect: Draw 1 card.")
    rock = monster("Rock", text="Cannot be destroyed by card effects.")
    table = resolving(theirs=Side(monsters=[martyr, rock])).pick("Destroy").pick(martyr, rock).do("done").wait()
    assert (table.names(1, "monsters"), len(table.names(1, "hand"))) == (["Rock"], 1)


def test_a_search_lists_the_deck_by_name_and_not_in_order():
    table = resolving(Side(deck=[KNIGHT, monster("Zebra"), IMP])).pick("Search your Deck")
    assert [name for _, name in table.offered()] == ["Imp", "Knight", "Zebra"]
    assert table.pick(KNIGHT).names(0, "hand") == ["Knight"]


def test_a_stat_change_lasts_as_long_as_was_said():
    table = resolving(Side(monsters=[KNIGHT])).pick("Change ATK, DEF or Level").pick(KNIGHT).pick("ATK", "Becomes")
    assert table.number(4000).pick("This turn").do("done").stats(KNIGHT) == (4000, 1000)
    assert table.end().wait().stats(KNIGHT) == (1500, 1000)


def test_a_standing_mark_binds_the_horde_until_it_is_taken_off():
    table = solitaire(Side(monsters=[(ODD_MONSTER, "defense")], by_hand=True), Side(monsters=[KNIGHT], deck=()))
    table.do("tools").pick("Mark or negate a card", "Cannot attack").pick(KNIGHT).pick("From now on").do("done")
    assert table.end().wait().place(ODD_MONSTER) == "monsters"
    assert table.do("tools").pick("Remove a mark").do("done").end().wait().place(ODD_MONSTER) == "grave"


def test_an_assisted_trap_stops_an_attack():
    table = solitaire(Side(spells=[ODD_TRAP], by_hand=True), Side(monsters=[KNIGHT], deck=())).end()
    while table.game.battle is None:
        table.decline()
    assert table.activate(ODD_TRAP).pick("Stop the attack").do("done").wait().lp(0) == 8000


def test_an_extra_deck_monster_with_unread_materials_is_summoned_by_hand():
    rank = monster("Rank", kinds="xyz effect", text=f"Whatever feels right\n{RIDDLE}")
    table = duel(Side(monsters=[KNIGHT, IMP], extra=[rank], by_hand=True), Side())
    table.do("special", rank).pick(KNIGHT, IMP).pick("attack")
    assert (table.names(0, "monsters"), sorted(table.names(0, "materials"))) == (["Rank"], ["Imp", "Knight"])


def test_a_tool_can_be_taken_back_until_it_has_acted():
    table = resolving(Side(monsters=[KNIGHT, IMP]))
    assert not table.question.cancellable
    assert table.pick("Destroy").question.cancellable


@pytest.mark.parametrize("seed", range(30))
def test_any_use_of_the_tools_keeps_every_card_in_one_place_and_shows_no_shield(seed):
    rank = monster("Rank", kinds="xyz", text="2 Level 4 monsters")
    mine = Side([ODD_SPELL, IMP], [ODD_MONSTER, (rank, "attack", IMP)], [ODD_TRAP], grave=[KNIGHT], extra=[rank])
    mine.by_hand = True
    game = solitaire(mine, Side(monsters=[KNIGHT, IMP]), [monster("Secret")]).game
    random = Random(seed)
    for _ in range(400):
        if (question := game.question) is None:
            break
        if question.purpose not in ("attack", "replay"):
            assert all(option.piece is None or option.piece.place != "aside" for option in question.options)
        count = random.randint(question.least, min(question.most, question.least + 2))
        game.answer([count] if question.kind == "number" else random.sample(range(len(question.options)), count))
        placed = [piece for seat in game.state.seats for pile in seat.piles.values() for piece in pile]
        assert sorted(piece.id for piece in placed) == list(range(len(game.state.pieces)))
        zones = [(piece.controller, piece.place, piece.zone) for piece in placed if piece.on_field]
        assert len(zones) == len(set(zones))


def test_a_summon_by_hand_that_an_effect_prohibits_costs_no_materials():
    law = monster("Law", text="Neither player can Special Summon monsters.")
    rank = monster("Rank", kinds="xyz", text="2 monsters that sing")
    table = duel(Side(monsters=[law, IMP], extra=[rank], by_hand=True)).do("special", rank).wait()
    assert (table.question.kind, table.names(0, "monsters")) == ("move", ["Law", "Imp"])
