"""Words that are easily read over."""

import pytest

from duelhall.effects.explain import explain
from duelhall.engine.model.questions import IllegalAnswerError, Named
from duelhall.text import compile_card
from tests.table import FILLER, Side, duel, monster, spell, trap

EFT, OLM = monster("Eft", level=2, race="Aqua"), monster("Olm", level=3, race="Aqua")


def test_a_declared_name_must_be_of_the_archetype_asked_for():
    call = spell("Call", 'Declare 1 "Newt" Monster Card name; gain 70 LP.')
    table = duel(Side(hand=[call, EFT, monster("Newt King")])).activate(call)
    assert table.offered() == [("pick", "Newt King")]
    with pytest.raises(IllegalAnswerError, match="Newt"):
        table.game.answer(Named.of("Eft"))
    table.game.answer(Named.of("Far Newt"))
    assert table.wait().lp(0) == 8070


def test_each_of_several_monsters_has_a_position_of_its_own():
    spawn = spell(
        "Spawn",
        "Special Summon up to 2 monsters from your hand, in face-up Attack Position or face-down Defense Position.",
    )
    table = duel(Side(hand=[spawn, EFT, OLM])).activate(spawn).pick(EFT, OLM).pick("set").pick("attack")
    assert (table.position(EFT), table.position(OLM)) == ("set", "attack")


def test_of_monsters_summoned_together_it_is_only_each_that_fits():
    sieve = spell(
        "Sieve",
        "If a monster(s) is Special Summoned, and it is a Level 3 or higher monster: It loses 700 ATK.",
        "field",
    )
    spawn = spell("Spawn", "Special Summon 2 Aqua monsters from your hand in Attack Position.")
    table = duel(Side(hand=[sieve, spawn, EFT, OLM])).activate(sieve).wait().activate(spawn).wait()
    assert (table.stats(EFT)[0], table.stats(OLM)[0]) == (1000, 300)


def test_what_both_players_destroy_is_struck_once():
    hardy = monster("Hardy", text="Once per turn, this card cannot be destroyed by card effects.")
    flood = spell("Flood", "Both players draw 1 card, and destroy all monsters on the field.")
    table = duel(Side(hand=[flood], monsters=[hardy, EFT])).activate(flood).wait()
    assert table.names(0, "monsters") == ["Hardy"]


@pytest.mark.parametrize(("deck", "hand"), [([EFT, FILLER[0], OLM], {"Eft", "Olm"}), (FILLER[:3], set())])
def test_of_excavated_cards_they_are_those_asked_about_and_the_rest_go_in_any_case(deck, hand):
    dig = spell(
        "Dig",
        "Excavate the top 3 cards of your Deck, then if you excavated any Aqua monsters, add them to your hand,"
        " also banish the remaining cards.",
    )
    table = duel(Side(hand=[dig], deck=deck)).activate(dig).wait()
    assert (set(table.names(0, "hand")), len(table.names(0, "banished"))) == (hand, 3 - len(hand))


def test_a_monster_keeps_what_its_materials_gave_it_after_they_have_moved():
    heir = monster(
        "Heir",
        kinds="fusion effect",
        race="Aqua",
        text="2 Aqua monsters\nThis card gains effects based on the Attributes of materials used for its Fusion Summon."
        "\n● EARTH: Gains 700 ATK.",
    )
    meld = spell(
        "Meld", "Fusion Summon 1 Aqua Fusion Monster from your Extra Deck, using monsters from your hand as material."
    )
    tide = trap("Tide", "Shuffle all monsters in your GY into the Deck.")
    table = duel(Side(hand=[meld, EFT, OLM], spells=[tide], extra=[heir])).activate(meld).wait()
    while table.question.kind != "move":
        table.game.answer(range(table.question.least))
    table.activate(tide).wait()
    assert (table.place(EFT), table.stats(heir)[0]) == ("deck", 1700)


def test_a_ban_with_no_subject_binds_only_its_own_card():
    shy = monster("Shy", text="Cannot be Special Summoned from the GY the turn this card was discarded.")
    call = spell("Call", "Discard 1 card; Special Summon all monsters in your GY in Attack Position.")
    table = duel(Side(hand=[call, shy], grave=[EFT])).activate(call).wait()
    assert table.names(0, "monsters") == ["Eft"]


