"""When an effect may be activated, and with what."""

from tests.table import FILLER, Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
EFT = monster("Eft", race="Aqua", level=3)


def test_a_later_step_may_use_the_zone_that_an_earlier_one_frees():
    swap = spell(
        "Swap",
        "Target 1 Aqua monster you control; banish it, and if you do, Special Summon 1 Aqua monster from your GY.",
    )
    table = duel(Side(hand=(swap,), monsters=(NEWT, *FILLER[:4]), grave=(EFT,))).activate(swap).pick("attack").wait()
    assert (table.place(NEWT), table.place(EFT)) == ("banished", "monsters")


def test_a_later_step_may_discard_what_an_earlier_one_draws():
    churn = spell("Churn", "Draw 4 cards, then discard 4 cards.")
    assert len(duel(Side(hand=(churn,))).activate(churn).wait().names(0, "grave")) == 5


def test_drawing_and_milling_need_enough_cards_for_both():
    dig = spell("Dig", "Draw 4 cards, then banish the top 4 cards of your Deck.")
    assert not duel(Side(hand=(dig,), deck=FILLER[:7])).can("activate", dig)
    assert duel(Side(hand=(dig,), deck=FILLER[:8])).can("activate", dig)


def test_only_cards_that_leave_the_rest_possible_are_offered():
    text = (
        "Banish 1 monster from your GY, then add 1 monster with the same Level as that monster from "
        "your Deck to your hand."
    )
    echo, twin = spell("Echo", text), monster("Twin", level=3)
    table = duel(Side(hand=(echo,), grave=(NEWT, EFT), deck=(twin,))).activate(echo).wait()
    assert (table.names(0, "banished"), table.names(0, "hand")) == (["Eft"], ["Twin"])


def test_a_card_cannot_be_the_cost_of_its_own_summon():
    diver = monster("Diver", text="You can discard 1 Warrior monster; Special Summon this card from your hand.")
    assert not duel(Side(hand=(diver,))).can("activate", diver)
    assert duel(Side(hand=(diver, FILLER[0]))).activate(diver).pick("attack").wait().place(diver) == "monsters"


def test_a_level_is_not_changed_to_what_it_already_is():
    shrink = spell("Dwindle", "Target 1 Aqua monster; it becomes Level 3 this turn.")
    assert not duel(Side(hand=(shrink,), monsters=(EFT,))).can("activate", shrink)
    assert duel(Side(hand=(shrink,), monsters=(NEWT,))).can("activate", shrink)


def test_a_way_to_attack_is_not_offered_after_the_battle_phase():
    dash = spell("Dash", "Target 1 Aqua monster; it can attack directly this turn.")
    table = duel(Side(hand=(dash,), monsters=(NEWT,)))
    assert table.can("activate", dash)
    assert not table.do("battle").do("main2").wait().can("activate", dash)


def test_setting_itself_does_not_renew_once_per_turn():
    mole = monster(
        "Mole", text="Once per turn: You can change this card to face-down Defense Position, also gain 70 LP."
    )
    table = duel(Side(monsters=(mole,))).activate(mole).do("position", mole).wait()
    assert (table.position(mole), table.can("activate", mole)) == ("attack", False)


def test_a_continuous_trap_may_use_its_effect_as_it_is_activated():
    well = trap("Well", "Once per turn: You can pay 70 LP; draw 3 cards.", "continuous")
    table = duel(Side(spells=(well,)))
    [at_once] = [at for at, it in enumerate(table.question.options) if it.verb == "activate" and "draw" in it.value]
    table.game.answer([at_once])
    assert (len(table.wait().names(0, "hand")), table.can("activate", well)) == (3, False)


def test_each_effect_of_a_list_may_have_its_own_limit():
    text = (
        'You can activate 1 of these effects (but you can only use each effect of "Sage" once per turn);\n'
        "● Gain 70 LP.\n● Draw 3 cards."
    )
    sage = monster("Sage", text=text)
    table = duel(Side(monsters=(sage,))).activate(sage).pick("Gain 70 LP.").wait().activate(sage).wait()
    assert (table.lp(0), len(table.names(0, "hand")), table.can("activate", sage)) == (8070, 3, False)


def test_a_trap_may_say_that_it_works_from_the_hand():
    snare = trap("Snare", "Gain 70 LP. If you control an Aqua monster, you can activate this card from your hand.")
    assert not duel(Side(hand=(snare,))).can("activate", snare)
    assert duel(Side(hand=(snare,), monsters=(NEWT,))).activate(snare).wait().lp(0) == 8070


def test_an_activation_may_forbid_responses():
    hush = spell("Hush", "Gain 70 LP. Your opponent cannot activate Trap Cards in response to this card's activation.")
    snare = trap("Snare", "Gain 90 LP.")
    table = duel(Side(hand=(hush,)), Side(spells=(snare,))).activate(hush)
    assert table.lp(0) == 8070


def test_an_oath_against_other_summons_spares_its_own():
    text = (
        'Special Summon 3 "Drop Tokens" (Aqua/WATER/Level 1/ATK 70/DEF 70). You cannot Summon other '
        "monsters the turn you activate this card."
    )
    rain = spell("Rain", text)
    table = duel(Side(hand=(rain, NEWT))).activate(rain).pick("attack", "attack", "attack").wait()
    assert (table.names(0, "monsters"), table.can("summon", NEWT), table.can("set", NEWT)) == (
        ["Drop Token"] * 3,
        False,
        True,
    )


def test_a_trap_that_only_answers_its_own_fate_is_never_activated():
    mine = trap("Mine", "If this Set card is destroyed and sent to the GY: Gain 700 LP.")
    gust = spell("Gust", "Target 1 Spell/Trap on the field; destroy that target.")
    table = duel(Side(hand=(gust,), spells=(mine,)))
    assert not table.can("activate", mine)
    assert table.activate(gust).wait().lp(0) == 8700
