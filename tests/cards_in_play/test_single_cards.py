"""General rules that the recorded duels of single cards have shown."""

from tests.table import Side, duel, monster, spell, trap

IMP, OGRE, GIANT = monster("Imp", 500, 500, 1), monster("Ogre", 2000, 0), monster("Giant", 3000, 0)
QUAKE = spell("Quake", "Destroy all monsters on the field.")


def test_an_effect_that_names_a_ritual_monster_can_summon_it_from_the_deck():
    idol = monster("Idol", kinds="ritual")
    call = spell("Call", 'Special Summon 1 "Idol" from your Deck.')
    anyone = spell("Anyone", "Special Summon 1 monster from your Deck.")
    table = duel(Side(hand=[call, anyone], deck=[idol])).wait()
    assert (table.can("activate", call), table.can("activate", anyone)) == (True, False)


def test_a_monster_that_is_protected_once_flipped_survives_the_attack_that_flips_it():
    shade = monster("Shade", 0, 0, text="This card cannot be destroyed by battle the turn it was flipped face-up.")
    assert (
        duel(Side(monsters=[OGRE]), Side(monsters=[(shade, "set")])).attack(OGRE, shade).wait().place(shade)
        == "monsters"
    )


def test_a_card_that_is_discarded_instead_works_from_the_hand():
    charm = monster(
        "Charm",
        text="If a monster(s) you control would be destroyed by card effect, you can discard this card instead.",
    )
    table = duel(Side(hand=[QUAKE, charm], monsters=[IMP])).activate(QUAKE).wait()
    table.game.answer([0])
    assert (table.place(IMP), table.place(charm)) == ("monsters", "grave")


def test_its_own_original_atk_is_what_this_card_doubles():
    text = "Once per turn: You can banish 1 Warrior monster from your Deck, then this card's ATK becomes "
    cell = monster("Cell", 700, text=text + "double its original ATK.")
    assert duel(Side(monsters=[cell], deck=[GIANT])).activate(cell).wait().stats(cell)[0] == 1400


def test_the_monster_that_has_attacked_is_the_only_target_where_no_other_may_attack():
    text = "Target 1 face-up monster you control; it gains 100 ATK. "
    focus = spell("Focus", text + "Other face-up monsters you control cannot attack the turn you activate this card.")
    table = duel(Side(hand=[focus], monsters=[IMP, OGRE]), Side()).attack(OGRE).do("main2").activate(focus).wait()
    assert (table.stats(OGRE)[0], table.stats(IMP)[0]) == (2100, 500)


def test_an_equipped_monster_cannot_pay_for_its_own_boost():
    text = "Once per turn: You can send 1 monster you control to the GY; the equipped monster gains 500 ATK."
    blade = spell("Blade", text, "equip")
    assert not duel(Side(hand=[blade], monsters=[IMP])).activate(blade).wait().can("activate", blade)


def test_a_set_field_spell_is_known_by_its_zone():
    moor, raze = (
        spell("Moor", "All monsters gain 100 ATK.", "field"),
        spell("Raze", "Target 1 Field Spell; destroy it."),
    )
    assert duel(Side(hand=[moor, raze])).do("set", moor).activate(raze).wait().place(moor) == "grave"


def test_a_card_whose_activation_was_negated_cannot_be_picked_for_destruction():
    veto = trap(
        "Veto", "When a Spell Card is activated: Negate the activation, then destroy 1 card on the field.", "counter"
    )
    table = duel(Side(hand=[QUAKE], monsters=[IMP, OGRE]), Side(spells=[veto])).activate(QUAKE).activate(veto).wait()
    assert table.offered() == [("card", "Imp"), ("card", "Ogre")]


def test_other_monsters_are_the_same_ones_for_each_thing_that_is_said_of_them():
    text = "Other Level 1 Warrior monsters you control cannot be destroyed by battle or your opponent's Spell effects."
    ward = monster("Ward", text=text)
    trap_monster = trap(
        "Ward Wall",
        "Special Summon this card as an Effect Monster (Fish/FIRE/Level 9/ATK 50/DEF 70). (This card is also still a "
        f"Trap.) If Summoned this way, {text[0].lower()}{text[1:]}",
        "continuous",
    )
    for side in (Side(monsters=[IMP, ward]), Side(monsters=[IMP], spells=[trap_monster])):
        table = duel(Side(hand=[QUAKE]), side).activate(QUAKE)
        if side.spells:
            table.activate(trap_monster).wait().game.answer([0])
        assert table.wait().names(1, "monsters") == ["Imp"]


