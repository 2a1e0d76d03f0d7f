"""What a card had or did before, and the rare cards that are read by hand."""

from tests.table import Side, duel, monster, spell


def test_a_discount_on_tributes_comes_back_each_turn():
    altar = spell(
        "Altar",
        "Each turn, 1 Level 6 or higher Warrior monster you Normal Summon can be Summoned without Tributing.",
        kind="continuous",
    )
    first, second = monster("First", level=8), monster("Second", level=8)
    twice = spell("Twice", "You can conduct 2 Normal Summons/Sets this turn instead of 1.")
    table = duel(Side(hand=[altar, twice, first, second])).activate(altar).activate(twice).do("summon", first).wait()
    assert not table.can("summon", second)
    assert table.end().end().wait().can("summon", second)


def test_a_name_can_be_asked_to_include_another():
    boost = spell(
        "Boost",
        "Tribute 1 monster; Special Summon in Attack Position, 1 monster from your hand whose name includes the"
        " Tributed monster's name.",
    )
    hand = [boost, monster("Old Crow"), monster("Great Wren")]
    assert duel(Side(hand=hand, monsters=[monster("Wren")])).activate(boost).wait().names(0, "monsters") == [
        "Great Wren"
    ]


def test_both_players_can_take_one_battles_damage():
    flail = monster("Flail", atk=700, text="Both players take any battle damage from attacks involving this card.")
    table = duel(Side(monsters=[flail])).attack(flail).wait()
    assert (table.lp(0), table.lp(1)) == (7300, 7300)


def test_a_bullet_headed_by_a_position_needs_that_position():
    text = "Cannot be Special Summoned.\n● Attack Position: Once per turn: You can gain 70 LP."
    text += "\n● Defense Position: Once per turn: You can gain 9 LP."
    gadget = monster("Gadget", text=text)
    assert duel(Side(monsters=[gadget])).activate(gadget).wait().lp(0) == 8070


def test_words_can_be_looked_for_in_a_text():
    index = spell("Index", 'Add 1 Spell from your Deck to your hand that mentions "Toon monster" in its text.')
    deck = [spell("Plain", "Gain 70 LP."), spell("Sketch", "Destroy all Toon monsters on the field.")]
    assert duel(Side(hand=[index], deck=deck)).activate(index).wait().names(0, "hand") == ["Sketch"]


def test_each_player_draws_for_the_cards_that_they_controlled():
    quake = spell(
        "Quake",
        "Destroy all Warriors, then each player draws 2 cards for each of the cards they controlled that"
        " was destroyed by this effect.",
    )
    theirs = Side(monsters=[monster("One"), monster("Two")])
    table = duel(Side(hand=[quake], monsters=[monster("Mine")]), theirs).activate(quake).wait()
    assert [len(table.names(seat, "hand")) for seat in (0, 1)] == [2, 4]


def test_an_equip_card_remembers_the_materials_that_it_had():
    text = "2 Level 4 monsters\nYou can target 1 other face-up monster you control; equip this card to it, then gain"
    throne = monster("Throne", kinds="xyz effect", text=f"{text} 70 LP for each material this card had.")
    held = (throne, "attack", monster("Leg"), monster("Arm"))
    assert duel(Side(monsters=[held, monster("King")])).activate(throne).wait().lp(0) == 8140


def test_other_from_the_hand_is_other_than_the_summoned_monster():
    text = "If a Warrior monster is Normal Summoned: You can target 1 other Warrior monster on the field;"
    rival = monster(
        "Rival", text=f"{text} Special Summon this card from your hand, and if you do, destroy that target."
    )
    novice = monster("Novice")
    assert not duel(Side(hand=[rival, novice])).do("summon", novice).is_offered(rival)
    assert duel(Side(hand=[rival, novice], monsters=[monster("Elder")])).do("summon", novice).is_offered(rival)


def test_both_monsters_of_a_battle_take_in_this_card():
    text = "At the start of the Damage Step, if this card battles a Warrior monster: Banish both monsters."
    ghost, guard = monster("Ghost", text=text), monster("Guard")
    table = duel(Side(monsters=[ghost]), Side(monsters=[guard])).attack(ghost, guard).wait()
    assert table.place(ghost) == table.place(guard) == "banished"
