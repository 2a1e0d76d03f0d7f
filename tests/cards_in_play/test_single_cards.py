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