def crowd(count):
    return [monster(f"Mite {number}", level=1) for number in range(count)]


def test_the_first_target_leaves_a_zone_for_the_second():
    text = "Target 1 card you control and 1 Level 1 monster in your GY; destroy that card on the field, and if you do, "
    swap = spell("Swap", text + "Special Summon that other monster from the GY.")
    table = duel(Side(hand=[swap], monsters=[OGRE, *crowd(4)], grave=[IMP])).activate(swap).pick(OGRE)
    assert table.pick("attack").wait().place(IMP) == "monsters"


def test_a_monster_that_goes_first_leaves_a_zone_for_its_target():
    text = "You can target 1 Level 1 monster in your GY; banish this card, and if you do, Special Summon that target."
    usher = monster("Usher", text=text)
    table = duel(Side(monsters=[usher, *crowd(4)], grave=[IMP])).activate(usher)
    assert table.pick("attack").wait().place(IMP) == "monsters"


def test_the_oath_of_a_summon_binds_one_by_another_cards_effect():
    text = "You can Special Summon this card (from your hand) by discarding 2 cards. "
    colt = monster("Colt", text=text + "You cannot Normal Summon or Set the turn you Special Summon this card.")
    raise_ = spell("Raise", "Target 1 monster in your GY; Special Summon it in Attack Position.")
    side = Side(hand=[raise_, IMP], grave=[colt])
    assert not duel(side).activate(raise_).wait().can("summon", IMP)
    assert not duel(side).do("summon", IMP).wait().can("activate", raise_)


def test_all_that_must_answer_an_activation_do():
    text = "When a Spell Card is activated (Quick Effect): Inflict 70 damage to your opponent."
    table = duel(Side(hand=[QUAKE]), Side(monsters=[monster("Hen", text=text), monster("Cock", text=text)]))
    table.activate(QUAKE).wait()
    assert table.lp(0) == 7860


def test_a_monster_is_destroyed_as_an_attacker_though_it_has_left():
    text = "When this attacking card is destroyed by battle and sent to the GY: Gain 70 LP."
    moth = monster("Moth", 1900, text=text)
    assert duel(Side(monsters=[moth]), Side(monsters=[OGRE])).attack(moth, OGRE).wait().lp(0) == 7970
    assert duel(Side(monsters=[OGRE]), Side(monsters=[moth])).attack(OGRE, moth).wait().lp(1) == 7900


def test_a_second_stays_out_though_the_first_is_negated():
    first, second = (monster("King", text='You can only control 1 "King".') for _ in range(2))
    hush = spell("Hush", "Target 1 face-up monster you control; negate its effects.")
    assert not duel(Side(hand=[hush, second], monsters=[first])).activate(hush).wait().can("summon", second)


def test_two_cards_are_picked_in_any_order_if_one_fits_both_parts():
    rite = spell("Rite", "Tribute 1 Level 1 monster and 1 DARK monster; draw 2 cards.")
    both, dark, other = monster("Bat", level=1, attribute="DARK"), monster("Ghoul", attribute="DARK"), crowd(1)[0]
    table = duel(Side(hand=[rite], monsters=[both, dark, IMP, other])).activate(rite).pick(both)
    assert {name for _, name in table.offered()} == {"Ghoul", "Imp", "Mite 0"}
    table = duel(Side(hand=[rite], monsters=[both, dark, IMP, other])).activate(rite).pick(IMP)
    assert {name for _, name in table.offered()} == {"Bat", "Ghoul"}


def test_a_set_monster_pays_by_its_own_stats():
    rite, even = spell("Rite", "Tribute 1 monster whose ATK equals its own DEF; draw 2 cards."), monster("Even")
    assert duel(Side(hand=[rite], monsters=[(even, "set")])).wait().can("activate", rite)
    assert not duel(Side(hand=[rite], monsters=[(OGRE, "set")])).wait().can("activate", rite)


def test_a_continuous_trap_that_is_used_at_once_counts_as_activated():
    text = 'Once per turn: You can pay 70 LP; draw 1 card. You can only activate 1 "Well" per turn.'
    table = duel(Side(spells=[trap("Well", text, "continuous") for _ in range(2)])).activate("Well").wait()
    while table.question.purpose != "main" and not table.can("end"):
        table.game.answer([0])
        table.wait()
    assert not any(it.verb == "activate" and not it.piece.face_up for it in table.question.options)


