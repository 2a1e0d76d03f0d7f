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
