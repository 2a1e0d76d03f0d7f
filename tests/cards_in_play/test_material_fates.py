"""What a material does to the Summon that uses it, and what becomes of it."""

from tests.table import Side, duel, monster, spell, trap

PAWN, ROOK = monster("Pawn"), monster("Rook")
CHORD = monster("Chord", level=8, text="1 Tuner + 1+ non-Tuner monsters", kinds="synchro")
CRUSH = spell("Crush", "Destroy 1 monster you control.")


def tuner(text):
    return monster("Fork", text=text, kinds="tuner effect")


def synchro(*sides):
    return duel(*sides).do("special", CHORD).pick("attack")


def test_a_material_goes_under_the_deck_unless_its_fellows_fit():
    fork = tuner(
        "If this card is used as Synchro Material, unless all other materials are"
        ' "Rook" monsters, place this card on the bottom of the Deck.'
    )
    assert synchro(Side(monsters=(fork, PAWN), extra=(CHORD,))).wait().place(fork) == "deck"
    assert synchro(Side(monsters=(fork, ROOK), extra=(CHORD,))).wait().place(fork) == "grave"


def test_a_material_from_the_hand_has_them_all_banished():
    fork = tuner(
        "If this card you control would be used as Synchro Material,"
        " 1 monster in your hand can also be used as 1 of the other materials."
        " If you do, all materials for that Summon are banished instead of being sent to the Graveyard."
    )
    table = synchro(Side(monsters=(fork,), hand=(PAWN,), extra=(CHORD,))).wait()
    assert (table.place(fork), table.place(PAWN)) == ("banished", "banished")
    assert synchro(Side(monsters=(fork, PAWN), extra=(CHORD,))).wait().place(fork) == "grave"


def test_a_material_makes_its_summon_safe_and_unanswerable():
    fork = tuner(
        'A Synchro Summon of a "Chord" monster using this card as material cannot be negated,'
        " also your opponent cannot activate cards or effects when that monster is Synchro Summoned."
    )
    veto = trap("Veto", "When a monster would be Summoned: Negate the Summon, and if you do, destroy it.")
    pit = trap("Pit", "When your opponent Special Summons a monster: Destroy that monster.")
    for snare in (veto, pit):
        assert synchro(Side(monsters=(tuner(""), PAWN), extra=(CHORD,)), Side(spells=(snare,))).is_offered(snare)
        assert not synchro(Side(monsters=(fork, PAWN), extra=(CHORD,)), Side(spells=(snare,))).is_offered(snare)


def test_what_is_done_instead_of_a_destruction_can_go_on():
    text = "If this card would be destroyed by effect, you can detach 1 Xyz Material from this card instead."
    text += " If you do, gain 700 LP."
    tower = monster("Tower", text=f"2 Level 4 monsters\n{text}", kinds="xyz effect")
    table = duel(Side(monsters=((tower, "attack", PAWN),), hand=(CRUSH,))).activate(CRUSH).wait().do("yes").wait()
    assert (table.place(tower), table.lp(0)) == ("monsters", 8700)


def test_a_monster_that_lies_face_up_in_the_extra_deck_is_not_fusion_summoned():
    meld = spell("Meld", "Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand.")
    alloy = monster("Alloy", text="2 Warrior monsters", kinds="fusion pendulum")
    assert duel(Side(hand=(meld, PAWN, ROOK), extra=(alloy,))).wait().can("activate", meld)
    table = duel(Side(hand=(meld, PAWN, ROOK, CRUSH), monsters=(alloy,))).activate(CRUSH).wait()
    assert table.place(alloy) == "extra"
    assert not table.can("activate", meld)


def test_a_monster_sees_its_neighbour_destroyed_and_no_other():
    mine = monster("Mine", text="If a monster in this card's adjacent zone is destroyed: Gain 700 LP.")
    side = Side(monsters=(mine, PAWN, ROOK), hand=(CRUSH,))
    table = duel(side)
    gaps = {it.name: abs(table.piece(it).zone - table.piece(mine).zone) for it in (PAWN, ROOK)}
    for card in (PAWN, ROOK):
        assert duel(side).activate(CRUSH).do("zone").wait().pick(card).wait().lp(0) == 8000 + 700 * (
            gaps[card.name] == 1
        )


