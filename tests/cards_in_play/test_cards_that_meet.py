"""What goes wrong only where two cards meet."""

from tests.table import Side, duel, monster, spell, trap

NEWT, OGRE = monster("Newt", 1000, 400, race="Aqua"), monster("Ogre", 2000)
BLADE = spell("Blade", "The equipped monster gains 350 ATK.", "equip")


def test_a_card_that_names_an_archetype_does_not_mention_its_namesake():
    seek = spell("Seek", 'Add 1 Trap that mentions "Newt" from your Deck to your hand.')
    kin = trap("Kin", 'Destroy all "Newt" monsters on the field.')
    friend = trap("Friend", 'If you control "Newt": Gain 70 LP.')
    assert not duel(Side(hand=(seek,), deck=(kin,))).can("activate", seek)
    assert duel(Side(hand=(seek,), deck=(friend,))).can("activate", seek)


def test_a_target_that_measures_another_must_come_to_something():
    sap = spell(
        "Sap",
        "Target 1 Warrior or Aqua monster you control and 1 Warrior monster your opponent controls; "
        "the second target loses ATK equal to the ATK of the first target.",
    )
    foe = Side(monsters=(OGRE,))
    assert not duel(Side(hand=(sap,), monsters=(monster("Wisp", 0),)), foe).can("activate", sap)
    assert duel(Side(hand=(sap,), monsters=(NEWT,)), foe).activate(sap).wait().stats(OGRE)[0] == 1000


def test_targets_for_an_xyz_summon_must_make_a_monster():
    stack = spell(
        "Stack",
        "Target 2 Aqua monsters in your GY; Special Summon both, and if you do, immediately after this effect "
        "resolves, Xyz Summon 1 WIND Xyz Monster using only those 2 monsters.",
    )
    kite = monster("Kite", attribute="WIND", text="2 Level 4 monsters", kinds="xyz")
    for level, allowed in (4, True), (3, False):
        grave = (NEWT, monster("Toad", level=level, race="Aqua"))
        assert duel(Side(hand=(stack,), grave=grave, extra=(kite,))).can("activate", stack) == allowed


def test_ending_the_battle_phase_during_damage_calculation_leaves_the_blow_unstruck():
    truce = trap("Truce", "During damage calculation, if your Aqua monster battles: End the Battle Phase.")
    table = duel(Side(monsters=(OGRE,)), Side(monsters=(NEWT,), spells=(truce,)))
    table.attack(OGRE, NEWT).activate(truce).wait()
    assert (table.place(NEWT), table.lp(1)) == ("monsters", 8000)


def test_a_card_destroys_itself_as_soon_as_a_cost_takes_what_it_needs():
    shrine = spell("Shrine", "If you control no Aqua monsters, destroy this card.", "continuous")
    rite, snare = spell("Rite", "Tribute 1 Aqua monster; gain 70 LP."), trap("Snare", "Gain 30 LP.")
    table = duel(Side(hand=(shrine, rite), monsters=(NEWT,)), Side(spells=(snare,)))
    table.activate(shrine).wait().activate(rite)
    assert (table.question.kind, table.place(shrine)) == ("chain", "grave")


def test_a_monster_does_not_see_its_own_flip_as_that_of_any_monster():
    owl = monster("Owl", text="If a monster on the field is flipped face-up: Gain 70 LP.")
    table = duel(Side(monsters=((owl, "set"), (NEWT, "set")))).do("position", owl).wait()
    assert table.lp(0) == 8000
    assert table.do("position", NEWT).wait().lp(0) == 8070


def test_a_monster_that_paid_a_cost_is_judged_as_it_was_on_the_field():
    dusk = spell("Dusk", "All face-up monsters on the field become DARK.", "continuous")
    rite = spell("Rite", "Tribute 1 monster; gain 70 LP, then if the Tributed monster was DARK, gain 500 LP.")
    assert duel(Side(hand=(dusk, rite), monsters=(NEWT,))).activate(dusk).wait().activate(rite).wait().lp(0) == 8570


def test_a_trap_that_gives_itself_effects_has_them_as_a_trap():
    text = "While you control an Aqua monster, this card gains these effects.\n● Once per turn: You can gain 70 LP."
    well = trap("Well", text, "continuous")
    table = duel(Side(monsters=(NEWT,), spells=(well,))).activate(well).wait()
    assert table.activate(well).wait().lp(0) == 8070


def test_negating_what_targets_a_monster_negates_its_equip_spells():
    warden = monster("Warden", text="Negate any Spell effects that target 1 Aqua monster you control.")
    table = duel(Side(hand=(BLADE,), monsters=(warden, NEWT))).activate(BLADE).pick(NEWT).wait()
    assert (table.place(BLADE), table.stats(NEWT)[0]) == ("spells", 1000)


