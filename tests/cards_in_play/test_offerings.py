"""What else a Ritual or Tribute Summon may take, and what a material may pass for."""

from tests.table import Side, duel, monster, spell, trap

PAWN, ROOK = monster("Pawn"), monster("Rook")
IMP, OGRE = monster("Imp", level=2, race="Fiend"), monster("Ogre", level=6, race="Fiend")
TOWER = monster("Tower", 2000, text="2 Level 4 monsters", kinds="xyz")


def idol(name, level, text=""):
    return monster(f"{name} Idol", level=level, kinds="ritual", text=text)


def rite(second, number="any"):
    return spell("Rite", f'This card can be used to Ritual Summon {number} "Idol" Ritual Monsters. {second}', "ritual")


def test_a_ritual_summon_tributes_some_cards_and_banishes_others():
    vigil = rite(
        "You must also Tribute monsters from your field and/or banish Fiend monsters from your GY, whose total Levels"
        " exactly equal the Level of the Ritual Monster you Ritual Summon."
    )
    jade = idol("Jade", 6)
    table = duel(Side(hand=(vigil, jade), monsters=(PAWN,), grave=(IMP, ROOK))).activate(vigil).wait()
    table.pick("attack").wait()
    assert [table.place(it) for it in (jade, PAWN, IMP, ROOK)] == ["monsters", "grave", "banished", "grave"]


def test_a_ritual_monster_refuses_the_cards_that_its_text_bars():
    vigil = rite(
        'Tribute monsters from your field, then Ritual Summon 1 "Idol" Ritual Monster from your hand whose Level equals'
        " the total Levels of those monsters."
    )
    onyx = idol("Onyx", 6, "Must be Ritual Summoned, without using any Level 6 monsters.")
    assert not duel(Side(hand=(vigil, onyx), monsters=(OGRE,))).wait().can("activate", vigil)
    assert duel(Side(hand=(vigil, onyx), monsters=(PAWN, IMP))).wait().can("activate", vigil)


def test_one_card_can_pay_for_several_ritual_monsters():
    prism = rite(
        "Tribute 1 monster from your field, or send 1 monster from your Deck to the GY, also after that, Ritual Summon"
        ' any number of "Idol" monsters whose total Levels equal the Level of that monster.',
        "any number of",
    )
    jade, onyx = idol("Jade", 2), idol("Onyx", 4)
    table = duel(Side(hand=(prism, jade, onyx), deck=(OGRE,))).activate(prism).wait().pick("attack").pick("attack")
    assert [table.wait().place(it) for it in (jade, onyx, OGRE)] == ["monsters", "monsters", "grave"]


def test_a_trap_can_be_tributed_for_a_summon_but_not_for_a_set():
    text = "To Tribute Summon this card face-up, you can Tribute a Trap you control, instead of a monster."
    wyrm, snare = monster("Wyrm", level=5, text=text), trap("Snare", "Draw 1 card.")
    table = duel(Side(hand=(wyrm,), spells=(snare,))).wait()
    assert not table.can("set", wyrm)
    table.do("summon", wyrm).wait()
    assert (table.place(snare), table.piece(wyrm).ways) == ("grave", ("normal", "tribute"))


def test_a_price_in_place_of_two_tributes_still_makes_a_tribute_summon():
    text = (
        "You can Tribute Summon Fiend monsters that require 2 Tributes by banishing 1 monster from your GY instead of"
        " Tributing (it is still treated as a Tribute Summon)."
    )
    broker, titan = monster("Broker", text=text), monster("Titan", level=8, race="Fiend")
    table = duel(Side(hand=(titan, OGRE), monsters=(broker,), grave=(PAWN,))).do("summon", titan).wait()
    assert (table.place(PAWN), table.place(broker)) == ("banished", "monsters")
    assert "tribute" in table.piece(titan).ways


def test_a_name_is_borrowed_only_as_material_and_only_for_the_turn():
    text = (
        "You can banish 1 Level 4 monster from your GY, and if you do, this card's name"
        " can be treated as the banished monster's,"
        " if used as Link Material this turn."
    )
    mimic = monster("Mimic", text=f"Once per turn: {text}")
    gate = monster("Gate", defense=None, level=1, text='1 "Rook" monster', kinds="link")
    table = duel(Side(monsters=(mimic,), grave=(ROOK,), extra=(gate,))).wait()
    assert not table.can("special", gate)
    assert table.activate(mimic).wait().can("special", gate)
    assert table.game.now(table.piece(mimic)).name == "Mimic"
    assert not table.end().end().wait().can("special", gate)


def test_a_rank_can_serve_as_a_level():
    ladder = spell(
        "Ladder",
        "Target 1 Xyz Monster you control; this turn, you can use it as material for an Xyz Summon using its Rank as if"
        " it were a Level.",
    )
    keep = monster("Keep", text="2 Level 4 monsters", kinds="xyz")
    table = duel(Side(hand=(ladder,), monsters=(keep, PAWN), extra=(TOWER,))).wait()
    assert not table.can("special", TOWER)
    assert table.activate(ladder).wait().can("special", TOWER)


def test_monsters_are_revived_for_an_xyz_summon_only_if_it_can_be_made():
    muster = spell(
        "Muster",
        "Special Summon 2 monsters from your GY, then immediately after this effect resolves, Xyz Summon 1 Xyz Monster"
        " using those 2 monsters only.",
    )
    assert not duel(Side(hand=(muster,), monsters=(ROOK,), grave=(PAWN, IMP), extra=(TOWER,))).wait().can("activate")
    assert duel(Side(hand=(muster,), grave=(PAWN, ROOK), extra=(TOWER,))).wait().can("activate")


