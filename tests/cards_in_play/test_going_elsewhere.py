"""Cards and damage that go somewhere else instead, and effects that nothing stops."""

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", 500, 500)
BOLT = spell("Bolt", "Target 1 monster on the field; destroy it.")
SINGE = spell("Singe", "You take 200 damage.")


def test_a_card_is_put_on_its_deck_instead():
    yoyo = monster(
        "Yoyo", text="If this card would be sent to the GY from the field, place it on top of the Deck instead."
    )
    assert duel(Side(hand=(BOLT,), monsters=(yoyo,))).activate(BOLT).wait().names(0, "deck")[-1] == "Yoyo"


def test_a_beaten_monster_is_returned_instead_of_buried():
    mat = monster(
        "Mat",
        900,
        text="Any monster destroyed by battle with this card is returned to the hand instead of going to the GY.",
    )
    assert duel(Side(monsters=(mat,)), Side(monsters=(NEWT,))).attack(mat, NEWT).wait().place(NEWT) == "hand"


def test_damage_becomes_lp():
    leech = monster("Leech", text="If you would take effect damage, gain that much LP instead.")
    assert duel(Side(hand=(SINGE,), monsters=(leech,))).activate(SINGE).wait().lp(0) == 8200


def test_ones_own_effect_damage_is_passed_on():
    rod = monster("Rod", text="Your opponent takes any effect damage you would take instead.")
    table = duel(Side(hand=(SINGE,), monsters=(rod,))).activate(SINGE).wait()
    assert (table.lp(0), table.lp(1)) == (8000, 7800)


def test_an_effect_that_cannot_be_negated_on_a_condition():
    veto = trap("Veto", "When a monster effect is activated: Negate the activation.", "counter")
    monk = monster(
        "Monk",
        text="You can pay 100 LP; gain 400 LP. If you control an Aqua monster,"
        " the effect's activation and effect cannot be negated.",
    )
    for race, lp in (("Rock", 7900), ("Aqua", 8300)):
        table = duel(Side(monsters=(monk, monster("Aide", race=race))), Side(spells=(veto,)))
        assert table.activate(monk).activate(veto).wait().lp(0) == lp


def test_the_standby_phase_after_an_effect_and_no_later_one():
    eye = monster(
        "Eye",
        text="You can pay 100 LP; gain 300 LP."
        " During the next Standby Phase after this effect was activated: Take 50 damage.",
    )
    table = duel(Side(monsters=(eye,)))
    assert table.end().wait().end().wait().lp(0) == 8000
    assert table.activate(eye).end().wait().lp(0) == 8150
    assert table.end().wait().lp(0) == 8150


def test_the_normal_draw_is_larger():
    well = monster("Well", text="Draw 3 cards instead of 1 for your normal draw.")
    assert len(duel(Side(), Side(monsters=(well,))).end().wait().names(1, "hand")) == 3


def test_an_effect_is_excused_from_its_condition():
    shy = monster("Shy Elf", text="If you control no monsters: You can discard this card; gain 20 LP.")
    host = monster(
        "Host", text='You can activate the effects of "Shy" monsters in your hand even while you control a monster.'
    )
    assert not duel(Side(hand=(shy,), monsters=(NEWT,))).wait().can("activate", shy)
    assert duel(Side(hand=(shy,), monsters=(host,))).activate(shy).wait().lp(0) == 8020


def test_a_monsters_triggered_effect_is_imitated():
    owl = monster("Owl", text="If this card is Normal Summoned: Gain 30 LP. If this card is banished: Gain 700 LP.")
    parrot = spell("Parrot", "Target 1 monster in your GY; apply its effect that activates when it is Normal Summoned.")
    assert not duel(Side(hand=(parrot,), grave=(NEWT,))).wait().can("activate", parrot)
    assert duel(Side(hand=(parrot,), grave=(owl,))).activate(parrot).wait().lp(0) == 8030


def test_a_negated_attack_is_answered():
    halt = trap("Halt", "When a monster declares an attack: Negate the attack.")
    jeer = monster("Jeer", text="When a monster's attack is negated: Gain 40 LP.")
    table = duel(Side(monsters=(NEWT,)), Side(monsters=(jeer,), spells=(halt,)))
    assert table.attack(NEWT, jeer).activate(halt).wait().lp(1) == 8040
