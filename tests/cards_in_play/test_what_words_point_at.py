"""Words that could be taken for another card or place, and effects that would come to nothing."""

from duelhall.text import compile_card
from tests.table import FILLER, Side, duel, monster, spell

SAGE = monster("Sage", text="You can activate this effect; gain 100 LP.")


def play_out(table):
    while table.question.kind != "move":
        table.game.answer(range(table.question.least))
    return table


def test_that_monster_is_the_one_answered_and_not_a_card_off_the_field():
    judge = monster(
        "Judge",
        text="When your opponent activates a monster effect (Quick Effect): You can pay 50 LP,"
        " then target 1 banished card;"
        " return it to the GY, then destroy that monster.",
    )
    table = duel(Side(monsters=[SAGE], banished=[monster("Lost")]), Side(monsters=[judge]))
    table.activate(SAGE).activate(judge).wait()
    assert (table.place("Lost"), table.place(SAGE)) == ("grave", "grave")


def test_an_equipped_monster_is_known_by_what_is_printed_on_it():
    bearer = monster(
        "Bearer",
        text="Once per turn: You can equip 1 monster from your GY to this card."
        " This card gains 300 ATK for each Dragon monster equipped to this card.",
    )
    table = duel(Side(monsters=[bearer], grave=[monster("Wyrmling", race="Dragon")])).activate(bearer).wait()
    assert table.stats(bearer) == (1300, 1000)


def test_an_alternative_can_take_the_card_from_another_place():
    call = spell(
        "Call",
        "Special Summon 1 Dragon monster from your hand, or if your opponent controls a monster,"
        " you can Special Summon it from your Deck instead.",
    )
    drake = monster("Drake", race="Dragon")
    assert not duel(Side(hand=[call], deck=[drake])).wait().can("activate", call)
    table = duel(Side(hand=[call], deck=[drake]), Side(monsters=[SAGE])).activate(call)
    assert play_out(table).place(drake) == "monsters"


def test_it_was_sent_speaks_of_the_material_and_not_of_what_it_summons():
    bud = monster(
        "Bud",
        level=2,
        kinds="tuner",
        text="If this card is sent to the GY as Synchro Material: Special Summon 1 Plant monster from your Deck,"
        ' then, if it was sent for the Synchro Summon of "Oak", gain 700 LP.',
    )
    oak = monster("Oak", level=6, kinds="synchro", text="1 Tuner + 1+ non-Tuner monsters")
    table = duel(Side(monsters=[bud, monster("Soil")], deck=[monster("Seed", race="Plant")], extra=[oak]))
    assert play_out(table.do("special", oak)).lp(0) == 8700


def test_a_set_monster_can_use_an_effect_that_is_for_a_face_down_card():
    lurker = monster(
        "Lurker",
        text="When a Spell Card is activated that targets this face-down monster (Quick Effect):"
        " You can pay 100 LP; gain 600 LP.",
    )
    dart = spell("Dart", "Target 1 monster on the field; return it to the hand.")
    table = duel(Side(hand=[dart]), Side(monsters=[(lurker, "set")])).activate(dart).activate(lurker).wait()
    assert table.lp(1) == 8500


def test_a_card_is_not_sent_to_make_a_level_of_nothing():
    shade = monster(
        "Shade",
        text="Once per turn: You can send 1 monster from your Deck to the GY, and if you do, this card's Level becomes"
        " the difference in the original Levels of that monster and this card.",
    )
    assert not duel(Side(monsters=[shade], deck=[monster("Peer")])).wait().can("activate", shade)
    assert duel(Side(monsters=[shade], deck=[monster("Elder", level=7)])).wait().can("activate", shade)


def test_more_cards_in_a_place_than_another_player_has():
    envy = spell("Envy", "If your opponent has more cards in their GY than you do: Gain 100 LP.")
    assert not duel(Side(hand=[envy])).wait().can("activate", envy)
    assert duel(Side(hand=[envy]), Side(grave=[SAGE])).wait().can("activate", envy)


def test_an_extra_deck_monster_pays_no_cost_that_shuffles_into_the_deck():
    def can_pay(pile):
        tithe = spell("Tithe", f"Shuffle 1 monster from your GY into the {pile}; gain 100 LP.")
        fusion = monster("Pair", kinds="fusion", text="2 monsters")
        return duel(Side(hand=[tithe], grave=[fusion])).wait().can("activate", tithe)

    assert (can_pay("Deck"), can_pay("Deck/Extra Deck")) == (False, True)


def test_as_many_targets_as_the_cost_took_though_a_condition_spoke_of_cards_too():
    text = (
        "If you control no monsters: Reveal up to 2 monsters in your hand,"
        " then target the same number of cards your opponent controls; destroy them."
    )
    assert compile_card(spell("Sting", text)).automatic


def test_a_target_that_must_be_included_is_asked_for_first():
    nap = spell("Nap", "Target 2 monsters on the field, including at least 1 Dragon monster; destroy them.")
    drakes = [monster(name, race="Dragon") for name in ("Drake", "Wyvern")]
    table = duel(Side(hand=[nap], monsters=[SAGE, *drakes])).activate(nap)
    assert table.offered() == [("card", "Drake"), ("card", "Wyvern")]


def test_a_discard_for_the_size_of_the_hand_allows_one_chain_of_optional_effects():
    echo = monster("Echo", text="If this card is sent to the GY: You can gain 100 LP.")
    ear = monster("Ear", text="If you gain LP: You can inflict 500 damage to your opponent.")
    table = duel(Side(hand=[echo, *FILLER[:6]], monsters=[ear])).end().pick(echo).activate(echo)
    assert not table.is_offered(ear)
    assert table.lp(0) == 8100


def test_a_limit_on_each_effect_of_a_lone_list_is_for_each_bullet():
    shrine = monster(
        "Shrine",
        text="You can activate 1 of these effects;\n● Gain 100 LP.\n● Inflict 200 damage to your opponent.\n"
        'You can only use each effect of "Shrine" once per turn.',
    )
    table = duel(Side(monsters=[shrine])).activate(shrine).pick("Gain 100 LP.").activate(shrine).wait()
    assert (table.lp(0), table.lp(1), table.can("activate", shrine)) == (8100, 7800, False)


def test_a_monster_that_goes_back_to_the_extra_deck_was_not_shuffled_into_the_main_deck():
    sweep = spell(
        "Sweep",
        "Shuffle all banished cards into the Deck,"
        " then gain 100 LP for each card shuffled into the Main Deck by this effect.",
    )
    pair = monster("Pair", kinds="fusion", text="2 monsters")
    assert duel(Side(hand=[sweep], banished=[SAGE, pair])).activate(sweep).wait().lp(0) == 8100


def test_its_atk_in_the_gy_is_that_of_the_monster_that_went_there():
    text = "If this card destroys a Fish monster by battle and sends it to the GY: Gain LP equal to its ATK in the GY."
    heron, carp = monster("Heron", atk=1900, text=text), monster("Carp", atk=700, race="Fish")
    table = duel(Side(monsters=[heron]), Side(monsters=[carp])).attack(heron, carp).wait()
    assert table.lp(0) == 8700
