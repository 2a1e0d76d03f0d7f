"""The numbered rules of "Effects in the Horde", and the settings that go with them."""

import pytest

from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.text import compile_card
from tests.table import FILLER, Side, Table, monster, solitaire, spell, trap

WALL = (monster("Wall", 0, 9000), "defense")
SPARK = spell("Spark", "Inflict 500 damage to your opponent.")
CANNON = monster("Cannon", level=0, text="You can Tribute 1 monster; inflict 500 damage to your opponent.")
BANNER = monster("Banner", 0, 0, text="All monsters you control gain 300 ATK.")


def horde_turn(deck=(), its=(), yours=(WALL,), grave=(), **more):
    more.setdefault("procedure", "siege-only")
    return solitaire(Side(monsters=yours), Side(deck=deck, monsters=its, grave=grave), **more).end().wait()


@pytest.mark.parametrize(
    ("text", "lp"),
    [
        ("You can inflict 500 damage to your opponent.", 7500),
        ("You can pay 9 LP; inflict 500 damage to your opponent.", 7500),
        ("You can Tribute this card; inflict 500 damage to your opponent.", 8000),
        ("You can destroy this card, and if you do, inflict 500 damage to your opponent.", 8000),
    ],
)
def test_1_it_takes_what_can_only_help_it_and_pays_no_cost_with_a_downside(text, lp):
    assert horde_turn([monster("Imp", level=0, text=f"If this card is Special Summoned: {text}")]).lp(0) == lp


def test_1_it_takes_an_effect_that_the_player_could_escape_by_showing_a_card():
    text = (
        "Once per turn: You can target 1 monster your opponent controls; "
        "your opponent can reveal 1 Trap in their hand to negate this card's effect, otherwise destroy that monster."
    )
    assert horde_turn(its=[monster("Extortioner", 0, text=text)]).place(WALL[0]) == "grave"


def test_1_it_does_not_take_a_harmful_effect_with_only_its_own_monsters_to_hit():
    sniper = monster("Sniper", 0, text="Once per turn: You can target 1 monster on the field; destroy it.")
    assert horde_turn(its=[sniper], yours=()).place(sniper) == "monsters"


@pytest.mark.parametrize(("waived", "lp"), [([], 8000), (["cannon"], 7500)])
def test_2_and_4_a_waived_cost_is_ignored_once_a_turn(waived, lp):
    table = horde_turn([CANNON], waived_costs=waived)
    assert (table.lp(0), table.place(CANNON)) == (lp, "monsters")


def test_2_the_cost_is_back_when_the_player_takes_the_card():
    charm = spell("Charm", "Target 1 monster your opponent controls; take control of it.")
    table = solitaire(Side(hand=[charm]), Side(monsters=[CANNON]), waived_costs="Cannon").activate(charm)
    assert table.activate(CANNON).place(CANNON) == "grave"


def test_3_a_harmful_effect_picks_the_players_highest_battle_stat():
    shot = spell("Shot", "Target 1 monster on the field; destroy it.")
    yours = [monster("Strong", 2000), (monster("Tough", 0, 2500), "defense"), (monster("Turned", 3000, 0), "defense")]
    assert horde_turn([shot], its=[(monster("Its", 0, 5000), "defense")], yours=yours).names(0, "grave") == ["Tough"]


def test_3_a_helpful_effect_picks_its_own_best():
    might = spell("Might", "Target 1 face-up monster on the field; it gains 500 ATK.")
    table = horde_turn([might], its=[monster("Small", 500, 0), monster("Big", 1500, 0)])
    assert (table.stats("Big")[0], table.stats("Small")[0], table.stats("Wall")[0]) == (2000, 500, 0)


def test_4_ignition_effects_come_after_all_summoning():
    drummer = monster("Drummer", text="You can inflict 100 damage to your opponent for each monster you control.")
    assert horde_turn([monster("New", level=0)], its=[drummer]).lp(0) == 7800


def test_5_spells_before_the_procedure_are_free_and_do_not_change_which_it_is():
    wipe = spell("Wipe", "Destroy all monsters your opponent controls.")
    deck = [wipe, monster("Caller", level=2), monster("A", 0), monster("B", 0)]
    table = horde_turn(deck, procedure="adaptive")
    assert (table.names(0, "grave"), sorted(table.names(1, "monsters"))) == (["Wall"], ["A", "B"])


def test_6_a_spell_counts_as_one_of_the_swarm():
    table = horde_turn([monster("Caller", level=2), SPARK, monster("A"), monster("B")], procedure="adaptive")
    assert (table.lp(0), table.names(1, "monsters"), table.names(1, "deck")) == (7500, ["A"], ["B"])


def test_6_a_spell_is_activated_instead_of_becoming_the_storm_card():
    deck = [monster("Caller", level=7), *(monster(f"Imp {n}") for n in range(5)), SPARK, monster("Gale", 200)]
    table = horde_turn(deck, procedure="adaptive")
    assert (table.lp(0), table.stats("Imp 0")[0]) == (7500, 1200)


def test_the_player_may_answer_its_spell():
    deny = trap("Deny", "When a Spell Card is activated: Negate the activation, and if you do, destroy it.", "counter")
    assert solitaire(Side(spells=[deny]), Side(deck=[SPARK])).end().activate(deny).wait().lp(0) == 8000