def test_a_chosen_monster_must_have_a_level_to_lose():
    wane = spell("Wane", "Pay 70 LP; reduce the Level of 1 monster in your hand or face-up field by 1.")
    table = duel(Side(hand=[wane], monsters=[IMP, OGRE, GIANT])).activate(wane).wait()
    assert {name for _, name in table.offered()} == {"Ogre", "Giant"}


def test_their_turn_is_that_of_the_player_just_named():
    text = "Target 1 Level 1 monster; your opponent cannot target it with effects until the end of their turn."
    veil, dart = spell("Veil", text), spell("Dart", "Target 1 monster your opponent controls; destroy it.")
    table = duel(Side(hand=[veil], monsters=[IMP]), Side(hand=[dart])).activate(veil).end().wait()
    assert not table.can("activate", dart)
    assert table.end().end().wait().can("activate", dart)


def test_a_column_is_not_judged_before_the_monster_stands_in_it():
    text = "You can pay 70 LP; Special Summon this card from your hand, then banish all cards "
    guard = monster("Guard", text=text + "your opponent controls in this card's column.")
    assert duel(Side(hand=[guard])).wait().can("activate", guard)


def test_two_targets_that_are_both_summoned_need_two_zones():
    text = "Target 1 Level 1 monster in your GY and 1 Level 4 monster in your GY; Special Summon them."
    pair = spell("Pair", text)
    for count, is_offered in ((3, True), (4, False)):
        table = duel(Side(hand=[pair], monsters=crowd(count), grave=[IMP, OGRE]))
        assert table.wait().can("activate", pair) == is_offered


def test_a_link_monster_points_while_it_saves_itself():
    text = "2 monsters\nIf this card would be destroyed by battle, you can banish 1 monster it points to instead."
    node = monster("Node", level=2, defense=None, kinds="link effect", arrows=frozenset({"right"}), text=text)
    table = duel(Side(monsters=[GIANT]), Side(monsters=[node, IMP])).attack(GIANT, node).wait()
    table.game.answer([0])
    assert (table.wait().place(node), table.place(IMP)) == ("monsters", "banished")


def test_lp_are_gained_though_the_damage_beside_them_is_0():
    text = "If this card is Normal Summoned: Inflict damage to your opponent equal to this card's DEF and gain 70 LP."
    leech = monster("Leech", defense=0, text=text)
    assert duel(Side(hand=[leech])).do("summon", leech).wait().lp(0) == 8070


def test_an_outdated_name_finds_the_card_that_bore_it():
    call, toad = spell("Call", 'Banish 1 "Frog the Jam" from your Deck.'), monster("Slime Toad")
    assert duel(Side(hand=[call], deck=[toad, IMP])).activate(call).wait().place(toad) == "banished"


def test_the_next_damage_of_either_sort_is_only_the_first():
    ward = spell("Ward", "Pay 70 LP; the next battle or effect damage you take this turn becomes 0.")
    burn = spell("Burn", "Take 500 damage.")
    table = duel(Side(hand=[ward, burn], monsters=[IMP]), Side(monsters=[OGRE])).activate(ward).wait()
    assert table.activate(burn).wait().lp(0) == 7930
    assert table.attack(IMP, OGRE).wait().lp(0) == 6430


def test_a_borrowed_monster_is_held_back_only_while_it_is_borrowed():
    text = "Target 1 Level 4 monster; take control of it until the End Phase, but it cannot attack."
    lure = spell("Lure", text)
    table = duel(Side(hand=[lure]), Side(monsters=[OGRE])).activate(lure).do("battle").wait()
    assert not table.can("attack", OGRE)
    assert table.end().attack(OGRE).wait().lp(0) == 6000


def test_their_own_stat_is_each_monsters():
    cull, even = spell("Cull", "Banish all monsters on the field whose ATK equals their own DEF."), monster("Even")
    assert duel(Side(hand=[cull], monsters=[IMP, OGRE, even])).activate(cull).wait().names(0, "monsters") == ["Ogre"]


def test_a_face_down_monster_that_is_flipped_is_seen_though_it_is_face_up_by_then():
    spy = monster("Spy", text="If a face-down Defense Position monster is flipped face-up: Gain 70 LP.")
    assert duel(Side(monsters=[spy, (IMP, "set")])).do("position", IMP).wait().lp(0) == 8070


def test_an_equip_spell_that_pays_with_its_monster_still_resolves():
    yoke = spell("Yoke", "Equip only to a Warrior monster. You can Tribute the equipped monster; gain 70 LP.", "equip")
    table = duel(Side(hand=[yoke], monsters=[IMP])).activate(yoke).wait().activate(yoke).wait()
    assert (table.place(yoke), table.lp(0)) == ("grave", 8070)
