"""Rulings that show only when two cards meet."""

from duelhall.engine.play.view.vantage import Vantage
from tests.table import FILLER, Side, duel, monster, spell, trap

KNIGHT, SQUIRE = monster("Knight", 1700, 600), monster("Squire", 500)
WELD = spell("Weld", "Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand.")
SWEEP = spell("Sweep", "Destroy all monsters you control.")
HALT = trap("Halt", "When an attack is declared: Negate the attack.")
DENY = trap(
    "Deny", "When a monster would be Special Summoned: Negate the Summon, and if you do, destroy it.", "counter"
)
IMP = monster("Imp", text="You can Special Summon this card (from your hand).")


def test_a_material_that_is_one_of_two_is_still_listed():
    rite = spell(
        "Rite",
        'Fusion Summon 1 Fusion Monster that lists a "Squire" monster as material from your Extra Deck, using monsters '
        "from your hand.",
    )
    lord = monster("Lord", kinds="fusion", text='"Knight" + 1 "Squire" or "Page" monster')
    assert duel(Side(hand=(rite, KNIGHT, SQUIRE), extra=(lord,))).can("activate", rite)


def test_what_comes_with_a_summon_reaches_a_monster_that_is_unaffected():
    rock = monster("Rock", text="Unaffected by Spell effects.")
    call = spell("Call", "Special Summon 1 monster from your hand, and it gains 70 ATK.")
    assert duel(Side(hand=(call, rock))).activate(call).pick("attack").wait().stats(rock)[0] == 1070


def test_a_resolved_switch_keeps_the_numbers_that_it_found():
    flag = spell("Flag", "Monsters you control gain 70 ATK.", "continuous")
    swap = spell("Swap", "Target 1 face-up monster you control; switch its ATK and DEF until the end of this turn.")
    tidy = spell("Tidy", "Destroy all Continuous Spells you control.")
    table = duel(Side(hand=(flag, swap, tidy), monsters=(KNIGHT,))).activate(flag).activate(swap).wait()
    assert table.stats(KNIGHT) == (600, 1770)
    assert table.activate(tidy).wait().stats(KNIGHT) == (600, 1770)
    assert table.end().wait().stats(KNIGHT) == (1700, 600)


def test_an_immunity_that_would_go_on_and_off_for_ever_loses_its_card():
    podium = spell("Podium", "The face-up monster with the highest ATK is unaffected by Spell effects.", "continuous")
    axe = spell("Axe", "The equipped monster gains 1300 ATK.", "equip")
    table = duel(Side(hand=(podium, axe), monsters=(KNIGHT, SQUIRE))).activate(podium).wait()
    assert table.place(podium) == "spells"
    table.activate(axe).pick(SQUIRE).wait()
    assert (table.place(podium), table.stats(SQUIRE)[0]) == ("grave", 1800)


def test_an_opponent_picks_blindly_among_cards_that_were_shown():
    lots = spell(
        "Lots",
        "Reveal 2 Warrior monsters from your Deck, your opponent randomly chooses 1 for you to add to your hand, and "
        "send the other to the GY.",
    )
    table, theirs = duel(Side(hand=(lots,), deck=(KNIGHT, SQUIRE))), Vantage(1, b"secret")
    table.game.watcher = lambda _, news: theirs.show(getattr(news, "pieces", ()))
    question = table.activate(lots).wait().question
    assert question.seat == 1
    assert [theirs.knows(option.piece) for option in question.options] == [False, False]
    table.pick(SQUIRE).wait()
    assert (table.place(SQUIRE), table.place(KNIGHT)) == ("hand", "grave")


def test_a_draw_needs_cards_that_its_cost_leaves_in_the_deck():
    gulp = spell("Gulp", "Banish the top 7 cards of your Deck; draw 3 cards.")
    assert duel(Side(hand=(gulp,), deck=FILLER)).can("activate", gulp)
    assert not duel(Side(hand=(gulp,), deck=FILLER[:9])).can("activate", gulp)


