"""Small words that change what a card does."""

import pytest

from duelhall.text import compile_card
from tests.table import Side, duel, monster, spell, trap

PAWN, ROOK = monster("Pawn"), monster("Rook")


def test_its_effect_is_the_targets_after_another_card_is_banished():
    giant = monster("Giant", text="Gains 700 ATK.")
    hush = spell(
        "Hush",
        "Target 1 face-up monster on the field; banish 1 Warrior monster from your GY, and if you do, "
        "negate its effect until the end of this turn.",
    )
    table = duel(Side(hand=[hush], monsters=[ROOK], grave=[PAWN]), Side(monsters=[giant]))
    assert table.activate(hush).wait().stats(giant)[0] == 1000


def test_a_place_after_including_this_card_is_of_that_card_alone():
    alloy = monster("Alloy", kinds="fusion", text="2 Warrior monsters")
    smith = monster(
        "Smith",
        text="You can reveal this card in your hand; Fusion Summon 1 Warrior Fusion Monster from your Extra Deck, "
        "using monsters from your hand or field, including this card in your hand.",
    )
    assert duel(Side(hand=[smith], monsters=[PAWN], extra=[alloy])).wait().can("activate", smith)


def test_further_materials_go_the_way_of_the_others():
    alloy = monster("Alloy", kinds="fusion", text="2 Warrior monsters")
    smelt = spell(
        "Smelt",
        "Fusion Summon 1 Fusion Monster from your Extra Deck, by banishing monsters from your hand as material. "
        "If your opponent controls a monster, you can also use monsters in your Deck as material.",
    )
    table = duel(Side(hand=[smelt, PAWN], deck=[ROOK], extra=[alloy]), Side(monsters=[monster("Foe")]))
    table.activate(smelt).wait()
    while table.place(alloy) == "extra":
        table.game.answer(range(table.question.least))
    assert (table.place(PAWN), table.place(ROOK)) == ("banished", "banished")


def test_a_card_sent_to_the_gy_this_turn_is_looked_for_there():
    blank = spell("Blank", "Gain 10 LP.")
    sweep = spell("Sweep", "Target 1 Spell Card sent to the GY during this turn; banish it.")
    table = duel(Side(hand=[blank, sweep])).activate(blank).wait().activate(sweep).wait()
    assert table.place(blank) == "banished"


def test_only_a_spell_is_quick_play():
    snare, slow = trap("Snare", "Gain 10 LP."), spell("Slow", "Gain 10 LP.")
    seek = spell("Seek", "Add 1 Quick-Play Spell or Trap from your Deck to your hand.")
    assert duel(Side(hand=[seek], deck=[snare, slow])).activate(seek).wait().names(0, "hand") == ["Snare"]


def test_a_name_may_have_its_plural_in_brackets():
    toll = spell("Toll", 'Banish 1 "Pawn(s)" from your GY; gain 70 LP.')
    assert duel(Side(hand=[toll], grave=[PAWN])).activate(toll).wait().lp(0) == 8070


def test_other_is_not_this_card_once_it_has_taken_its_targets_place():
    usurper = monster(
        "Usurper",
        text="You can target 1 EARTH monster you control; destroy it, and if you do, "
        "Special Summon this card from the hand, then banish all other monsters on the field.",
    )
    table = duel(Side(hand=[usurper], monsters=[PAWN]), Side(monsters=[ROOK])).activate(usurper).wait()
    while table.place(ROOK) == "monsters":
        table.game.answer(range(table.question.least))
    assert table.place(usurper) == "monsters"


@pytest.mark.parametrize(("seat", "lp"), [(0, 8070), (1, 8000)])
def test_your_extra_deck_is_not_your_opponents(seat, lp):
    swing = monster("Swing", kinds="pendulum", scale=1)
    clerk = monster("Clerk", text="If a Warrior monster(s) is added to your Extra Deck face-up: Gain 70 LP.")
    shot = spell("Shot", "Destroy all Pendulum Monsters on the field.")
    fields = ([clerk], [])
    fields[seat].append(swing)
    assert duel(Side(hand=[shot], monsters=fields[0]), Side(monsters=fields[1])).activate(shot).wait().lp(0) == lp