def test_a_monster_shrugs_off_what_is_activated_in_a_zone():
    ward = monster("Ward", text="Unaffected by monster effects activated in the Main Monster Zone.")
    text = "You can Tribute this card; destroy all monsters your opponent controls."
    bomb = monster("Bomb", text=text)
    assert duel(Side(monsters=(bomb,)), Side(monsters=(ward,))).activate(bomb).wait().place(ward) == "monsters"
    dart = monster("Dart", text=text.replace("Tribute", "discard"))
    assert duel(Side(hand=(dart,)), Side(monsters=(ward,))).activate(dart).wait().place(ward) == "grave"


def test_only_a_card_that_an_xyz_monster_mentions_can_be_revealed_for_it():
    pup = monster(
        "Pup",
        text="Once per turn: You can reveal 1 Spell in your hand, Special Summon 1 Xyz Monster from your Extra Deck"
        " that mentions that card, by using this card you control as material,"
        " and attach the revealed card to the Summoned monster. (This Special Summon is treated as an Xyz Summon.)",
    )
    bone = spell("Bone", "Draw 1 card.")
    hound = monster(
        "Hound", text='2 Level 4 monsters\nOnce per turn: You can add 1 "Bone" from your GY to your hand.', kinds="xyz"
    )
    assert not duel(Side(monsters=(pup,), hand=(CRUSH,), extra=(hound,))).wait().can("activate", pup)
    table = duel(Side(monsters=(pup,), hand=(CRUSH, bone), extra=(hound,))).activate(pup).wait().pick("attack").wait()
    assert [table.place(it) for it in (hound, pup, bone)] == ["monsters", "materials", "materials"]


def test_an_effect_makes_a_pendulum_summon_after_a_face_down_one_has_left_the_extra_deck():
    text = "Once per turn, if you Special Summoned a Synchro Monster from the face-down Extra Deck"
    text += " this turn, you can: Immediately after this effect resolves, Pendulum Summon a monster."
    swing = monster("Swing", text=text)
    alloy = monster("Alloy", level=8, text=CHORD.text, kinds="synchro pendulum")
    low, high = (monster(f"Scale {it}", kinds="pendulum", scale=it, level=9) for it in (1, 8))
    side = Side(monsters=(swing, tuner(""), PAWN), spells=(low, high), hand=(ROOK,), extra=(alloy,))
    table = duel(side).wait()
    assert not table.can("activate", swing)
    table.do("special", alloy).pick("Fork", PAWN).pick("attack").wait().activate(swing).wait().pick("attack").wait()
    assert table.piece(ROOK).ways == ("special", "pendulum")


def test_only_an_effect_that_detached_is_answered():
    veto = trap("Veto", "When a monster effect is activated by detaching material: Negate the activation.")
    paying = "Once per turn: You can detach 1 material from this card; gain 700 LP."
    for text, answered in ((paying, True), ("Once per turn: You can gain 700 LP.", False)):
        tower = monster("Tower", text=f"2 Level 4 monsters\n{text}", kinds="xyz effect")
        table = duel(Side(monsters=((tower, "attack", PAWN),)), Side(spells=(veto,))).activate(tower)
        assert table.is_offered(veto) == answered


def test_a_monster_is_summoned_to_whichever_field_an_arrow_points_to():
    call = spell("Call", "Special Summon 1 monster from your GY to any zone a Link Monster points to.")
    gate = monster("Gate", defense=None, level=1, text="1 monster", kinds="link", arrows=frozenset({"right"}))
    assert not duel(Side(hand=(call,), grave=(PAWN,))).wait().can("activate", call)
    table = duel(Side(hand=(call,), grave=(PAWN,)), Side(monsters=(gate,))).activate(call).wait()
    assert table.pick("attack").wait().piece(PAWN).controller == 1