def test_a_negated_summon_uses_up_no_limit_and_has_had_no_materials():
    once = monster("Once", text=f'{IMP.text} You can only Special Summon "Once" once per turn this way.')
    table = duel(Side(hand=(once, once)), Side(spells=(DENY,))).do("special", once).pick("attack")
    assert table.activate(DENY).wait().can("special", once)
    fork = monster("Fork", kinds="tuner", text="If this card is sent to the GY as Synchro Material: Gain 70 LP.")
    chord = monster("Chord", level=8, kinds="synchro", text="1 Tuner + 1 non-Tuner monster")
    table = duel(Side(monsters=(fork, KNIGHT), extra=(chord,)), Side(spells=(DENY,)))
    assert table.do("special", chord).pick("attack").activate(DENY).wait().lp(0) == 8000


def test_an_attacker_whose_attack_was_stopped_is_no_longer_the_target():
    pit = trap("Pit", "When an attack is declared: Target the attacking monster; destroy that target.")
    table = duel(Side(monsters=(KNIGHT,)), Side(spells=(pit, HALT))).attack(KNIGHT).activate(pit)
    assert table.activate(HALT).wait().place(KNIGHT) == "monsters"


def test_a_monster_that_was_special_summoned_face_down_is_known_to_be():
    hide = spell("Hide", "Special Summon 1 monster from your hand in face-down Defense Position.")
    cull = spell("Cull", "Destroy all Special Summoned monsters you control.")
    table = duel(Side(hand=(hide, cull, KNIGHT), monsters=((SQUIRE, "set"),))).activate(hide).activate(cull).wait()
    assert table.names(0, "monsters") == ["Squire"]


def test_a_material_goes_by_the_effect_that_summons():
    def gains(source):
        bud = monster("Bud", text=f"If this card is sent to the GY by a {source} effect: Gain 70 LP.")
        lord = monster("Lord", kinds="fusion", text="2 Warrior monsters")
        return duel(Side(hand=(WELD, bud, KNIGHT), extra=(lord,))).activate(WELD).pick("attack").wait().lp(0) - 8000

    assert (gains("Spell"), gains("monster")) == (70, 0)


def test_the_price_of_a_summon_activates_nothing():
    coin = monster("Coin", text="If this card is sent to the GY to activate a card or effect: Gain 70 LP.")
    guest = monster("Guest", text="You can Special Summon this card (from your hand) by discarding 1 card.")
    toll = spell("Toll", "Discard 1 card; draw 1 card.")
    assert duel(Side(hand=(guest, coin))).do("special", guest).pick("attack").wait().lp(0) == 8000
    assert duel(Side(hand=(toll, coin))).activate(toll).wait().lp(0) == 8070


def test_a_trap_monster_comes_to_the_gy_as_a_trap():
    rift = spell("Rift", "Any monster sent to the GY is banished instead.", "continuous")
    idol = trap(
        "Idol",
        "Special Summon this card as a Normal Monster (Rock/EARTH/Level 2/ATK 70/DEF 70). (This card is also still a"
        " Trap.)",
        "continuous",
    )
    table = duel(Side(hand=(rift, SWEEP), monsters=(KNIGHT,), spells=(idol,))).activate(rift).activate(idol)
    table.pick("attack").activate(SWEEP).wait()
    assert (table.place(idol), table.place(KNIGHT)) == ("grave", "banished")


def test_any_card_of_a_level_can_pay_for_a_summon_by_levels():
    keep = monster(
        "Keep",
        level=1,
        text="You can Special Summon this card (from your hand) by discarding monsters whose total Levels equal 4.",
    )
    table = duel(Side(hand=(keep, KNIGHT, SQUIRE))).do("special", keep)
    assert table.offered() == [("card", "Knight"), ("card", "Squire")]


def test_a_trigger_in_a_hand_cannot_follow_what_allows_no_response():
    spy = monster(
        "Spy", text="If your opponent Special Summons a monster: You can Special Summon this card from your hand."
    )
    hush = spell(
        "Hush",
        "Gain 70 LP. Your opponent cannot activate cards or effects in response to this card's activation.",
        "quick-play",
    )
    table = duel(Side(hand=(IMP, hush)), Side(hand=(spy,))).do("special", IMP).pick("attack")
    assert not table.activate(hush).is_offered(spy)


