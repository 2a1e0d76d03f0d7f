"""What the cards of one theme ask of each other."""

from tests.table import Side, duel, monster, spell, trap

NEWT, OGRE = monster("Newt", 1000, 400, race="Aqua"), monster("Ogre", 2000)
SMASH = spell("Smash", "Target 1 face-up Spell you control; destroy that target.")
HOOK = spell("Hook", "Target 1 Warrior monster you control; equip 1 Aqua monster from your GY or hand to it.")


def test_a_monster_that_was_equipped_is_sent_as_an_equip_card():
    host = monster("Host", text="When an Equip Card is sent to the GY while equipped to this card: Gain 70 LP.")
    table = duel(Side(hand=(HOOK, SMASH), monsters=(host,), grave=(NEWT,)))
    assert table.activate(HOOK).wait().activate(SMASH).wait().lp(0) == 8070


def test_a_card_leaves_the_grave_by_being_equipped_or_set():
    watch = monster("Watch", text="If a card(s) leaves your GY: Gain 70 LP.")
    dig = spell("Dig", "Target 1 Trap in your GY; Set it.")
    table = duel(Side(hand=(HOOK, dig), monsters=(watch,), grave=(NEWT, trap("Snare", "Gain 30 LP."))))
    assert table.activate(HOOK).wait().lp(0) == 8070
    assert table.activate(dig).wait().lp(0) == 8140
    assert duel(Side(hand=(HOOK, NEWT), monsters=(watch,))).activate(HOOK).wait().lp(0) == 8000


def test_an_equip_that_moves_on_destroys_the_monster_that_it_left():
    coat = spell(
        "Coat",
        "The equipped monster gains 150 DEF. "
        "Once per turn: You can Special Summon 1 Aqua monster from your GY, and if you do, "
        "equip it with this card, then destroy the monster that this card was equipped to.",
        "equip",
    )
    table = duel(Side(hand=(coat,), monsters=(OGRE,), grave=(NEWT,)))
    table.activate(coat).wait().activate(coat).pick("attack").wait()
    assert (table.place(OGRE), table.stats(NEWT)[1]) == ("grave", 550)


def test_a_first_search_leaves_a_card_for_the_second_that_was_paid_for():
    seek = spell(
        "Seek",
        "When you activate this card, you can also Tribute 1 Warrior monster; add 1 Aqua monster from your Deck to "
        "your hand, then, if you Tributed a Warrior monster when you activated this card, add 1 Fiend monster "
        "with the same original Level as that Aqua monster from your Deck to your hand.",
    )
    deck = (NEWT, monster("Toad", level=2, race="Aqua"), imp := monster("Imp", race="Fiend"))
    table = duel(Side(hand=(seek,), monsters=(OGRE,), deck=deck)).activate(seek).do("yes").wait()
    assert (table.place(NEWT), table.place(imp)) == ("hand", "hand")


def test_an_opponents_is_said_of_each_kind_of_activation():
    veto = trap("Veto", "When an opponent's Trap Card, or monster effect, is activated: Gain 70 LP.")
    monk = monster("Monk", text="Once per turn: You can gain 30 LP.")
    assert duel(Side(monsters=(monk,)), Side(spells=(veto,))).activate(monk).is_offered(veto)
    assert not duel(Side(monsters=(monk,), spells=(veto,))).activate(monk).is_offered(veto)


def test_a_player_keeps_one_where_a_new_name_makes_a_second():
    king = monster("King", text='You can only control 1 "King".')
    heir = monster("Heir", text='This card\'s name becomes "King" while on the field.')
    table = duel(Side(hand=(heir,), monsters=(king,))).do("summon", heir).pick(king).wait()
    assert (table.place(king), table.place(heir)) == ("monsters", "grave")


def test_what_is_sent_instead_of_tributes_need_not_reach_the_grave():
    gale = spell(
        "Gale",
        "You can Tribute Summon Fiend monsters that require 2 Tributes by sending to the GY 2 monsters your "
        "opponent controls instead of Tributing (it is still treated as a Tribute Summon).",
        "continuous",
    )
    titan, swing = monster("Titan", level=8, race="Fiend"), monster("Swing", kinds="pendulum", scale=3)
    table = duel(Side(hand=(gale, titan)), Side(monsters=(NEWT, swing))).activate(gale).wait()
    table.do("summon", titan).wait()
    assert (table.place(titan), table.place(swing)) == ("monsters", "extra")


