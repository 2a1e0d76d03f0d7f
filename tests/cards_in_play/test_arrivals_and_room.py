"""Where a monster is while it comes, what it was as it left, and whether there is a use or a zone for it."""

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
OGRE = monster("Ogre", 2000)
VETO = trap("Veto", "When a monster would be Summoned: Tribute 1 monster; negate the Summon.", "counter")


def test_a_monster_cannot_pay_for_the_answer_to_its_own_flip_summon():
    table = duel(Side(monsters=((NEWT, "set"),), spells=(VETO,))).do("position", NEWT)
    assert not table.is_offered(VETO)
    assert table.position(NEWT) == "attack"


def test_a_monster_has_no_effect_until_its_flip_summon_stands():
    warden = monster("Warden", text="Your opponent cannot activate Trap Cards.")
    table = duel(Side(monsters=((warden, "set"),)), Side(monsters=(OGRE,), spells=(VETO,))).do("position", warden)
    assert table.activate(VETO).wait().place(warden) == "grave"


def test_a_monster_falls_in_battle_with_the_type_that_it_had():
    flood = spell("Flood", "Monsters you control become Aqua monsters.", "continuous")
    dirge = trap("Dirge", "When your Aqua monster is destroyed by battle: Gain 70 LP.")
    page = monster("Page")
    table = duel(Side(hand=(flood,), monsters=(page,), spells=(dirge,)), Side(monsters=(OGRE,))).activate(flood)
    assert table.attack(page, OGRE).is_offered(dirge)


def test_a_face_down_summon_keeps_an_oath_that_allows_it():
    text = (
        "Special Summon 1 monster from your GY in face-down Defense Position. You cannot Special Summon the turn you "
        "activate this card, except in face-down Defense Position."
    )
    burrow = spell("Burrow", text)
    table = duel(Side(hand=(burrow, burrow), grave=(NEWT, OGRE))).activate(burrow).pick(NEWT).wait()
    assert table.can("activate", burrow)


def test_an_effect_whose_options_all_come_to_nothing_is_not_offered():
    text = (
        "During your Main Phase: You can apply 1 of these effects.\n"
        "● This card gains 70 ATK for each Aqua monster in your GY.\n"
        "● Inflict 30 damage to your opponent for each Aqua monster in your GY."
    )
    imp = monster("Imp", text=text)
    assert not duel(Side(monsters=(imp,))).wait().can("activate", imp)
    assert duel(Side(monsters=(imp,), grave=(NEWT,))).wait().can("activate", imp)


def test_an_original_atk_of_0_may_be_halved():
    wilt = spell("Wilt", "Target 1 monster you control; halve its original ATK.")
    assert duel(Side(hand=(wilt,), monsters=(monster("Husk", 0),))).wait().can("activate", wilt)


def test_a_spell_leaves_the_last_pendulum_zone_for_the_scale_that_it_places():
    call = spell("Call", "Place 1 Aqua Pendulum Monster from your GY in your Pendulum Zone.")
    left, right = (monster(name, kinds="pendulum", race="Aqua", scale=3) for name in ("Left", "Right"))
    table = duel(Side(hand=(call, right), grave=(left,))).activate(right).wait()
    table.piece(right).zone = table.game.rules.pendulum_zones[-1]
    table.game.changed()
    assert table.activate(call).wait().place(left) == "spells"


def test_several_monsters_from_the_extra_deck_may_use_an_extra_monster_zone():
    muster = spell("Muster", "Special Summon 2 Fusion Monsters from your Extra Deck in Defense Position.")
    pair = tuple(monster(name, kinds="fusion", text="2 Aqua monsters") for name in ("Castor", "Pollux"))
    table = duel(Side(hand=(muster,), monsters=(NEWT,) * 4, extra=pair)).activate(muster).wait()
    assert [table.place(it) for it in pair] == ["monsters"] * 2


