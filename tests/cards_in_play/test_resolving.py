"""What effects do, and what they leave behind."""

from tests.table import FILLER, Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
EFT = monster("Eft", race="Aqua", level=3)
SINK = spell("Sink", "Target 1 Aqua monster; destroy it.")


def test_both_means_both_or_neither():
    pair = spell("Pair", "Target 2 Aqua monsters; banish both.")
    snatch = trap("Snatch", "Target 1 Level 3 Aqua monster; return it to the hand.")
    table = (
        duel(Side(hand=(pair,)), Side(monsters=(NEWT, EFT), spells=(snatch,))).activate(pair).activate(snatch).wait()
    )
    assert table.place(NEWT) == "monsters"


def test_a_trap_on_its_way_to_the_grave_is_not_returned_to_the_hand():
    gust, snare = spell("Gust", "Return all Traps on the field to the hand."), trap("Snare", "Gain 70 LP.")
    ward = trap("Ward", "Pyro monsters lose 70 DEF.", "continuous")
    table = duel(Side(spells=(gust,), hand=(NEWT,)), Side(spells=(snare, ward))).do("set", NEWT).activate(ward)
    table.wait().activate(gust).activate(snare).wait()
    assert (table.place(snare), table.place(ward)) == ("grave", "hand")


def test_the_rest_of_the_excavated_cards_are_those_not_taken():
    sift = spell(
        "Sift",
        "Excavate the top 4 cards of your Deck, add 1 excavated Aqua monster to your hand, also banish the rest.",
    )
    table = duel(Side(hand=(sift,), deck=(FILLER[0], NEWT, *FILLER[1:]))).activate(sift).wait()
    assert (table.names(0, "hand"), len(table.names(0, "banished"))) == (["Newt"], 3)


def test_a_card_sent_away_as_the_cost_still_has_its_counters():
    text = (
        "Once per turn: You can place 3 Moss Counters on this card. "
        "You can send this card to the GY; gain 70 LP for each Moss Counter on this card."
    )
    log = monster("Log", text=text)
    assert duel(Side(monsters=(log,))).activate(log).wait().activate(log).wait().lp(0) == 8210


def test_other_monsters_are_those_other_than_the_target():
    duelist = spell(
        "Solo", "Target 1 Level 3 monster you control; it gains 70 ATK, also other monsters cannot attack this turn."
    )
    table = duel(Side(hand=(duelist,), monsters=(NEWT, EFT))).activate(duelist).do("battle").wait()
    assert (table.can("attack", EFT), table.can("attack", NEWT)) == (True, False)


def test_currently_leaves_out_later_arrivals():
    rest = spell("Rest", "Aqua monsters you currently control cannot attack this turn.")
    table = duel(Side(hand=(rest, EFT), monsters=(NEWT,))).activate(rest).do("summon", EFT).do("battle").wait()
    assert (table.can("attack", EFT), table.can("attack", NEWT)) == (True, False)


def test_a_continuous_card_keeps_later_arrivals_in_position():
    mire = spell("Mire", "Change all face-up Aqua monsters to Defense Position.", "continuous")
    assert duel(Side(hand=(mire, NEWT))).activate(mire).do("summon", NEWT).wait().position(NEWT) == "defense"


def test_a_continuous_trap_is_tied_to_the_monster_that_it_summons():
    text = (
        "Target 1 Aqua monster in your GY; Special Summon it in Defense Position. When that monster is "
        "destroyed, banish this card."
    )
    lure = trap("Lure", text, "continuous")
    table = duel(Side(hand=(SINK,), spells=(lure,), grave=(NEWT,))).activate(lure).wait().activate(SINK).wait()
    assert (table.place(NEWT), table.place(lure)) == ("grave", "banished")


def test_an_equip_card_answers_the_destruction_of_its_monster():
    fins = spell("Fins", "If the equipped monster is destroyed: Gain 70 LP.", "equip")
    assert duel(Side(hand=(fins, SINK), monsters=(NEWT,))).activate(fins).wait().activate(SINK).wait().lp(0) == 8070


def test_a_summon_is_known_by_where_it_came_from():
    ghost = monster("Ghost", text="If this card is Special Summoned from the GY: Gain 70 LP.")
    call = spell("Call", "Special Summon 1 Warrior monster from your hand or GY in Attack Position.")
    assert duel(Side(hand=(call,), grave=(ghost,))).activate(call).wait().lp(0) == 8070
    assert duel(Side(hand=(call, ghost))).activate(call).wait().lp(0) == 8000