def test_a_monster_summoned_while_you_control_one_of_its_kin_needs_another():
    cub = monster("Fen Cub", text='If this card is Normal Summoned while you control a "Fen" monster: Gain 70 LP.')
    assert duel(Side(hand=(cub,))).do("summon", cub).wait().lp(0) == 8000
    assert duel(Side(hand=(cub,), monsters=(monster("Fen Sow"),))).do("summon", cub).wait().lp(0) == 8070


def test_a_monster_answers_the_loss_of_its_own_equip_card():
    wasp = monster("Wasp", text="If an Equip Card is sent to your GY while equipped to this card: Gain 70 LP.")
    gust = spell("Gust", "Destroy 1 Equip Spell you control.")
    for wearer, lp in (wasp, 8070), (NEWT, 8000):
        table = duel(Side(hand=(BLADE, gust), monsters=(wasp, NEWT))).activate(BLADE).pick(wearer)
        assert table.wait().activate(gust).wait().lp(0) == lp


def test_a_card_that_paid_with_itself_can_still_be_moved_by_its_effect():
    text = "You can discard this card; gain 70 LP, then you can attach this card from the GY to 1 Xyz Monster."
    mote, kite = monster("Mote", text=text), monster("Kite", text="2 Level 4 monsters", kinds="xyz")
    assert duel(Side(hand=(mote,), monsters=(kite,))).activate(mote).do("yes").wait().place(mote) == "materials"


def test_a_trap_monster_that_is_negated_as_a_card_goes_back_to_its_row():
    text = "Special Summon this card as a Normal Monster (Rock/EARTH/Level 3/ATK 700/DEF 900). "
    idol = trap("Idol", f"{text}(This card is also still a Trap.)", "continuous")
    hush = spell("Hush", "Target 1 face-up card on the field; negate its effects.")
    table = duel(Side(hand=(hush,), spells=(idol,))).activate(idol).pick("attack").wait()
    assert table.activate(hush).wait().place(idol) == "spells"


def test_fusion_materials_keep_the_effects_rule_of_one_from_each_place():
    fuse = spell(
        "Fuse",
        "Fusion Summon 1 WIND Fusion Monster from your Extra Deck, using up to 1 EARTH monster each from your hand "
        "and/or field as Fusion Material.",
    )
    pair = monster("Pair", attribute="WIND", text='"Newt" + "Ogre"', kinds="fusion")
    assert not duel(Side(hand=(fuse, NEWT, OGRE), extra=(pair,))).can("activate", fuse)
    assert duel(Side(hand=(fuse, NEWT), monsters=(OGRE,), extra=(pair,))).can("activate", fuse)


def test_a_face_down_special_summon_is_a_special_summon():
    sneak = spell("Sneak", "Special Summon 1 Aqua monster from your hand in face-down Defense Position.")
    bell = monster("Bell", text="If your opponent Special Summons a monster: Gain 70 LP.")
    assert duel(Side(hand=(sneak, NEWT)), Side(monsters=(bell,))).activate(sneak).wait().lp(1) == 8070


def test_a_ban_on_summoning_monsters_holds_for_one_in_a_pendulum_zone():
    ban = spell("Ban", "You cannot Special Summon monsters, except Aqua monsters.", "continuous")
    hop = "Once per turn: You can Special Summon this card from your Pendulum Zone."
    imp = monster("Imp", kinds="pendulum normal", scale=3, pendulum_text=hop)
    table = duel(Side(hand=(ban, imp))).activate(imp).wait()
    assert table.can("activate", imp)
    assert not table.activate(ban).wait().can("activate", imp)


def test_a_destroyed_token_counts_among_the_cards_that_were_destroyed():
    sow = spell("Sow", 'Special Summon 1 "Seed Token" (Plant/WIND/Level 1/ATK 0/DEF 0) in Defense Position.')
    reap = spell("Reap", "Destroy all monsters you control, then gain 70 LP for each WIND monster destroyed.")
    assert duel(Side(hand=(sow, reap))).activate(sow).wait().activate(reap).wait().lp(0) == 8070


def test_nothing_is_measured_against_a_monster_that_has_left():
    text = "Once per turn: You can destroy all other monsters on the field with less ATK than this card."
    tyrant, pit = monster("Tyrant", 2500, text=text, race="Fiend"), trap("Pit", "Destroy all Fiend monsters.")
    table = duel(Side(monsters=(tyrant,)), Side(monsters=(NEWT,), spells=(pit,))).activate(tyrant).activate(pit)
    assert table.wait().place(NEWT) == "monsters"