def test_what_is_permanent_outlasts_a_time_at_the_end_of_its_sentence():
    feast = spell(
        "Feast",
        "Make all Aqua monsters you control gain 70 ATK (permanently), then you take no damage, until the End Phase.",
    )
    table = duel(Side(hand=[feast], monsters=[EFT])).activate(feast).end().wait()
    assert table.stats(EFT)[0] == 1070


@pytest.mark.parametrize(
    "words",
    [
        "While this card is equipped to a monster by this effect, that monster gains 70 ATK.",
        "That monster gains 70 ATK while equipped with this card.",
    ],
)
def test_what_goes_with_its_own_equipping_does_not_hold_for_anothers(words):
    leech = monster("Leech", text=f"You can target 1 Aqua monster you control; equip this card to that target. {words}")
    glue = spell("Glue", "Target 1 Aqua monster you control; equip 1 monster from your hand to it.")
    assert duel(Side(monsters=[leech, EFT])).activate(leech).wait().stats(EFT)[0] == 1070
    table = duel(Side(hand=[glue, leech], monsters=[EFT])).activate(glue).wait()
    assert (table.place(leech), table.stats(EFT)[0]) == ("spells", 1000)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "After damage calculation, if this card attacked: You can pay 70 LP; this card can attack a monster"
            " again in a row, and if it attacks a Defense Position monster, it inflicts piercing battle damage.",
            "inflicts piercing damage until the end of this Battle Phase",
        ),
        (
            "Once per turn: You can reveal 4 Aqua monsters from your Deck, have your opponent randomly add 1 of them to"
            " your hand, and banish the rest.",
            "to the hand and banish the rest",
        ),
    ],
)
def test_a_second_clause_takes_from_the_first_only_what_is_meant_for_it(text, words):
    assert words in explain(compile_card(monster("Newt", text=text)))[0]


def test_a_condition_governs_all_that_is_said_of_this_card():
    gains = "this card gains 70 ATK, also it gains 70 DEF"
    newt = monster("Newt", text=f"Once per turn: You can gain 70 LP, and if you control a Pyro monster, {gains}.")
    assert duel(Side(monsters=[newt])).activate(newt).wait().stats(newt) == (1000, 1000)


@pytest.mark.parametrize(("host", "atk"), [(EFT, 1070), (monster("Imp", race="Fiend"), 1000)])
def test_a_union_that_another_card_equips_works_on_a_monster_that_it_suits(host, atk):
    text = (
        "Once per turn, you can either: Target 1 Aqua monster you control; equip this card to that target, OR: Unequip"
        " this card and Special Summon it. While equipped by this effect, the equipped monster gains 70 ATK."
    )
    glue = spell("Glue", "Target 1 monster you control; equip 1 monster from your hand to it.")
    table = duel(Side(hand=[glue, monster("Limpet", text=text, kinds="union")], monsters=[host])).activate(glue)
    assert table.wait().stats(host)[0] == atk


@pytest.mark.parametrize(
    "text",
    [
        "Target 1 monster your opponent controls; banish it, also during the End Phase, return it to your field.",
        "You can Special Summon this card (from your opponent's GY) by paying 70 LP.",
        "When you Ritual Summon, you can discard this card as 7 of the monsters required for the Ritual Summon.",
        "If you add an Aqua monster from your Deck to your opponent's hand: Gain 70 LP.",
        "If this card attacks and an Aqua monster destroys a monster by battle: Gain 70 LP.",
        "If this card battles an Aqua monster and a Pyro monster inflicts battle damage to them: Gain 70 LP.",
        "You can pay 70 LP; move this card to your opponent's Main Monster Zone this card points to.",
        'You can pay 70 LP; add 1 "Eft" from your Deck to your hand, or if you control an Aqua monster, you can add 2'
        " such monsters from your GY instead.",
    ],
)
def test_a_word_that_cannot_be_honoured_is_not_passed_over(text):
    assert not compile_card(monster("Newt", text=text)).automatic


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "During your opponent's turn, you can activate Normal Traps from your hand.",
            "while it is your opponent's turn",
        ),
        ("Your opponent must keep your hand revealed.", "Your hand is kept"),
        (
            "Any effect that would inflict damage to your opponent increases your LP by the same amount instead.",
            "you gain LP",
        ),
        ("If this card destroys an Aqua monster by battle and sends it to your GY: Gain 70 LP.", "that you own"),
    ],
)
def test_whose_and_when_are_kept(text, words):
    assert words in explain(compile_card(monster("Newt", text=text)))[0]


