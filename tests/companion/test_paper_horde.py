"""With the Horde on paper too, each card is named as it is turned up."""

import pytest

from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.deeds import Boost, Recount, Remove
from duelhall.server.companion.messages import TypedMonster, TypedSpell
from tests.table import monster, spell


def dark(atk, level=0):
    return TypedMonster(atk, 100, level, "DARK")


def test_a_swarm_asks_for_each_card(phone):
    game = phone(paper=10).add(3000).say("end")
    assert game.occasion == "to open"
    assert "Swarm! DARK 1/100 is Level 2" in game.say("name", card=dark(1, level=2)).told
    assert game.now.cue.detail == "Card 1 of the Swarm’s 2."
    assert game.say("name", card=dark(2)).occasion == "summon"
    assert game.say("next").say("name", card=dark(3)).until("your turn").names(1) == ["DARK 2/100", "DARK 3/100"]
    assert game.now.scene.view.seats[1].deck == 7


def test_a_siege_needs_names_only_for_the_cards_that_it_keeps(phone):
    game = phone(paper=10).say("end").say("name", card=dark(1000, level=3)).say("name")
    assert (game.now.cue.detail, game.now.cue.nameless) == ("DARK 1000/100 takes card 2 of 3.", "Not DARK")
    game.say("name", card=dark(500)).say("name", card=TypedMonster(900, 900, 1, "FIRE"))
    assert (game.stats("DARK 1000/100"), game.names(1, "grave")) == ((1500, 200), ["FIRE 900/900", "Unnamed card"])


def test_a_shield_is_named_only_when_attacked_and_only_once(phone):
    game = phone(paper=2, shields=2).round().add(500).add(2000)
    shield = game.shields[1].piece.id
    assert game.say("attack", "500/0", shield).occasion == "as a shield"
    assert game.say("name", card=TypedMonster(0, 1000, 4, "WATER")).say("next").shields[1].state == "held"
    game.say("attack", "2000/0", shield)
    assert [shield.state for shield in game.shields] == ["hidden", "broken"]


def test_a_card_found_by_name_has_its_effects_and_a_typed_spell_is_carried_out(phone):
    spark = spell("Spark", "Inflict 500 damage to your opponent.")
    game = phone(known=[spark], paper=2).say("end").say("name", card=spark).until("to open")
    assert game.lp == 7500
    assert game.say("name", card=TypedSpell()).occasion == "assisted"


def test_a_typed_flip_monster_is_set(phone):
    game = phone(paper=1).say("end").say("name", card=TypedMonster(1, 1, 0, "DARK", flip=True))
    assert not game.now.scene.view.seats[1].monsters[0].face_up


@pytest.mark.parametrize(("fate", "occasion"), [("bounce", "summon"), ("shuffle", "to open")])
def test_a_card_put_on_top_is_remembered_and_one_shuffled_in_is_not(phone, fate, occasion):
    game = phone(paper=1).say("end").say("name", card=dark(0)).until("your turn")
    assert game.say(Remove(fate), "DARK 0/100").say("end").occasion == occasion


def test_a_recycled_deck_is_asked_for_again_and_its_lasting_effects_are_kept(phone):
    hex_ = spell("Hex", "Target 1 face-up monster your opponent controls; it loses 100 ATK.")
    game = phone(known=[hex_], paper=1, deck_out="recycle", procedure="siege-only").add(900)
    game.say("end").say("name", card=hex_).until("to open")
    assert "shuffles its GY" in game.told
    game.say("name", card=dark(0)).until("your turn").say(Boost(1, 0, "for good"), "900/0")
    assert (game.names(1), game.stats("900/0")[0]) == (["DARK 0/100"], 801)


def test_the_paper_has_the_last_word_on_the_size_of_the_deck(phone):
    game = phone(paper=3, deck_out="horde-loses").say(Recount(40))
    assert game.now.scene.view.seats[1].deck == 40
    assert game.say("end").say(Recount(0)).now.verdict.won


@pytest.mark.parametrize(
    ("deed", "card", "why"),
    [("name", None, "This card matters"), ("name", TypedMonster(1, 1), "Attribute"), ("next", None, "First name")],
)
def test_a_card_that_matters_must_be_named_in_full(phone, deed, card, why):
    with pytest.raises(DuelhallError, match=why):
        phone(paper=5).say("end").say(deed, card=card)


def test_a_wrong_name_is_undone(phone):
    right = monster("Right", level=0)
    game = phone(known=[right], paper=5).say("end").say("name", card=dark(1)).undo()
    assert game.say("name", card=right).names(1) == ["Right"]


@pytest.mark.parametrize(("cards", "why"), [(3, "too few for its 5 Shields"), (-1, "1 to 1,000"), (5000, "1 to 1,000")])
def test_a_paper_horde_of_no_sensible_size_is_refused(phone, home, cards, why):
    with pytest.raises(DuelhallError, match=why):
        phone(paper=cards, shields=5)
    assert list(home.glob("companion/*")) == []
