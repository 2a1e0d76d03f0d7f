import pytest

from tests.table import Side, duel, monster, spell, trap

KNIGHT = monster("Knight", 1500)


@pytest.mark.parametrize(
    ("position", "stat", "lp", "dead"),
    [
        ("attack", 1000, (8000, 7500), ["Foe"]),
        ("attack", 1500, (8000, 8000), ["Knight", "Foe"]),
        ("attack", 2000, (7500, 8000), ["Knight"]),
        ("defense", 1000, (8000, 8000), ["Foe"]),
        ("defense", 1500, (8000, 8000), []),
        ("set", 2000, (7500, 8000), []),
    ],
)
def test_damage_calculation(position, stat, lp, dead):
    table = duel(Side(monsters=[KNIGHT]), Side(monsters=[(monster("Foe", stat, stat), position)])).attack(KNIGHT)
    assert ((table.lp(0), table.lp(1)), table.names(0, "grave") + table.names(1, "grave")) == (lp, dead)
    assert not table.can("attack")


def test_a_summon_by_the_defender_gives_a_replay():
    call = trap("Call", "Target 1 monster in your GY; Special Summon it in Attack Position.")
    table = (
        duel(Side(monsters=[KNIGHT]), Side(spells=[call], grave=[monster("Imp", 500)])).attack(KNIGHT).activate(call)
    )
    assert (table.question.purpose, table.question.least) == ("replay", 0)
    assert table.pick("Imp").lp(1) == 7000


def test_only_stat_changes_and_their_like_are_offered_in_the_damage_step():
    surge = trap("Surge", "Target 1 face-up monster you control; it gains 500 ATK until the end of this turn.")
    blast = trap("Blast", "Target 1 monster on the field; destroy it.")
    table = duel(Side(monsters=[KNIGHT], spells=[surge, blast])).attack(KNIGHT)
    while not table.game.battle.in_damage_step:
        table.decline()
    assert table.offered() == [("activate", "Surge")]
    assert table.activate(surge).lp(1) == 6000


def test_a_flip_effect_comes_after_damage_calculation_and_before_its_monster_leaves():
    bug = monster("Bug", 0, 0, kinds="flip", text="FLIP: Target 1 face-up monster on the field; destroy it.")
    table = duel(Side(monsters=[KNIGHT]), Side(monsters=[(bug, "set")])).attack(KNIGHT)
    assert (table.place(KNIGHT), table.place(bug)) == ("grave", "grave")


def test_an_equip_card_boosts_its_monster_and_goes_with_it():
    axe = spell("Axe", "The equipped monster gains 1000 ATK.", "equip")
    table = (
        duel(Side(hand=[axe], monsters=[KNIGHT]), Side(monsters=[monster("Giant", 3000)])).activate(axe).pick(KNIGHT)
    )
    assert (table.attack(KNIGHT).lp(0), table.place(axe)) == (7500, "grave")


def test_an_equip_card_is_gone_before_anyone_answers_the_cost_that_took_its_monster():
    axe = spell("Axe", "The equipped monster gains 1000 ATK.", "equip")
    offering, spark = spell("Offering", "Tribute 1 monster; gain 70 LP."), trap("Spark", "Gain 10 LP.")
    table = duel(Side(hand=[axe, offering], monsters=[KNIGHT]), Side(spells=[spark])).activate(axe).wait()
    assert (table.activate(offering).question.seat, table.place(axe)) == (1, "grave")


def test_a_continuous_boost_ends_with_its_source_and_a_lingering_one_with_the_turn():
    banner = monster("Banner", 0, text="All monsters you control gain 200 ATK.")
    rally = spell("Rally", "All monsters you control gain 500 ATK until the end of this turn.")
    table = duel(Side(hand=[rally], monsters=[KNIGHT, banner]), Side(monsters=[monster("Giant", 3000)])).activate(rally)
    assert table.stats(KNIGHT)[0] == 2200
    assert table.attack(banner).stats(KNIGHT)[0] == 2000
    assert table.end().stats(KNIGHT)[0] == 1500


def test_borrowed_control_goes_back_at_the_end_of_the_turn():
    charm = spell("Charm", "Target 1 monster your opponent controls; take control of it until the End Phase.")
    table = duel(Side(hand=[charm]), Side(monsters=[KNIGHT])).activate(charm).attack(KNIGHT)
    assert table.lp(1) == 6500
    assert table.end().names(1, "monsters") == ["Knight"]


def test_counters_are_placed_counted_and_spent():
    text = (
        "If this card is Normal Summoned: Place 2 Ember Counters on it. Gains 100 ATK for each Ember Counter on it. "
        "You can remove 1 Ember Counter from this card; draw 1 card."
    )
    smith = monster("Smith", text=text)
    table = duel(Side(hand=[smith])).do("summon", smith)
    assert table.stats(smith)[0] == 1200
    assert table.activate(smith).activate(smith).stats(smith)[0] == 1000
    assert not table.can("activate")
