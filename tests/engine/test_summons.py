from tests.table import Side, duel, monster, spell, trap

A, B, C = monster("A"), monster("B"), monster("C", level=3)


def test_one_normal_summon_or_set_a_turn():
    table = duel(Side(hand=[A, B])).do("set", A)
    assert table.position(A) == "set"
    assert not table.can("summon")
    assert not table.can("position", A)


def test_tributes_go_by_level():
    six, seven = monster("Six", level=6), monster("Seven", level=7)
    assert [name for verb, name in duel(Side(hand=[six, seven], monsters=[A])).offered() if verb == "summon"] == ["Six"]
    table = duel(Side(hand=[seven], monsters=[A, B, C])).do("summon", seven).pick(C, A)
    assert (sorted(table.names(0, "monsters")), sorted(table.names(0, "grave"))) == (["B", "Seven"], ["A", "C"])


def test_a_flip_summon_sets_off_a_flip_effect():
    bug = monster("Bug", kinds="flip", text="FLIP: Draw 1 card.")
    table = duel(Side(monsters=[(bug, "set")])).do("position", bug)
    assert (table.position(bug), len(table.names(0, "hand"))) == ("attack", 1)


def test_a_ritual_summon_takes_no_tribute_to_spare():
    idol = monster("Idol", level=7, kinds="ritual", text='You can Ritual Summon this card with "Rite".')
    text = 'This card is used to Ritual Summon "Idol". You must also Tribute monsters from your hand or field whose total Levels equal 7 or more.'  # noqa: E501
    rite = spell("Rite", text, "ritual")
    table = duel(Side(hand=[rite, idol, A], monsters=[B, C]))
    assert not table.can("summon", idol)
    table.activate(rite).pick(A, C, "attack")
    assert sorted(table.names(0, "monsters")) == ["B", "Idol"]


def test_a_fusion_summon_needs_the_named_materials():
    fused = monster("Fused", kinds="fusion", text='"A" + "B"')
    merge = spell(
        "Merge",
        "Fusion Summon 1 Level 4 Fusion Monster from your Extra Deck, using EARTH monsters you control as material.",
    )
    assert not duel(Side(hand=[merge], monsters=[A, C], extra=[fused])).can("activate")
    table = duel(Side(hand=[merge], monsters=[A, (B, "set"), C], extra=[fused])).activate(merge).pick("defense")
    assert (sorted(table.names(0, "monsters")), table.position(fused)) == (["C", "Fused"], "defense")


def test_a_synchro_summon_adds_levels_exactly():
    tuner = monster("Tuner", level=2, kinds="tuner")
    six = monster("Six", level=6, kinds="synchro", text="1 Tuner + 1+ non-Tuner monsters")
    assert not duel(Side(monsters=[tuner, C], extra=[six])).can("special")
    table = duel(Side(monsters=[tuner, C, A], extra=[six])).do("special", six).pick("attack")
    assert sorted(table.names(0, "monsters")) == ["C", "Six"]


def test_xyz_materials_stay_under_their_monster_and_leave_with_it():
    rank = monster("Rank", kinds="xyz", text="2 Level 4 monsters")
    purge = spell("Purge", "Destroy all monsters you control.")
    table = duel(Side(hand=[purge], monsters=[A, B, C], extra=[rank])).do("special", rank).pick("attack")
    assert sorted(table.names(0, "materials")) == ["A", "B"]
    assert sorted(table.activate(purge).names(0, "grave")) == ["A", "B", "C", "Purge", "Rank"]


def test_a_link_monster_needs_an_extra_monster_zone_or_an_arrow():
    def link(name):
        return monster(name, defense=None, level=1, kinds="link", text="1 Normal Monster", arrows=frozenset({"bottom"}))

    table = duel(Side(monsters=[A, B], extra=[link("One"), link("Two")])).do("special", "One").pick(A)
    assert [option.value for option in table.question.options] == [5, 6]
    table.game.answer([1])
    table.do("special", "Two")
    assert (table.piece("One").zone, table.piece("Two").zone) == (6, 3)


def test_a_pendulum_summon_brings_levels_between_the_scales_once_a_turn():
    low, high = monster("Low", kinds="pendulum", scale=3), monster("High", kinds="pendulum", scale=5)
    table = duel(Side(hand=[low, high, A, B, C])).activate(low).activate(high).do("special")
    assert [name for _, name in table.offered()] == ["A", "B"]
    table.pick(A).decline().pick("attack")
    assert table.names(0, "monsters") == ["A"]
    assert not table.can("special")


def test_a_destroyed_pendulum_monster_waits_face_up_in_the_extra_deck():
    swing = monster("Swing", 500, kinds="pendulum", scale=3)
    table = duel(Side(monsters=[swing]), Side(monsters=[A])).attack(swing)
    assert (table.place(swing), table.piece(swing).face_up) == ("extra", True)


def test_a_monster_whose_summon_was_negated_cannot_be_revived():
    rank = monster("Rank", kinds="xyz", text="2 Level 4 monsters")
    veto = trap("Veto", "When a monster(s) would be Summoned: Negate the Summon, and if you do, destroy it.", "counter")
    revive = spell("Revive", "Target 1 Xyz Monster in your GY; Special Summon it.")
    table = duel(Side(hand=[revive], monsters=[A, B], extra=[rank]), Side(spells=[veto]))
    table.do("special", rank).pick("attack").activate(veto).wait()
    assert sorted(table.names(0, "grave")) == ["A", "B", "Rank"]
    assert not table.can("activate", revive)


def test_tokens_vanish_when_they_leave_the_field():
    herd = spell("Herd", 'Special Summon 2 "Goat Tokens" (Beast/EARTH/Level 1/ATK 0/DEF 0) in Defense Position.')
    purge = spell("Purge", "Destroy all monsters you control.")
    table = duel(Side(hand=[herd, purge])).activate(herd)
    assert len(table.names(0, "monsters")) == 2
    assert table.activate(purge).names(0, "grave") == ["Herd", "Purge"]