def test_a_card_remembers_how_it_came_until_the_next_standby_phase():
    text = "During the Standby Phase of the next turn after this card was destroyed and sent to the GY: Gain 70 LP."
    seed = monster("Seed", race="Aqua", text=text)
    table = duel(Side(hand=(SINK,), monsters=(seed,))).activate(SINK).end().wait()
    assert (table.lp(0), table.end().wait().lp(0)) == (8070, 8070)


def test_two_cards_that_die_for_each_other_do_not_loop():
    text = "If another Aqua monster you control would be destroyed, destroy this card instead."
    one, other = monster("One", race="Aqua", text=text), monster("Other", race="Aqua", text=text)
    table = duel(Side(hand=(SINK,), monsters=(one, other))).activate(SINK).pick(one).wait()
    assert (table.place(one), table.place(other)) == ("monsters", "grave")


def test_a_die_gives_its_result_to_what_follows():
    dice = spell("Dice", "Roll a six-sided die, then gain LP equal to the result x 70.")
    gains = {duel(Side(hand=(dice,)), seed=str(seed)).activate(dice).wait().lp(0) - 8000 for seed in range(40)}
    assert gains == {70, 140, 210, 280, 350, 420}


def test_a_called_coin_does_one_thing_or_the_other():
    coin = spell("Coin", "Toss a coin and call it. If you call it right, gain 70 LP. If you call it wrong, lose 90 LP.")
    results = {duel(Side(hand=(coin,)), seed=str(n)).activate(coin).pick("Tails").wait().lp(0) for n in range(20)}
    assert results == {8070, 7910}


def test_a_ban_remembers_the_name_of_the_card_just_found():
    text = (
        "Add 1 Spell from your Deck to your hand, but this turn, you cannot activate cards, or the "
        "effects of cards, with that name."
    )
    seek, salve = spell("Seek", text), spell("Salve", "Gain 70 LP.")
    table = duel(Side(hand=(seek, SINK), monsters=(NEWT,), deck=(salve,))).activate(seek).wait()
    assert (table.can("activate", salve), table.can("activate", SINK)) == (False, True)


def test_a_negated_equip_spell_is_equipped_all_the_same():
    hush = spell("Hush", "Negate all Equip Spell effects on the field.", "continuous")
    fins = spell("Fins", "The equipped monster gains 70 DEF.", "equip")
    table = duel(Side(hand=(hush, fins), monsters=(NEWT,))).activate(hush).wait().activate(fins).wait()
    assert (table.place(fins), table.stats(NEWT)) == ("spells", (1000, 1000))


def test_a_declared_level_is_the_one_that_the_monster_becomes():
    shifter = monster("Shifter", text="You can declare a Level from 9 to 11; this card becomes that Level.")
    table = duel(Side(monsters=(shifter,))).activate(shifter).number(10).wait()
    assert table.game.now(table.piece(shifter)).level == 10


def test_different_names_are_counted_once_each():
    census = spell("Census", "Gain LP equal to the number of Aqua monsters with different names in your GY.")
    assert duel(Side(hand=(census,), grave=(NEWT, NEWT, EFT))).activate(census).wait().lp(0) == 8002


def test_a_condition_may_open_a_second_way():
    salve = spell("Salve", "Gain 70 LP, or, if you control an Aqua monster, you can gain 90 LP instead.")
    assert duel(Side(hand=(salve,))).activate(salve).wait().lp(0) == 8070
    assert duel(Side(hand=(salve,), monsters=(NEWT,))).activate(salve).pick("gain 90 LP").wait().lp(0) == 8090


def test_a_player_summons_a_monster_from_where_it_was():
    watch = monster("Watch", text="If your opponent Special Summons a monster from the GY: Gain 70 LP.")
    call = spell("Call", "Special Summon 1 Aqua monster from your hand or GY in Attack Position.")
    assert duel(Side(hand=(call,), grave=(NEWT,)), Side(monsters=(watch,))).activate(call).wait().lp(1) == 8070
    assert duel(Side(hand=(call, NEWT)), Side(monsters=(watch,))).activate(call).wait().lp(1) == 8000