def test_a_trap_that_takes_control_needs_a_zone():
    leash = trap(
        "Leash",
        "Activate by targeting 1 face-up Aqua monster your opponent controls; take control of that monster. "
        "When that monster leaves the field, destroy this card.",
        "continuous",
    )
    for count, allowed in (4, True), (5, False):
        table = duel(Side(monsters=(OGRE,) * count, spells=(leash,)), Side(monsters=(NEWT,)))
        assert table.can("activate", leash) == allowed


def test_a_card_that_its_player_is_made_to_send_goes_by_no_effect():
    toll = spell("Toll", "Your opponent must send 1 monster they control to the GY.")
    moth = monster("Moth", text="If this card is sent to the GY by a card effect: Gain 70 LP.")
    table = duel(Side(hand=(toll,)), Side(monsters=(moth,))).activate(toll).wait()
    assert (table.place(moth), table.lp(1)) == ("grave", 8000)


def test_a_monsters_own_gain_comes_on_top_of_the_stat_that_its_summon_sets():
    call = spell("Call", "Special Summon 1 monster from your hand in Attack Position, but change its ATK to 0.")
    hero = monster("Hero", text="This card gains 70 ATK for each monster you control.")
    assert duel(Side(hand=(call, hero))).activate(call).wait().stats(hero)[0] == 70


def test_a_spell_that_stays_by_its_effect_goes_when_it_is_negated():
    wall = spell("Wall", "This card remains on the field for 2 of your opponent's turns. Monsters cannot attack.")
    hush = trap("Hush", "Negate all Spell effects on the field.", "continuous")
    table = duel(Side(hand=(wall,), spells=(hush,))).activate(wall).wait()
    assert table.place(wall) == "spells"
    assert table.activate(hush).wait().place(wall) == "grave"


def test_a_trap_that_comes_from_the_gy_as_a_monster_is_still_this_card():
    text = (
        "Gain 70 LP. If this card is in your GY: You can pay 30 LP; "
        "Special Summon this card in Attack Position as a Normal "
        "Monster (Rock/EARTH/Level 3/ATK 700/DEF 900), but banish it when it leaves the field. "
        "(This card is NOT treated as a Trap.)"
    )
    idol, quake = trap("Idol", text), spell("Quake", "Destroy all monsters you control.")
    assert (
        duel(Side(hand=(quake,), grave=(idol,))).activate(idol).wait().activate(quake).wait().place(idol) == "banished"
    )


def test_a_pendulum_monster_keeps_its_level_and_attribute_in_its_zone():
    imp = monster("Imp", level=3, attribute="WIND", kinds="pendulum normal", scale=3)
    hop = spell("Hop", "Destroy 1 Level 3 WIND Pendulum Monster Card in your Pendulum Zone.")
    assert duel(Side(hand=(hop, imp))).activate(imp).wait().activate(hop).wait().place(imp) == "extra"


def test_a_trap_that_is_only_a_monster_stays_one_when_it_is_turned_face_down():
    text = "Special Summon this card in Defense Position as a Normal Monster (Rock/EARTH/Level 3/ATK 700/DEF 900)."
    idol = trap("Idol", f"{text} (This card is NOT treated as a Trap.)")
    dusk = spell("Dusk", "Change all Rock monsters you control to face-down Defense Position.")
    table = duel(Side(hand=(dusk,), spells=(idol,))).activate(idol).wait().activate(dusk).wait()
    assert table.position(idol) == "set"


def test_a_stat_that_a_summon_halves_is_halved_once_and_before_a_continuous_gain():
    flag = spell("Flag", "Monsters you control gain 300 ATK.", "continuous")
    for words in "its ATK is halved", "its original ATK becomes halved":
        call = spell("Call", f"Special Summon 1 monster from your hand in Attack Position, but {words}.")
        assert duel(Side(hand=(flag, call, OGRE))).activate(flag).wait().activate(call).wait().stats(OGRE)[0] == 1300


def test_two_monsters_placed_as_spells_need_a_zone_each():
    place = "monster from your {} in your Spell & Trap Zone as a face-up Continuous Spell"
    shelf = spell("Shelf", f"Place 1 Aqua {place.format('hand')}, then place 1 Warrior {place.format('Deck')}.")
    for count, allowed in (2, True), (3, False):
        assert duel(Side(hand=(shelf, NEWT), spells=(BLADE,) * count)).can("activate", shelf) == allowed


def test_halving_an_original_atk_is_of_use_though_the_current_one_is_half_already():
    sap = spell("Sap", "Monsters you control lose 500 ATK.", "continuous")
    wane = spell("Wane", "Target 1 Aqua monster you control; its original ATK becomes halved.")
    assert duel(Side(hand=(sap, wane), monsters=(NEWT,))).activate(sap).wait().can("activate", wane)