def test_two_targets_are_offered_only_if_their_levels_add_up():
    text = (
        "Target 2 monsters in your GY; banish them, and if you do, Special Summon 1 Fusion Monster from your Extra "
        "Deck whose Level equals the total Levels of the banished monsters."
    )
    weld, golem = spell("Weld", text), monster("Golem", level=7, kinds="fusion", text="2 Aqua monsters")
    three, five = monster("Three", level=3), monster("Five", level=5)
    assert not duel(Side(hand=(weld,), grave=(three, five), extra=(golem,))).wait().can("activate", weld)
    table = duel(Side(hand=(weld,), grave=(three, five, NEWT), extra=(golem,))).activate(weld)
    assert {name for _, name in table.offered()} == {"Three", "Newt"}
    assert table.pick(three, "attack").wait().place(golem) == "monsters"


def test_a_banished_monster_that_is_to_be_set_is_summoned_face_down():
    text = (
        "If this card is Normal Summoned: Target 1 Level 4 Warrior monster on the field; banish it. If this card is "
        "destroyed: Set the card banished by this effect to your opponent's field, also gain 70 LP."
    )
    jailer, purge = monster("Jailer", level=3, text=text), spell("Purge", "Destroy all monsters you control.")
    table = duel(Side(hand=(jailer, purge)), Side(monsters=(OGRE,))).do("summon", jailer).activate(purge).wait()
    assert table.position(OGRE) == "set"


def test_an_old_card_that_turns_as_it_is_summoned_starts_a_chain():
    shy = monster("Shy", text="This card is changed to Defense Position when it is Special Summoned.")
    rise, gift = spell("Rise", "Special Summon 1 monster from your GY in Attack Position."), trap("Gift", "Gain 70 LP.")
    table = duel(Side(hand=(rise,), grave=(shy,)), Side(spells=(gift,))).activate(rise).decline()
    assert table.position(shy) == "attack"
    assert table.wait().position(shy) == "defense"


def test_a_monster_that_was_attacked_face_down_is_destroyed_as_a_face_down_one():
    mole = monster("Mole", 2000, text="If this card destroys a face-down monster by battle: Gain 70 LP.")
    assert duel(Side(monsters=(mole,)), Side(monsters=((NEWT, "set"),))).attack(mole, NEWT).wait().lp(0) == 8070
    assert duel(Side(monsters=(mole,)), Side(monsters=((NEWT, "defense"),))).attack(mole, NEWT).wait().lp(0) == 8000


def test_a_monster_that_is_destroyed_face_down_had_no_atk():
    brew = spell("Brew", "Target 1 monster on the field; destroy it, and if you do, you gain LP equal to its ATK.")
    for position, lp in (("attack", 10_000), ("set", 8000)):
        assert duel(Side(hand=(brew,), monsters=((OGRE, position),))).activate(brew).wait().lp(0) == lp


def test_a_continuous_trap_whose_effect_ends_with_the_turn_can_use_it_again():
    drum = trap("Drum", "Pay 70 LP; monsters you control gain 30 ATK until the end of this turn.", "continuous")
    table = duel(Side(monsters=(NEWT,), spells=(drum,))).activate(drum).wait()
    assert table.end().end().wait().can("activate", drum)


def test_the_card_that_a_reveal_must_include_is_asked_for_first():
    show = spell("Show", "Reveal 2 monsters in your hand, including an Aqua monster, and if you do, gain 70 LP.")
    eel = monster("Eel", race="Aqua")
    table = duel(Side(hand=(show, OGRE, NEWT, eel))).activate(show).wait()
    assert {name for _, name in table.offered()} == {"Newt", "Eel"}


def test_an_effect_that_only_discards_takes_what_is_left():
    toll, snatch = trap("Toll", "Discard 2 Warrior monsters."), trap("Snatch", "Discard 1 monster with 2000 ATK.")
    table = duel(Side(hand=(OGRE, monster("Page")), spells=(toll, snatch))).activate(toll).activate(snatch).wait()
    assert table.names(0, "hand") == []
