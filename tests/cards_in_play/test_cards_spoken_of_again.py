"""Cards that a text comes back to, picks among, or describes by another."""

from duelhall.text import compile_card
from tests.table import Side, duel, monster, spell, trap

ANT, BEE, COW = monster("Ant", 100, level=1), monster("Bee", 200, level=2, attribute="WIND"), monster("Cow", 300)


def test_the_other_is_the_target_that_was_not_picked():
    sort = spell("Sort", "Target 2 monsters in your GY; banish 1 of them, and if you do, Special Summon the other.")
    table = duel(Side(hand=[sort], grave=[ANT, BEE, COW])).activate(sort).pick(ANT, BEE).pick(BEE).pick("attack")
    assert [table.place(it) for it in (ANT, BEE, COW)] == ["monsters", "banished", "grave"]


def test_a_second_target_is_compared_with_the_first():
    pair = spell("Pair", "Target 1 monster you control and 1 monster in your GY with the same Attribute; banish them.")
    table = duel(Side(hand=[pair], monsters=[ANT], grave=[BEE, COW])).activate(pair).wait()
    assert [table.place(it) for it in (ANT, BEE, COW)] == ["banished", "grave", "banished"]
    assert not duel(Side(hand=[pair], monsters=[ANT], grave=[BEE])).can("activate", pair)


def test_no_more_is_given_than_can_be_answered_in_equal_number():
    trade = spell(
        "Trade",
        "Banish any number of monsters from your GY, then destroy an equal number of cards your opponent controls.",
    )
    table = duel(Side(hand=[trade], grave=[ANT, BEE]), Side(monsters=[COW])).activate(trade).wait()
    assert table.question.most == 1
    table.pick(ANT).wait()
    assert [table.place(it) for it in (ANT, BEE, COW)] == ["banished", "grave", "grave"]


def test_a_banished_monster_returns_to_the_side_that_it_left():
    trip = spell(
        "Trip",
        "Target 1 monster your opponent controls; banish it."
        " During the End Phase, return the banished monster to the field.",
    )
    table = duel(Side(hand=[trip]), Side(monsters=[COW])).activate(trip).wait()
    assert table.place(COW) == "banished"
    assert table.end().wait().names(1, "monsters") == ["Cow"]


def test_a_listed_effect_needs_its_attributes_shown():
    seer = monster(
        "Seer",
        text="Once per turn: You can activate 1 of these effects, by revealing monster(s) in your hand with the listed"
        " Attribute(s);\n● EARTH: Gain 150 LP.\n● EARTH & WIND: Gain 950 LP.",
    )
    assert duel(Side(monsters=[seer], hand=[ANT, COW])).activate(seer).pick(ANT).wait().lp(0) == 8150
    assert not duel(Side(monsters=[seer], hand=[BEE])).can("activate", seer)


def test_cards_may_be_described_by_the_list_below():
    fetch = spell(
        "Fetch",
        "Add 1 of the following monsters from your GY to your hand.\n● A WIND monster.\n● A Level 9 monster.",
    )
    assert duel(Side(hand=[fetch], grave=[ANT, BEE])).activate(fetch).wait().names(0, "hand") == ["Bee"]


def test_a_token_named_again_keeps_its_facts():
    nest = monster(
        "Nest",
        text='If this card is Normal Summoned: Special Summon 1 "Egg Token" (Fish/WATER/Level 3/ATK 150/DEF 250).'
        ' Once per turn: You can pay 50 LP; Special Summon 1 "Egg Token".',
    )
    assert duel(Side(monsters=[nest])).activate(nest).wait().pick("attack").stats("Egg Token") == (150, 250)


def test_a_monster_turned_face_down_sets_a_trigger_off():
    watch = monster("Watch", text="If a monster on the field is flipped face-down: Gain 350 LP.")
    hide = trap("Hide", "Target 1 face-up monster your opponent controls; change it to face-down Defense Position.")
    assert duel(Side(monsters=[watch], spells=[hide]), Side(monsters=[COW])).activate(hide).wait().lp(0) == 8350


def test_an_attribute_declared_on_the_field_is_one_that_is_there():
    gust = spell("Gust", "Declare 1 Attribute on the field; banish all face-up monsters with that Attribute.")
    table = duel(Side(hand=[gust], monsters=[ANT]), Side(monsters=[BEE])).activate(gust)
    assert sorted(value for _, value in table.offered()) == ["EARTH", "WIND"]
    table.pick("WIND").wait()
    assert (table.place(ANT), table.place(BEE)) == ("monsters", "banished")


