"""Cards known by what is printed, lists with more around them, and effects that wait for their time."""

from tests.table import Side, duel, monster, spell


def test_only_a_material_that_the_first_line_names_can_be_fetched():
    blend = monster("Blend", text='"Salt" + "Fat"\nGains 10 ATK for each "Acid" you control.', kinds="fusion")
    recipe = spell(
        "Recipe",
        "Reveal 1 Fusion Monster in your Extra Deck, then add 1 of the Fusion Materials mentioned on that card"
        " from your Deck to your hand.",
    )
    table = duel(Side(hand=[recipe], extra=[blend], deck=[monster("Acid"), monster("Salt")]))
    assert table.activate(recipe).wait().names(0, "hand") == ["Salt"]


def test_a_number_in_a_name_must_lie_within_the_bounds():
    call = spell(
        "Call", 'Add 1 monster that has a number between "12" and "15" in its name from your Deck to your hand.'
    )
    deck = [monster("Number 2: Low"), monster("Number C14: Right"), monster("Number 140: High")]
    assert duel(Side(hand=[call], deck=deck)).activate(call).wait().names(0, "hand") == ["Number C14: Right"]


def test_as_many_as_possible_leaves_no_choice_of_stopping():
    rally = spell("Rally", "Special Summon as many Warrior monsters as possible with different Levels from your GY.")
    grave = [monster("Two", level=2), monster("Twin", level=2), monster("Five", level=5)]
    table = duel(Side(hand=[rally], grave=grave)).activate(rally).pick("Two").wait()
    while table.question.kind != "move":
        table.game.answer([0])
        table.wait()
    assert sorted(table.names(0, "monsters")) == ["Five", "Two"]


def test_an_oath_at_the_end_of_a_sentence_binds_for_the_whole_turn():
    vow = spell("Vow", "Gain 70 LP, also you cannot Normal Summon monsters the turn you activate this card.")
    squire = monster("Squire")
    assert not duel(Side(hand=[vow, squire])).do("summon", squire).wait().can("activate", vow)
    assert not duel(Side(hand=[vow, squire])).activate(vow).wait().can("summon", squire)


def test_an_effect_of_a_list_whose_condition_fails_is_not_offered():
    menu = spell("Menu", "Apply 1 of these effects.\n● Gain 70 LP.\n● If you control a Dragon monster, draw 1 card.")
    assert duel(Side(hand=[menu])).activate(menu).wait().lp(0) == 8070


def test_a_rule_can_end_with_its_card_or_its_time_whichever_is_first():
    warden = monster(
        "Warden",
        text="You can pay 70 LP; neither player can Normal Summon monsters until the end of your next turn, while this"
        " card is face-up on the field.",
    )
    squire, axe = monster("Squire"), spell("Axe", "Destroy all monsters you control.")
    table = duel(Side(monsters=[warden], hand=[squire, axe])).activate(warden).wait()
    assert not table.can("summon", squire)
    assert table.activate(axe).wait().can("summon", squire)


def test_an_effect_for_the_standby_phase_after_a_hit_needs_the_hit():
    text = "During your next Standby Phase after this monster inflicts battle damage: Gain 70 LP."
    duelist = monster("Duelist", text=text)
    assert duel(Side(monsters=[duelist])).end().end().wait().lp(0) == 8000
    table = duel(Side(monsters=[duelist])).attack(duelist).end().end().wait()
    assert table.lp(0) == 8070
    assert table.end().end().wait().lp(0) == 8070


def test_an_owner_is_not_always_the_controller():
    loyal = monster("Loyal", text="If this card is sent to the GY: The owner of this card gains 70 LP.")
    lure = spell("Lure", "Target 1 monster your opponent controls; take control of it, then destroy it.")
    table = duel(Side(hand=[lure]), Side(monsters=[loyal])).activate(lure).wait()
    assert (table.lp(0), table.lp(1)) == (8000, 8070)