def test_a_ban_from_after_this_card_resolves_spares_its_own_summon():
    call = spell(
        "Call",
        "For the rest of this turn after this card resolves, you cannot Special Summon monsters, "
        "also Special Summon 1 Warrior monster from your GY.",
    )
    table = duel(Side(hand=[call], grave=[PAWN])).activate(call).wait()
    while table.place(call) != "grave":
        table.game.answer(range(table.question.least))
    assert table.place(PAWN) == "monsters"


@pytest.mark.parametrize(
    "text",
    [
        "FLIP: During each End Phase, if this card is face-up, gain 70 LP.",
        'If you control a Warrior monster other than "Pawn", or "Rook": You can draw 1 card.',
    ],
)
def test_words_that_would_be_played_wrongly_stay_unread(text):
    assert not compile_card(monster("Sphinx", text=text)).automatic


def test_a_monster_among_the_rest_of_the_chosen_cards_is_set_too():
    split = spell(
        "Split",
        'Take 2 "Scout" cards from your Deck, including a monster, Special Summon 1 monster from it to your field, '
        "and Set the other to your opponent's field.",
    )
    red, blue = monster("Red Scout"), monster("Blue Scout")
    table = duel(Side(hand=[split], deck=[red, blue, monster("Green Scout")]))
    table.activate(split).pick(red, blue).pick(red).wait().game.answer([0])
    assert table.wait().names(1, "monsters") == ["Blue Scout"]
    assert table.position(blue) == "set"


@pytest.mark.parametrize(("where", "can"), [("to your field", True), ("to your Spell & Trap Zone", False)])
def test_a_field_spell_is_not_set_in_a_spell_and_trap_zone(where, can):
    meadow = spell("Meadow", "All Beast monsters gain 150 ATK.", "field")
    survey = spell("Survey", f"Choose 1 Spell from your GY, then Set it {where}.")
    assert duel(Side(hand=[survey], grave=[meadow])).wait().can("activate", survey) == can


@pytest.mark.parametrize(("which", "position"), [("", "attack"), ("face-up ", "set"), ("Warrior ", "set")])
def test_a_set_monster_is_kept_in_attack_position_if_it_need_not_be_seen(which, position):
    goad = monster("Goad", text=f"All {which}monsters your opponent controls are changed to Attack Position.")
    table = duel(Side(hand=[goad]), Side(monsters=[(PAWN, "set")]))
    assert table.do("summon", goad).wait().position(PAWN) == position


@pytest.mark.parametrize(("race", "can"), [("Warrior", True), ("Fish", False)])
def test_a_monster_being_flip_summoned_is_not_compared_with_itself(race, can):
    veto = trap(
        "Veto",
        "When a monster with the same Type as a monster on the field would be Summoned: Negate the Summon.",
        "counter",
    )
    table = duel(Side(monsters=[(PAWN, "set")]), Side(monsters=[monster("Foe", race=race)], spells=[veto]))
    assert table.do("position", PAWN).is_offered(veto) == can


@pytest.mark.parametrize(("of", "can"), [("", True), (' of "Well"', False)])
def test_one_effect_in_a_chain_binds_other_copies_only_by_name(of, can):
    well = monster(
        "Well",
        text="(Quick Effect): You can pay 100 LP; draw 1 card. (Quick Effect): You can discard 1 card; gain 250 LP. "
        f"You cannot activate these effects{of} in the same Chain.",
    )
    table = duel(Side(monsters=[well, well]))
    assert (table.activate(well).is_offered(well) and bool(table.game.chain)) == can


@pytest.mark.parametrize(("level", "can"), [(4, False), (6, True)])
def test_a_level_or_rank_is_not_made_what_it_is_already(level, can):
    mimic = spell("Mimic", "Target 1 Warrior monster you control; its Level/Rank becomes 4.")
    assert duel(Side(hand=[mimic], monsters=[monster("Page", level=level)])).wait().can("activate", mimic) == can


def test_one_of_them_after_a_count_is_not_taken_for_the_cost():
    text = "Banish 2 monsters you control; if you have 3 or more Fish monsters in your GY, Special Summon 1 of them."
    assert not compile_card(spell("Shoal", text)).automatic