def test_a_token_has_the_level_of_another_card():
    echo = spell(
        "Echo",
        'Banish 1 monster from your GY; Special Summon 1 "Echo Token" (Aqua/WIND/ATK 300/DEF 0) with the same Level as'
        " the banished monster.",
    )
    table = duel(Side(hand=(echo,), grave=(OGRE,))).activate(echo).wait().pick("attack").wait()
    token = table.piece("Echo Token").card
    assert (token.size, token.monster_type, token.atk) == (6, "Aqua", 300)


def test_a_summon_can_count_as_another_cards():
    text = 'If this card is Special Summoned by the effect of a "Pit" monster: Gain 700 LP.'
    brawler = monster("Brawler", text=text)
    call = "Special Summon 1 monster from your GY in Attack Position."
    ticket = spell("Ticket", f'{call} (This is treated as a Special Summon by the effect of a "Pit" monster.)')
    for card, lp in ((ticket, 8700), (spell("Plain", call), 8000)):
        assert duel(Side(hand=(card,), grave=(brawler,))).activate(card).wait().lp(0) == lp


def test_no_more_materials_are_detached_than_the_effect_can_use():
    text = "You can detach up to 3 materials from this card; send Fiend monsters from your Deck to the GY,"
    text += " equal to the number detached."
    mill = monster("Mill", text=f"2 Level 4 monsters\n{text}", kinds="xyz effect")
    table = duel(Side(monsters=((mill, "attack", PAWN, ROOK),), deck=(IMP,))).activate(mill).wait()
    assert table.question.most == 1
    assert table.pick(PAWN).wait().place(IMP) == "grave"


def test_a_penalty_falls_unless_the_monster_is_summoned_afterwards():
    pledge = spell(
        "Pledge",
        "Add 1 Fiend monster from your Deck to your hand. During the End Phase of this turn, take 900 damage if you did"
        " not Normal Summon the added monster, or a monster with the same name, after activating this card.",
    )
    side = Side(hand=(pledge,), deck=(IMP,))
    assert duel(side).activate(pledge).end().wait().lp(0) == 7100
    assert duel(side).activate(pledge).do("summon", IMP).end().wait().lp(0) == 8000


def test_a_monster_that_bars_summons_for_its_whole_turn_cannot_follow_one():
    text = "During the turn you Xyz Summon this card, you cannot Special Summon, except Warrior monsters."
    zealot = monster("Zealot", text=f"2 Level 4 monsters\n{text}", kinds="xyz effect")
    recall = spell("Recall", "Special Summon 1 Fiend monster from your GY in Attack Position.")
    side = Side(hand=(recall,), monsters=(PAWN, ROOK), grave=(IMP,), extra=(zealot,))
    assert not duel(side).activate(recall).wait().can("special", zealot)
    assert not duel(side).do("special", zealot).wait().pick("attack").wait().can("activate", recall)


def test_a_monster_counts_as_two_of_three_materials_but_not_of_two():
    text = "Can be treated as 2 materials for the Xyz Summon of a monster that requires 3 or more materials."
    twin, keep = monster("Twin", text=text), monster("Keep", text="3 Level 4 monsters", kinds="xyz")
    assert not duel(Side(monsters=(twin,), extra=(TOWER, keep))).wait().can("special", TOWER)
    assert not duel(Side(monsters=(PAWN, ROOK), extra=(keep,))).wait().can("special", keep)
    table = duel(Side(monsters=(twin, PAWN), extra=(keep,))).do("special", keep).pick("attack").wait()
    assert [table.place(it) for it in (keep, twin, PAWN)] == ["monsters", "materials", "materials"]


def test_a_monster_without_a_printed_level_has_the_one_that_its_text_gives():
    void = monster("Void", level=0, text="(This card's original Level is always treated as 4.)")
    assert duel(Side(monsters=(void, PAWN), extra=(TOWER,))).wait().can("special", TOWER)


def test_a_ritual_summon_takes_no_more_tributes_than_it_says():
    text = "Ritual Summon 1 Ritual Monster from your hand, by Tributing up to 2 monsters from your field,"
    vigil = spell("Vigil", f"{text} whose total Levels equal the Level of the Ritual Monster.", "ritual")
    assert duel(Side(hand=(vigil, idol("Jade", 8)), monsters=(PAWN, ROOK))).wait().can("activate", vigil)
    assert not duel(Side(hand=(vigil, idol("Jade", 10)), monsters=(PAWN, ROOK, IMP))).wait().can("activate", vigil)


def test_a_trap_comes_as_a_monster_of_the_sort_declared():
    text = "Activate this card by declaring 1 Type and 1 Attribute; Special Summon this card as a Normal Monster"
    shade = trap("Shade", f"{text} (Level 3/ATK 500/DEF 700) with that Type and Attribute.")
    table = duel(Side(spells=(shade,))).activate(shade).pick("Fiend").pick("WATER").wait().pick("attack").wait()
    now = table.game.now(table.piece(shade))
    assert (now.monster_type, now.attribute, now.atk) == ("Fiend", "WATER", 500)


def test_a_scale_is_no_rival_where_only_one_may_be_in_the_monster_zone():
    lord = monster("Lord", kinds="pendulum effect", scale=1, text='You can only control 1 "Lord" in your Monster Zone.')
    table = duel(Side(hand=(lord, lord))).activate(lord).wait()
    table.do("summon", lord).wait()
    assert (table.names(0, "monsters"), table.names(0, "spells")) == (["Lord"], ["Lord"])