def test_7_a_shield_that_is_a_trap_goes_off_and_ends_the_attack():
    mirror = trap("Mirror", "When an opponent's monster declares an attack: Destroy the attacking monster.")
    table = solitaire(Side(monsters=[monster("Knight"), monster("Page")]), shields=[mirror, SPARK])
    assert (table.attack("Knight", mirror).wait().place("Knight"), table.place(mirror)) == ("grave", "grave")
    assert (table.attack("Page").wait().lp(0), table.winners) == (7500, None)


@pytest.mark.parametrize(
    "card",
    [
        spell("Lasting", "All monsters you control gain 300 ATK.", "continuous"),
        spell("Costly", "Tribute 1 monster; inflict 500 damage to your opponent."),
        trap("Untimely", "When a monster declares an attack: Inflict 500 damage to your opponent."),
    ],
)
def test_8_what_cannot_be_activated_or_would_stay_goes_to_the_gy(card):
    table = horde_turn([card], its=[monster("Imp")])
    assert (table.place(card), table.lp(0), table.stats("Imp")[0]) == ("grave", 8000, 1000)


def test_8_a_spell_taken_in_a_siege_is_not_activated():
    table = horde_turn([monster("Lord", level=1), SPARK])
    assert (table.place(SPARK), table.lp(0)) == ("grave", 8000)


def test_9_a_trap_monster_is_a_monster_throughout():
    text = "Special Summon this card as a Normal Monster (Rock/EARTH/Level 2/ATK 700/DEF 900)"
    text += " (this card is also still a Trap)."
    idol = compile_card(trap("Idol", text, "continuous"))
    player = Player("You", [*map(compile_card, FILLER)])
    table = Table(new_game([player], [idol] * 4, Settings(shields=1), "1")).end()
    assert (table.names(1, "spells"), table.stats("Idol")) == ([], (2100, 2700))


def test_an_assisted_card_pauses_the_turn_for_the_player():
    odd = spell("Odd", "Do something that no grammar will ever read.")
    table = solitaire(Side(by_hand=True), Side(deck=[odd])).end().wait()
    assert (table.question.kind, table.question.seat, table.question.about.card) == ("tools", 0, odd)
    table.pick("Life Points", "Take damage").number(700).do("done").wait()
    assert (table.lp(0), table.place(odd)) == (7300, "grave")


@pytest.mark.parametrize(("setting", "atk"), [("on", 1000), ("effects", 1300)])
def test_siege_boost_effects_lends_the_attached_monsters_effects(setting, atk):
    assert horde_turn([monster("Lord", level=1), BANNER], siege_boost=setting).stats("Lord")[0] == atk


def test_lent_effects_end_with_the_siege_monsters_stay():
    bounce = spell("Gust", "Return all monsters your opponent controls to the hand.")
    horde = Side(deck=[monster("Lord", 0, level=1), BANNER])
    table = solitaire(Side(hand=[bounce]), horde, siege_boost="effects").end().activate(bounce).end().wait()
    assert table.stats("Lord")[0] == 0


@pytest.mark.parametrize(("setting", "atk"), [("off", 1500), ("on", 1000)])
def test_shield_effects_apply_from_face_up_until_broken(setting, atk):
    gloom = monster("Gloom", 0, 1800, text="All monsters your opponent controls lose 500 ATK.")
    you = Side(monsters=[monster("Page", 1500), monster("Giant", 3000)])
    table = solitaire(you, shields=[gloom, monster("Other")], shield_effects=setting)
    assert table.stats("Page")[0] == 1500
    assert table.attack("Page", gloom).wait().stats("Page")[0] == atk
    assert table.attack("Giant", gloom).wait().stats("Page")[0] == 1500


@pytest.mark.parametrize(
    ("settings", "materials"),
    [
        ({}, []),
        ({"xyz_materials": "deck"}, ["First", "Second"]),
        ({"xyz_materials": "grave"}, ["Ghost", "Spark"]),
        ({"xyz_leftovers": "on"}, ["Spark"]),
        ({"xyz_leftovers": "on", "xyz_materials": "deck", "xyz_when": "siege"}, ["First", "Second", "Spark"]),
    ],
)
def test_xyz_materials_come_after_the_siege_cards(settings, materials):
    rank = monster("Rank", level=2, kinds="xyz", text="2 Level 2 monsters")
    deck = [rank, SPARK, monster("Kin"), monster("First"), monster("Second")]
    assert sorted(horde_turn(deck, grave=[monster("Ghost")], **settings).names(1, "materials")) == materials


@pytest.mark.parametrize(("when", "count"), [("always", 2), ("siege", 0)])
def test_xyz_when_siege_gives_nothing_in_a_swarm(when, count):
    deck = [
        monster("Caller", level=1),
        monster("Rank", kinds="xyz", text="2 Level 4 monsters"),
        monster("A"),
        monster("B"),
    ]
    assert (
        len(horde_turn(deck, procedure="adaptive", xyz_materials="deck", xyz_when=when).names(1, "materials")) == count
    )


@pytest.mark.parametrize("deck_out", ["idle", "recycle"])
def test_a_horde_of_nothing_but_spells_finishes_its_turn(deck_out):
    dud = spell("Dud", "Gain 100 LP.")
    assert horde_turn([dud] * 300, deck_out=deck_out).question.kind == "move"


def test_a_spell_that_finds_the_row_full_goes_to_the_gy():
    row = [trap(f"Snare {number}", "When a monster is Flip Summoned: Gain 70 LP.") for number in range(5)]
    table = solitaire(Side(), Side(deck=[SPARK, monster("Imp", 0)], spells=row)).end().wait()
    assert (table.place(SPARK), table.lp(0)) == ("grave", 8000)
