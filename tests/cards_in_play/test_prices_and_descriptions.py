"""Prices that the player sets, and cards that are told by what they say or did."""

from tests.table import Side, duel, monster, spell

GIANT, MOUSE, NEWT = monster("Giant", 2000), monster("Mouse", 500), monster("Newt", race="Aqua")


def test_the_counters_paid_decide_the_effect():
    well = spell(
        "Well",
        "Once per turn: You can place 3 Dew Counters on this card. You can remove any number of Dew Counters from this "
        "card; apply this effect, depending on the number of Dew Counters removed.\n"
        "● 1 Counter: Gain 15 LP.\n● 2 Counters: Gain 260 LP.\n● 4 Counters: Gain 900 LP.",
        "continuous",
    )
    table = duel(Side(hand=[well])).activate(well).wait().activate(well).wait()
    assert table.activate(well).offered() == [("pick", "Gain 15 LP."), ("pick", "Gain 260 LP.")]
    assert table.pick("Gain 260 LP.").wait().lp(0) == 8260
    assert table.activate(well).wait().lp(0) == 8275
    assert not table.can("activate", well)


def test_a_card_is_found_by_the_coin_in_its_text():
    gambler = monster(
        "Gambler", text="You can discard 2 Fish; toss a coin and call it. If you call it right, gain 5 LP."
    )
    roller = monster("Roller", text="You can discard 2 Fish; roll a six-sided die, and if you roll a 6, gain 5 LP.")
    lure = spell("Lure", "Add 1 Warrior monster from your Deck to your hand that has a coin tossing effect.")
    assert duel(Side(hand=[lure], deck=[roller, gambler, MOUSE])).activate(lure).wait().names(0, "hand") == ["Gambler"]


def test_only_a_monster_that_fought_this_turn_is_taken():
    reap = spell("Reap", "Destroy all monsters your opponent controls that battled this turn.")
    table = duel(Side(hand=[reap], monsters=[MOUSE]), Side(monsters=[GIANT, NEWT])).wait()
    assert not table.can("activate", reap)
    assert table.attack(MOUSE, GIANT).do("main2").activate(reap).wait().names(1, "monsters") == ["Newt"]


def test_a_tuner_takes_the_other_materials_from_the_hand():
    text = "When using this card as Synchro Material, the other Synchro Materials must be 1 Aqua monster in your hand."
    pipe = monster("Pipe", level=1, text=text, kinds="tuner")
    chord = monster("Chord", level=5, text="1 Tuner + 1+ non-Tuner monsters", kinds="synchro")
    assert duel(Side(hand=[NEWT], monsters=[pipe], extra=[chord])).wait().can("special", chord)
    assert not duel(Side(hand=[GIANT], monsters=[pipe, NEWT], extra=[chord])).wait().can("special", chord)