def test_a_card_that_comes_to_the_gy_along_with_an_event_does_not_see_it():
    echo = monster("Echo", text="If a monster is Special Summoned while this card is in your GY: Gain 70 LP.")

    def gains(join):
        call = spell(
            "Call", f"Send 1 monster from your Deck to the GY, {join} Special Summon 1 monster from your hand."
        )
        return duel(Side(hand=(call, KNIGHT), deck=(echo,))).activate(call).pick("attack").wait().lp(0) - 8000

    assert (gains("and if you do,"), gains("then")) == (0, 70)


def test_protection_in_battle_is_judged_before_the_damage():
    fern = monster(
        "Fern", text="While your LP are higher than your opponent's, this card cannot be destroyed by battle."
    )
    table = duel(Side(monsters=(KNIGHT,), lp=7900), Side(monsters=(fern,))).attack(KNIGHT).wait()
    assert (table.lp(1), table.place(fern)) == (7300, "monsters")


def test_a_trap_monster_under_a_negation_of_traps_is_a_trap_again():
    idol = trap(
        "Idol",
        "Special Summon this card as an Effect Monster (Rock/EARTH/Level 2/ATK 70/DEF 70). "
        "(This card is also still a Trap.)",
        "continuous",
    )
    censor = monster("Censor", text="Negate all Trap effects on the field.")
    table = duel(Side(hand=(censor,), spells=(idol,))).activate(idol).pick("attack").do("summon", censor).wait()
    assert (table.place(idol), table.piece(idol).face_up) == ("spells", True)


def test_a_boost_that_targeted_its_own_monster_outlasts_negation():
    coach = monster("Coach", text="Once per turn: You can target 1 monster you control; it gains 70 ATK.")
    gag = spell("Gag", "Target 1 face-up monster you control; negate its effects until the end of this turn.")
    assert duel(Side(hand=(gag,), monsters=(coach,))).activate(coach).activate(gag).wait().stats(coach)[0] == 1070


def test_a_negated_activation_does_not_count_against_a_limit():
    warden = monster("Warden", text="Your opponent can only activate 1 Spell/Trap Card each turn.")
    veto = trap("Veto", "When a Spell Card is activated: Negate the activation.", "counter")
    sip, mime = spell("Sip", "Gain 70 LP."), monster("Mime", kinds="pendulum", scale=3)
    table = duel(Side(hand=(sip, sip, mime)), Side(monsters=(warden,), spells=(veto,))).activate(sip).activate(veto)
    assert table.wait().can("activate", mime)
    assert not table.activate(sip).wait().can("activate", mime)


def test_a_card_that_is_shown_for_a_cost_can_be_discarded_for_it_too():
    vow = spell("Vow", "Reveal 1 monster in your hand and discard 1 card; gain 70 LP.")
    assert duel(Side(hand=(vow, KNIGHT))).activate(vow).wait().lp(0) == 8070


def test_a_card_discarded_for_the_hands_size_still_does_what_it_must_in_the_end_phase():
    omen = monster("Omen", text="During the End Phase, if this card is in the GY: Gain 70 LP.")
    assert duel(Side(hand=(omen, *FILLER[:6]))).end().pick(omen).wait().lp(0) == 8070


def test_a_scale_can_be_fusion_material_where_the_effect_says_so():
    rite = spell(
        "Rite",
        "Fusion Summon 1 Fusion Monster from your Extra Deck, using Warrior monsters "
        "from your field and/or Pendulum Zones.",
    )
    mime = monster("Mime", kinds="pendulum", scale=3)
    lord = monster("Lord", kinds="fusion", text="2 Warrior monsters")
    table = duel(Side(hand=(rite, mime), monsters=(KNIGHT,), extra=(lord,))).activate(mime).activate(rite)
    assert table.pick("attack").wait().names(0, "monsters") == ["Lord"]


def test_a_trap_that_summons_itself_is_judged_as_the_monster_that_it_will_be():
    idol = trap("Idol", "Special Summon this card as a Normal Monster (Rock/DARK/Level 2/ATK 70/DEF 70).", "continuous")
    gate = monster("Gate", text="You cannot Special Summon monsters, except DARK monsters.")
    assert duel(Side(monsters=(gate,), spells=(idol,))).activate(idol).pick("attack").wait().place(idol) == "monsters"


