from tests.table import Side, duel, monster

STRAY = monster(
    "Stray", text="If you control a Warrior, you can Special Summon this card (from your hand) to either field."
)


def test_a_summon_to_either_field_takes_the_one_with_room():
    crowd = [monster(f"Guard {number}") for number in range(5)]
    table = duel(Side(hand=[STRAY], monsters=crowd)).do("special", STRAY).pick("attack").wait()
    assert table.names(1, "monsters") == ["Stray"]


def test_with_room_on_both_its_player_chooses():
    table = duel(Side(hand=[STRAY], monsters=[monster("Guard")])).do("special", STRAY)
    assert [option.value for option in table.question.options] == ["Your field", "Your opponent's field"]
