"""Card effects in battle, and at the turn's fixed times."""

import pytest

from tests.table import FILLER, Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
OGRE = monster("Ogre", 2000)


def test_a_monster_that_falls_still_has_its_end_of_the_damage_step():
    wasp = monster(
        "Wasp", text="At the end of the Damage Step, if this card battled a Warrior monster: Banish that monster."
    )
    table = duel(Side(monsters=(OGRE,)), Side(monsters=(wasp,))).attack(OGRE, wasp).wait()
    assert (table.place(wasp), table.place(OGRE)) == ("grave", "banished")


def test_a_doomed_monster_is_not_returned_to_the_hand():
    wall = monster(
        "Wall",
        1500,
        text="If this card is attacked by an Aqua monster, after damage calculation: Return that monster to the hand.",
    )
    assert duel(Side(monsters=(NEWT,)), Side(monsters=(wall,))).attack(NEWT, wall).wait().place(NEWT) == "grave"


def test_a_token_is_not_sent_to_the_grave():
    reaper = monster("Reaper", text="If this card destroys a monster by battle and sends it to the GY: Gain 70 LP.")
    gift = spell(
        "Gift",
        'Special Summon 1 "Drop Token" (Aqua/WIND/Level 1/ATK 7/DEF 7) to your opponent\'s field in Defense Position.',
    )
    table = duel(Side(hand=(gift,), monsters=(reaper,))).activate(gift).attack(reaper, "Drop Token").wait()
    assert (table.names(1, "monsters"), table.lp(0)) == ([], 8000)


def test_an_attack_ends_once_the_attacker_defends_even_if_it_turns_back():
    text = "Change the battle positions of all Warrior monsters."
    spin, spin_again = trap("Spin", text), trap("Spin Again", text)
    table = duel(Side(monsters=(OGRE,)), Side(spells=(spin, spin_again))).attack(OGRE)
    table.activate(spin).activate(spin_again).wait()
    assert (table.position(OGRE), table.lp(1)) == ("attack", 8000)


def test_a_trap_that_equips_for_stats_may_be_used_in_the_damage_step():
    horn = trap("Horn", "Target 1 Aqua monster you control; equip this card to it. It gains 1070 ATK.")
    table = duel(Side(monsters=(OGRE,)), Side(monsters=(NEWT,), spells=(horn,))).attack(OGRE, NEWT)
    while not table.game.battle.in_damage_step:
        table.decline()
    assert table.activate(horn).wait().place(OGRE) == "grave"


def test_the_turn_player_may_act_as_the_battle_phase_ends():
    snare = trap("Snare", "During the Battle Phase: Gain 70 LP.")
    assert duel(Side(spells=(snare,))).do("battle").do("main2").activate(snare).wait().lp(0) == 8070


def test_a_card_activated_in_a_phase_still_pays_its_upkeep_there():
    tax = trap("Tax", "During the End Phase, pay 70 LP or destroy this card.", "continuous")
    table = duel(Side(), Side(spells=(tax,))).end().decline()
    assert table.activate(tax).pick("pay 70 LP").lp(1) == 7930


def test_the_hand_limit_is_checked_again_after_what_it_triggers():
    pack = monster("Pack", text="If this card is discarded: Draw 3 cards.")
    table = duel(Side(hand=(pack, *FILLER[:6]))).end().pick(pack).wait()
    assert (table.question.purpose, table.question.least) == ("hand limit", 3)


@pytest.mark.parametrize(("ban", "lp"), [("attack", 8000), ("declare an attack", 6000)])
def test_a_ban_on_declaring_comes_too_late_for_an_attack_already_declared(ban, lp):
    net = trap("Net", f"Warrior monsters cannot {ban}.", "continuous")
    table = duel(Side(monsters=(OGRE,)), Side(spells=(net,))).attack(OGRE)
    assert table.activate(net).wait().lp(1) == lp


@pytest.mark.parametrize(("lp", "place"), [(8000, "monsters"), (60, "grave")])
def test_an_upkeep_that_is_not_optional_is_paid_if_it_can_be(lp, place):
    leech = monster("Leech", text="During your End Phase, pay 70 LP (this is not optional), or destroy this card.")
    assert duel(Side(monsters=(leech,), lp=lp)).end().wait().place(leech) == place