def test_the_same_number_is_that_of_the_cards_named():
    swap = spell("Swap", "Discard 1 card; banish all Aqua monsters, then draw the same number of cards you discarded.")
    table = duel(Side(hand=[swap, FILLER[0]], monsters=[EFT, OLM])).activate(swap).wait()
    assert len(table.names(0, "hand")) == 1


@pytest.mark.parametrize(("words", "count"), [("any Aqua monsters, banish them", 2), ("an Aqua monster, banish it", 1)])
def test_of_drawn_cards_it_is_only_one_that_fits(words, count):
    gulp = spell("Gulp", f"Draw 3 cards, then if you drew {words}.")
    table = duel(Side(hand=[gulp], deck=[FILLER[0], EFT, OLM])).activate(gulp).wait()
    if table.question.kind == "cards":
        table.pick(EFT)
    assert (len(table.names(0, "banished")), table.place(FILLER[0])) == (count, "hand")


def test_the_monsters_of_two_summons_are_spoken_of_together():
    call = spell(
        "Call",
        'Special Summon 1 "Eft" from your hand in Attack Position, then Special Summon 1 "Olm" from your GY in Attack'
        " Position. The monsters Special Summoned by this effect gain 70 ATK.",
    )
    table = duel(Side(hand=[call, EFT], grave=[OLM])).activate(call).wait()
    assert table.stats(EFT)[0] == table.stats(OLM)[0] == 1070


def test_for_each_is_not_said_of_a_first_gain_of_the_same_stat():
    newt = monster("Newt", atk=0, text="Gains 700 ATK, and 30 ATK/DEF for each Aqua monster in your GY.")
    assert duel(Side(monsters=[newt], grave=[EFT, OLM])).stats(newt)[0] == 760


@pytest.mark.parametrize("ban", ["", " That card cannot be activated this turn."])
def test_a_card_that_cannot_be_activated_from_the_hand_cannot_once_it_is_set(ban):
    tonic, dredge = spell("Tonic", "Gain 70 LP."), spell("Dredge", "Add 1 Spell from your Deck to your hand." + ban)
    table = duel(Side(hand=[dredge], deck=[tonic, *FILLER])).activate(dredge).wait()
    assert (table.place(tonic), table.can("activate", tonic)) == ("hand", not ban)
    assert table.do("set", tonic).wait().can("activate", tonic) == (not ban)


@pytest.mark.parametrize(
    "text",
    [
        "When your opponent Link Summons: Banish 3 Aqua monsters from your GY to target that face-up Link Monster;"
        " destroy that target.",
        'Banish from your GY, either 1 Aqua monster and 1 Pyro monster, OR 1 "Eft".',
        "Target 1 Aqua monster you control; it gains 70 ATK. If that attacking monster inflicts battle damage: Draw 1"
        " card.",
    ],
)
def test_cards_that_could_be_taken_for_others_are_refused(text):
    assert not compile_card(trap("Snare", text)).automatic


@pytest.mark.parametrize(("attacker", "lp"), [(EFT, 8070), (OLM, 8000)])
def test_that_attacking_monster_is_the_one_that_is_equipped(attacker, lp):
    words = "Equip only to a Level 2 monster. If that attacking monster destroys a monster by battle: Gain 70 LP."
    barb, prey = spell("Barb", words, "equip"), monster("Prey", atk=0)
    table = duel(Side(hand=[barb], monsters=[EFT, OLM]), Side(monsters=[prey])).activate(barb).wait()
    assert table.attack(attacker, prey).wait().lp(0) == lp


@pytest.mark.parametrize("one", ["", "1 "])
def test_this_1_card_is_the_only_target(one):
    [words] = explain(compile_card(monster("Newt", text=f"Negate any Trap effects that target this {one}card.")))
    assert ("only target" in words) == bool(one)