def test_a_further_summon_is_a_choice_only_on_its_condition():
    call = spell(
        "Call",
        "Special Summon 1 Warrior monster from your GY, or if your opponent controls a monster,"
        " you can Special Summon 2 Warrior monsters.",
    )
    table = duel(Side(hand=[call], grave=[ANT, BEE])).activate(call).wait()
    assert (table.question.most, table.can(None, ANT)) == (1, True)
    table = duel(Side(hand=[call], grave=[ANT, BEE]), Side(monsters=[COW])).activate(call).wait()
    table.game.answer([1])
    assert sorted(table.pick("attack").pick("attack").names(0, "monsters")) == ["Ant", "Bee"]


def test_only_an_atk_that_fell_to_nothing_counts():
    wilt = spell(
        "Wilt",
        "Target 1 face-up monster your opponent controls; that monster loses 250 ATK, then if its ATK"
        " has been reduced to 0 as a result, destroy it.",
    )
    for victim, place in ((BEE, "grave"), (COW, "monsters")):
        assert duel(Side(hand=[wilt]), Side(monsters=[victim])).activate(wilt).wait().place(victim) == place


def test_materials_may_be_alike_in_either_of_two_ways():
    hub = monster("Hub", level=3, kinds="link", text="3 monsters with the same Type or Attribute")
    fish = monster("Eel", attribute="WATER", race="Fish")
    assert duel(Side(monsters=[ANT, BEE, COW], extra=[hub])).can("special", hub)
    assert not duel(Side(monsters=[ANT, COW, fish], extra=[hub])).can("special", hub)


def test_an_excavated_card_is_from_the_deck_that_was_dug_into():
    dig = spell("Dig", "Excavate the top 2 cards of your opponent's Deck, and if you do, banish 1 excavated monster.")
    assert duel(Side(hand=[dig]), Side(deck=[ANT, BEE, COW])).activate(dig).pick(BEE).wait().place(BEE) == "banished"


def test_the_other_discarded_monster_is_not_this_card():
    herald = monster(
        "Herald",
        900,
        text="You can discard this card and 1 other monster;"
        " Special Summon 1 monster from your GY with higher ATK than the other discarded monster.",
    )
    table = duel(Side(hand=[herald, BEE], grave=[ANT, COW])).activate(herald).wait()
    assert (table.can(None, COW), table.can(None, ANT)) == (True, False)


def test_a_list_after_two_restrictions_is_read_once():
    stage = spell(
        "Stage",
        'You can only use each of the following effects of "Stage" once per turn, also you cannot Special Summon'
        " monsters the turn you activate these effects.\n● Once per turn: You can gain 60 LP.",
        "continuous",
    )
    assert sum("60" in effect.text for effect in compile_card(stage).effects) == 1


def test_its_controller_is_whose_the_destroyed_card_was():
    burden = monster("Burden", text="When this face-up card is destroyed: Inflict 450 damage to its controller.")
    zap = spell("Zap", "Destroy all monsters on the field.")
    table = duel(Side(hand=[zap]), Side(monsters=[burden])).activate(zap).wait()
    assert (table.lp(0), table.lp(1)) == (8000, 7550)


def test_a_monster_that_wears_others_may_be_worn_too():
    text = (
        "Once per turn: You can equip 1 monster from your GY to this card."
        " While this card is equipped to a monster, that monster gains 650 ATK."
    )
    mite, flea = monster("Mite", text=text), monster("Flea", text=text)
    assert duel(Side(monsters=[mite], grave=[flea])).activate(mite).wait().stats(mite) == (1650, 1000)


def test_a_gained_effect_remembers_the_target():
    ward = monster(
        "Ward",
        text="You can target 1 Level 2 or lower monster; Special Summon this card from your GY, and if you do,"
        " it gains this effect.\n● The targeted monster gains 350 ATK.",
    )
    table = duel(Side(grave=[ward], monsters=[ANT, BEE])).activate(ward).pick(BEE).pick("attack").wait()
    assert [table.stats(it)[0] for it in (ANT, BEE, ward)] == [100, 550, 1000]


def test_the_rest_and_them_all_reach_back_past_a_pick():
    sift = spell(
        "Sift",
        "Reveal 3 monsters from your hand, and choose 1 of them. If the chosen card is a WIND monster, banish it and"
        " send the rest to the GY. Otherwise, shuffle them all into the Deck.",
    )
    for pick, places in ((BEE, ["grave", "banished", "grave"]), (ANT, ["deck"] * 3)):
        table = duel(Side(hand=[sift, ANT, BEE, COW])).activate(sift).pick(pick).wait()
        assert [table.place(it) for it in (ANT, BEE, COW)] == places
