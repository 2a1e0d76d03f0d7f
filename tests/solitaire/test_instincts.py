"""The numbered rules of "Positions" and "Battle"."""

import pytest

from tests.table import Side, monster, solitaire, trap


def horde_turn(yours=(), its=(), deck=(), seed="test", spells=()):
    horde = Side(monsters=its, deck=deck)
    return solitaire(
        Side(monsters=yours, spells=spells), horde, seed=seed, procedure="siege-only", siege_boost="off"
    ).end()


def attacks(yours, its, **more):
    """Each attack of one Horde turn, as the names of the attacker and its target."""
    seen = []

    def watch(game, happened):
        for event in happened if isinstance(happened, tuple) else ():
            if event.kind == "attack":
                pieces = game.state.pieces
                seen.append((pieces[event.card].card.name, event.other is not None and pieces[event.other].card.name))

    solitaire(Side(monsters=yours), Side(monsters=its, deck=()), watcher=watch, **more).end().wait()
    return seen


STURDY = "Cannot be destroyed by battle."


@pytest.mark.parametrize(
    ("yours", "position"),
    [
        ([], "attack"),
        ([(monster("Hidden", 0, 1000), "set")], "attack"),
        ([monster("Strong", 3000), (monster("Soft", 3000, 900), "defense")], "attack"),
        ([monster("Equal", 1000)], "defense"),
    ],
)
def test_positions_1_and_2_a_new_monster_attacks_only_if_eager(yours, position):
    assert horde_turn(yours, deck=[monster("New", 1000)]).wait().position("New") == position


def test_positions_2_arrivals_are_judged_again_after_the_storm():
    deck = [monster("Caller", level=6), *(monster(f"Imp {n}") for n in range(5)), monster("Gale", 600, 0)]
    table = solitaire(Side(monsters=[monster("Guard", 1500, text=STURDY)]), Side(deck=deck)).end().wait()
    assert {table.position(f"Imp {n}") for n in range(5)} == {"attack"}


@pytest.mark.parametrize(
    ("atk", "defense", "before", "after"),
    [
        (1600, 2000, "defense", "attack"),
        (1400, 2000, "attack", "defense"),
        (1400, 1400, "attack", "attack"),
        (1400, 100, "defense", "defense"),
        (1500, 2000, "attack", "attack"),
    ],
)
def test_positions_3_older_monsters(atk, defense, before, after):
    table = horde_turn([(monster("Guard", 0, 1500), "defense")], [(monster("Old", atk, defense), before)])
    assert table.wait().position("Old") == after


def test_positions_4_a_flip_monster_is_set_and_flip_summoned_later_once_eager():
    lurker = monster("Lurker", kinds="flip effect", text="FLIP: Inflict 300 damage to your opponent.")
    table = horde_turn(deck=[lurker]).wait()
    assert (table.position(lurker), table.lp(0)) == ("set", 8000)
    table.end().wait()
    assert (table.position(lurker), table.lp(0)) == ("attack", 8000 - 300 - 1000)


def test_positions_5_a_link_monster_never_defends():
    link = monster("Node", 500, None, level=1, kinds="link", text="1 monster")
    assert horde_turn([monster("Giant", 3000)], deck=[link]).wait().position(link) == "attack"


def test_battle_1_and_2_the_weakest_goes_first_and_an_empty_field_is_attacked_directly():
    its = [monster("Big", 2000), monster("Small", 500), monster("Middle", 1200)]
    assert attacks([], its) == [("Small", False), ("Middle", False), ("Big", False)]


def test_battle_2_face_down_monsters_come_first_at_random():
    yours = [monster("Easy", 0), (monster("Left"), "set"), (monster("Right"), "set")]
    first = {attacks(yours, [monster("Imp", 500)], seed=str(seed))[0][1] for seed in range(12)}
    assert first == {"Left", "Right"}


def test_battle_3_it_takes_the_lowest_battle_stat_that_it_can_beat():
    yours = [monster("Middle", 900), (monster("Soft", 3000, 400), "defense"), monster("Giant", 3000)]
    assert attacks(yours, [monster("Imp", 1000)]) == [("Imp", "Soft")]


def test_battle_3_it_trades_on_equal_atk_but_does_not_attack_equal_def():
    assert attacks([monster("Twin", 1000)], [monster("Imp", 1000)]) == [("Imp", "Twin")]
    assert attacks([(monster("Wall", 0, 1000), "defense")], [monster("Imp", 1000)]) == []


def test_battle_3_one_that_held_back_is_looked_at_again():
    its = [monster("Small", 500, 0), monster("Big", 2000)]
    assert attacks([monster("Guard", 1500)], its) == [("Big", "Guard"), ("Small", False)]


def test_battle_4_only_legal_targets_count():
    shy = monster("Shy", 0, text="Your opponent's monsters cannot target this card for attacks.")
    assert attacks([shy, monster("Guard", 800)], [monster("Imp")]) == [("Imp", "Guard")]


def test_battle_4_on_a_replay_it_chooses_again():
    call = trap("Call", "Target 1 monster in your GY; Special Summon it in Attack Position.")
    you = Side(spells=[call], grave=[monster("Giant", 3000)])
    table = solitaire(you, Side(monsters=[monster("Imp")], deck=())).end()
    while table.game.battle is None:
        table.decline()
    table.activate(call).wait()
    assert (table.lp(0), table.place("Imp")) == (8000, "monsters")


def test_battle_4_a_negated_attack_is_spent():
    halt = trap("Halt", "When a monster declares an attack: Negate the attack.")
    assert horde_turn(its=[monster("Imp")], spells=[halt]).activate(halt).wait().lp(0) == 8000
