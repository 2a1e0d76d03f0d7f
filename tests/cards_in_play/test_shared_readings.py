"""Wordings that no case spells out, and that are read because their pieces are."""

from tests.table import Side, duel, monster, spell

EEL = monster("Eel", race="Fish", level=2)


def test_a_card_leaves_the_grave_even_by_being_summoned():
    watcher = monster("Watcher", text="If a Fish monster leaves the GY: Gain 70 LP.")
    for text in ("Special Summon 1 Fish monster from your GY.", "Banish 1 Fish monster from your GY."):
        call = spell("Call", text)
        table = duel(Side(hand=[call], monsters=[watcher], grave=[EEL])).activate(call)
        table = table.pick("attack") if "Summon" in text else table
        assert table.wait().lp(0) == 8070


def test_a_level_is_a_description_like_any_other():
    sweep = spell("Sweep", "Banish all monsters on the field that are Level 8 or higher and/or WATER.")
    giant, carp = monster("Giant", level=9), monster("Carp", attribute="WATER")
    table = duel(Side(hand=[sweep]), Side(monsters=[giant, carp, EEL])).activate(sweep).wait()
    assert [table.place(it) for it in (giant, carp, EEL)] == ["banished", "banished", "monsters"]


def test_the_monsters_that_a_card_has_equipped_to_itself_are_summed():
    hoarder = monster(
        "Hoarder",
        atk=70,
        text="Once per turn: You can equip 1 monster from your GY to this card."
        " This card gains DEF equal to the total original ATK of the Fish monsters equipped to it by this effect.",
    )
    table = duel(Side(monsters=[hoarder], grave=[EEL])).activate(hoarder).wait()
    assert table.stats(hoarder)[:2] == (70, 2000)


def test_a_card_that_was_destroyed_and_banished_was_not_sent_to_the_grave_by_that():
    ember = monster(
        "Ember",
        text="If this card is in your GY because it was destroyed and sent there this turn: You can gain 70 LP.",
    )
    blast = spell("Blast", "Destroy all monsters on the field.")
    table = duel(Side(hand=[blast], monsters=[ember])).activate(blast).wait()
    assert table.can("activate", ember)

    rift = monster("Rift", text="Any card sent to the GY is banished instead.")
    pick_off = spell("Pick Off", "Destroy all monsters you control.")
    recall = spell("Recall", "Banish all monsters your opponent controls, then return all banished Warriors to the GY.")
    table = duel(Side(hand=[pick_off, recall], monsters=[ember]), Side(monsters=[rift]))
    table = table.activate(pick_off).wait().activate(recall).wait()
    assert (table.place(ember), table.can("activate", ember)) == ("grave", False)