def test_a_scale_that_leaves_the_field_is_no_monster_that_does():
    crow = monster("Crow", text="If a monster leaves the field: Gain 70 LP.")
    mime, gust = monster("Mime", kinds="pendulum", scale=3), spell("Gust", "Destroy all cards in your Pendulum Zones.")
    table = duel(Side(hand=(mime, gust), monsters=(crow,))).activate(mime).activate(gust).wait()
    assert (table.place(mime), table.lp(0)) == ("extra", 8000)


def test_only_a_card_with_which_the_rest_of_the_cost_can_be_paid_is_shown():
    mask = spell(
        "Mask",
        "Reveal 1 Fusion Monster in your Extra Deck, then send 1 monster mentioned on that card from your Deck to "
        "the GY; gain 70 LP.",
    )
    lord, duke = (
        monster(name, kinds="fusion", text=f'"{part}" + "Page"')
        for name, part in (("Lord", "Knight"), ("Duke", "Squire"))
    )
    table = duel(Side(hand=(mask,), deck=(KNIGHT,), extra=(lord, duke))).activate(mask).wait()
    assert (table.place(KNIGHT), table.lp(0)) == ("grave", 8070)


def test_a_copied_effect_leaves_behind_what_follows_its_cards_resolving():
    vow = trap("Vow", "Gain 70 LP, also for the rest of this turn after this card resolves, you cannot Special Summon.")
    echo = spell(
        "Echo", "Target 1 Normal Trap in your GY; this effect becomes that card's effect when that card is activated."
    )
    table = duel(Side(hand=(echo, IMP), grave=(vow,))).activate(echo).wait()
    assert (table.lp(0), table.can("special", IMP)) == (8070, True)
    assert not duel(Side(hand=(IMP,), spells=(vow,))).activate(vow).wait().can("special", IMP)


def test_half_of_an_odd_level_is_not_rounded_up_to_let_a_monster_in():
    echo = spell(
        "Echo",
        "Target 1 monster in your GY; add 1 monster from your Deck to your hand whose Level is less "
        "than or equal to half of that target's Level.",
    )
    deck = (monster("Pair", level=2),)
    usable = [duel(Side(hand=(echo,), deck=deck, grave=(monster("Elder", level=it),))) for it in (3, 4)]
    assert [table.can("activate", echo) for table in usable] == [False, True]


def test_a_monster_that_no_effect_but_its_own_can_target_targets_itself():
    text = "Neither player can target this card with monster effects, except its own. "
    prod = "You can target 1 monster on the field; it gains 70 ATK."
    hermit, herder = monster("Hermit", text=text + prod), monster("Herder", text=prod)
    assert duel(Side(monsters=(hermit,))).activate(hermit).wait().stats(hermit)[0] == 1070
    assert duel(Side(monsters=(hermit, herder))).activate(herder).wait().stats(herder)[0] == 1070


def test_a_borrowed_tribute_serves_a_set_too():
    loan = spell(
        "Loan",
        "This turn, if you would Tribute a monster for a Tribute Summon, "
        "you can Tribute 1 Warrior monster your opponent controls even though you do not control it.",
    )
    giant = monster("Giant", level=6)
    assert duel(Side(hand=(loan, giant)), Side(monsters=(KNIGHT,))).activate(loan).wait().can("set", giant)


def test_a_monster_that_returns_to_the_extra_deck_in_place_of_the_gy_lies_face_down():
    rise = spell(
        "Rise",
        "Special Summon 1 monster from your Extra Deck, but return it to the Extra Deck when it leaves the field.",
    )
    phoenix = monster("Phoenix", kinds="xyz", text="2 Level 9 monsters")
    table = duel(Side(hand=(rise, SWEEP), extra=(phoenix,))).activate(rise).pick("attack").wait()
    assert table.place(phoenix) == "monsters"
    table.activate(SWEEP).wait()
    assert (table.place(phoenix), table.piece(phoenix).face_up) == ("extra", False)