def test_an_effect_that_xyz_summons_may_put_one_monster_on_top_of_another():
    rise = spell("Rise", "Immediately after this effect resolves, Xyz Summon 1 WIND Xyz Monster.")
    text = "3 Level 6 monsters\nYou can also Xyz Summon this card by using 1 Aqua monster you control as material."
    kite = monster("Kite", attribute="WIND", text=text, kinds="xyz effect")
    table = duel(Side(hand=(rise,), monsters=(NEWT,), extra=(kite,))).activate(rise).pick("attack").wait()
    assert (table.place(kite), table.place(NEWT)) == ("monsters", "materials")


def test_a_negated_monster_still_stands_in_for_a_tuner():
    text = 'For a Synchro Summon, you can substitute this card for any 1 "Gear" Tuner.'
    cog = monster("Cog", level=1, kinds="tuner", text=text)
    mill = monster("Mill", level=5, kinds="synchro", text='"Big Gear" + 1 or more non-Tuner monsters')
    hush = spell("Hush", "Negate the effects of all face-up monsters you control.")
    table = duel(Side(hand=(hush,), monsters=(cog, NEWT), extra=(mill,))).activate(hush).wait()
    assert table.can("special", mill)


def test_a_ban_on_summoned_monsters_does_not_follow_them_to_the_grave():
    lid = spell("Lid", "Neither player can activate the effects of Special Summoned monsters.", "continuous")
    moth = monster("Moth", text="If this card is sent to the GY: You can gain 70 LP.")
    call = spell("Call", "Special Summon 1 Warrior monster from your Deck in Attack Position.")
    axe = spell("Axe", "Destroy all Warrior monsters you control.")
    table = duel(Side(hand=(lid, call, axe), deck=(moth,))).activate(lid).wait().activate(call).wait()
    assert table.activate(axe).is_offered(moth)


def test_a_pendulum_effect_works_only_in_a_pendulum_zone():
    effects = "Warrior monsters you control gain 150 ATK. Once per turn: You can gain 70 LP."
    swing = monster("Swing", race="Aqua", kinds="pendulum", scale=3, pendulum_text=effects)
    table = duel(Side(hand=(swing,), monsters=(OGRE,))).activate(swing).wait()
    assert (table.can("activate", swing), table.stats(OGRE)[0]) == (True, 2150)
    table = duel(Side(hand=(HOOK,), monsters=(OGRE,), grave=(swing,))).activate(HOOK).wait()
    assert (table.can("activate", swing), table.stats(OGRE)[0]) == (False, 2000)


def test_a_monster_that_returns_with_new_atk_still_gains_from_other_cards():
    drum = spell("Drum", "Aqua monsters you control gain 150 ATK.", "continuous")
    trip = spell(
        "Trip",
        "Target 1 Aqua monster you control; banish it. During the Standby Phase of the next turn, return that "
        "monster to the field, and if you do, its ATK becomes 1850.",
    )
    table = duel(Side(hand=(drum, trip), monsters=(NEWT,)), Side(deck=(OGRE,)))
    assert table.activate(drum).wait().activate(trip).wait().end().wait().stats(NEWT)[0] == 2000


def test_an_effect_speaks_of_the_monster_that_was_tributed_in_place_of_its_own():
    pond = spell(
        "Pond",
        'If you would Tribute an Aqua monster you control to activate a "Mire" card or effect, you can Tribute any 1 '
        "face-up monster your opponent controls, even though you do not control it.",
        "continuous",
    )
    feast = spell("Mire Feast", "Tribute 1 Aqua monster; gain LP equal to the Tributed monster's original ATK.")
    table = duel(Side(hand=(pond, feast)), Side(monsters=(OGRE,)))
    assert table.activate(pond).wait().activate(feast).wait().lp(0) == 10000


def test_one_or_more_materials_of_a_sort_leave_the_others_free():
    tune = spell(
        "Tune", "Immediately after this effect resolves, Synchro Summon 1 monster, using 1 or more Aqua monsters."
    )
    mill = monster("Mill", level=5, kinds="synchro", text="1 Tuner + 1+ non-Tuner monsters")
    cog = monster("Cog", level=1, kinds="tuner")
    assert duel(Side(hand=(tune,), monsters=(cog, NEWT), extra=(mill,))).can("activate", tune)
    assert not duel(Side(hand=(tune,), monsters=(cog, OGRE), extra=(mill,))).can("activate", tune)
