"""The player's own side, the Horde's beats, and what can be said between them."""

import pytest

from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.deeds import Add, Boost, ChangeLP, Mark, Recount, Remove, Stop, Take, Turn
from duelhall.server.companion.messages import Picks, RecentCard, TypedMonster
from tests.table import monster, spell, trap

OGRE = monster("Ogre", 2000, 500, level=0)
IMP = monster("Imp", 900, 300, level=0)
CALLER = monster("Caller", level=2)


def facing_ogre(phone, occasion, **settings):
    return phone([OGRE], procedure="siege-only", **settings).add(1500, 1000).say("end").until(occasion)


def test_the_horde_plays_a_beat_at_a_time_with_its_reasons(phone):
    game, beats = phone([CALLER, OGRE, IMP]).add(1500).say("end"), []
    while game.occasion != "your turn":
        beats.append((game.occasion, game.told))
        game.say("next")
    assert beats == [
        ("omen", "You have 1 monster to its 0: Swarm! Caller is Level 2, so 2 more."),
        ("summon", "Ogre is eager: 2000 beats your 1500."),
        ("summon", "Imp defends: 900 can't beat your 1500."),
        ("attack", "Ogre attacks Monster 1500/0."),
        (
            "aftermath",
            "Ogre meets Monster 1500/0: 2000 ATK against 1500 ATK. Ogre beats Monster 1500/0. You lose 500 LP.",
        ),
    ]
    assert (game.lp, game.names(0)) == (7500, [])


def test_own_monsters_are_added_turned_changed_and_removed(phone):
    knight = monster("Knight", 1600, 1200)
    game = phone(known=[knight]).say(Add("set", zone=4), card=knight).add(500)
    assert (game.piece("Knight").zone, game.piece("Knight").face_up) == (4, False)
    game.say(Turn("attack"), "Knight").say(Boost(400, -200, "for good"), "Knight")
    assert game.stats("Knight") == (2000, 1000)
    assert game.say("restore", "Knight").stats("Knight") == (1600, 1200)
    key = game.piece("Knight").card
    assert game.say(Remove("grave"), "Knight", "500/0").names(0) == []
    assert game.say(Add("attack"), card=RecentCard(key)).names(0) == ["Knight"]
    assert game.say(ChangeLP(-800)).say(ChangeLP(300)).lp == 7500


def test_own_monsters_have_no_automatic_effects_though_the_hordes_copy_has(phone):
    banner = monster("Banner", 100, 3000, level=0, text="All monsters you control gain 300 ATK.")
    game = phone([banner], procedure="siege-only").say(Add("defense"), card=banner).round()
    assert [seat.monsters[0].monster.atk for seat in game.now.scene.view.seats] == [100, 400]


def test_a_sixth_monster_fits_and_a_seventh_does_not(phone):
    game = phone()
    for atk in range(6):
        game.add(atk)
    with pytest.raises(DuelhallError, match="Every Monster Zone is taken"):
        game.add(7)


def test_it_does_the_sums_of_the_players_attacks(phone):
    game = phone([IMP], procedure="siege-only").round().add(1500).add(400)
    assert [len(it.targets) for it in game.now.attackers] == [1, 1]
    assert game.say("attack", "400/0", "Imp").lp == 8000 - 900 - 500
    assert game.say("attack", "1500/0", "Imp").names(1) == []
    assert game.now.attackers == []


@pytest.mark.parametrize(
    ("stats", "state", "survivors"), [((1500, 1500), "broken", 1), ((800, 2000), "held", 1), ((1700, 1000), "held", 0)]
)
def test_it_does_the_sums_of_an_attack_on_a_shield(phone, stats, state, survivors):
    game = phone([monster("Gate", *stats)], shields=1).round().add(1500)
    game.say("attack", "1500/0", game.shields[0].piece.id)
    assert (game.occasion, game.shields[0].state) == ("turned up", "held")
    assert (game.say("next").shields[0].state, len(game.names(0))) == (state, survivors)


def test_a_boost_after_the_shield_turns_up_counts_and_the_last_blow_wins(phone):
    game = phone([monster("Gate", 1700, 0)], shields=1).round().add(1500).add(100)
    game.say("attack", "1500/0", game.shields[0].piece.id).say(Boost(1700, 0, "this turn"), "1500/0").say("next")
    assert game.now.attackers[0].last_blow
    assert game.say("attack", "100/0").now.verdict.won


@pytest.mark.parametrize(
    ("fate", "grave", "banished", "deck"),
    [("destroy", ["Ogre"], [], 0), ("banish", [], ["Ogre"], 0), ("bounce", [], [], 1), ("shuffle", [], [], 1)],
)
@pytest.mark.parametrize("occasion", ["summon", "attack"])
def test_a_horde_monster_is_removed_between_beats(phone, occasion, fate, grave, banished, deck):
    game = facing_ogre(phone, occasion).say(Remove(fate), "Ogre")
    assert game.occasion == occasion
    game.until("your turn")
    assert (game.names(1, "grave"), game.names(1, "banished")) == (grave, banished)
    assert (game.now.scene.view.seats[1].deck, game.lp, game.names(0)) == (deck, 8000, ["1500/1000"])


@pytest.mark.parametrize("deed", [Turn("set"), Turn("defense"), Mark("Cannot attack", "this turn")])
def test_a_flipped_or_bound_attacker_stops(phone, deed):
    game = facing_ogre(phone, "attack").say(deed, "Ogre").until("your turn")
    assert (game.lp, game.names(0), len(game.names(1))) == (8000, ["1500/1000"], 1)


def test_a_weakened_attacker_loses_its_battle(phone):
    game = facing_ogre(phone, "attack").say(Boost(-700, 0, "this turn"), "Ogre")
    assert game.told == "Ogre attacks Monster 1500/1000. Ogre now has 1300 ATK and 500 DEF."
    assert game.until("your turn").names(1, "grave") == ["Ogre"]


@pytest.mark.parametrize(("lasting", "atk"), [("this turn", 2000), ("next turn", 1000), ("for good", 1000)])
def test_a_change_lasts_as_long_as_was_said(phone, lasting, atk):
    game = facing_ogre(phone, "summon").say(Boost(-1000, 0, lasting), "Ogre").until("your turn")
    assert game.stats("Ogre")[0] == atk


@pytest.mark.parametrize(("lasting", "seat"), [("this turn", 1), ("for good", 0)])
def test_a_horde_monster_is_taken(phone, lasting, seat):
    game = facing_ogre(phone, "summon").say(Take(lasting), "Ogre")
    assert "Ogre" in game.names(0)
    assert "Ogre" in game.until("your turn").names(seat)


def test_a_horde_monster_is_taken_from_its_gy(phone):
    game = facing_ogre(phone, "summon").say(Remove("destroy"), "Ogre").say(Take("for good"), "Ogre")
    assert game.names(0) == ["1500/1000", "Ogre"]


@pytest.mark.parametrize(("what", "lp"), [("attack", 6000), ("battle phase", 8000), ("damage", 8000)])
def test_an_attack_is_stopped(phone, what, lp):
    game = phone([IMP, OGRE], procedure="siege-only", waves=2).say("end").until("attack")
    assert game.told == "Imp attacks you directly."
    assert game.say(Stop(what)).until("your turn").lp == lp


@pytest.mark.parametrize(("negated", "lp"), [(True, 8000), (False, 7500)])
def test_a_horde_spell_pauses_and_can_be_negated(phone, negated, lp):
    game = phone([spell("Spark", "Inflict 500 damage to your opponent.")]).say("end")
    assert game.occasion == "effect"
    assert (game.say(Stop("effect")) if negated else game).until("your turn").lp == lp


def test_the_hordes_cards_see_what_the_players_did(phone):
    bomb = monster("Bomb", 0, 0, level=0, text="If this card is destroyed: Inflict 400 damage to your opponent.")
    game = phone([bomb]).round().say(Remove("destroy"), "Bomb")
    assert game.until("your turn").lp == 7600


def test_a_protected_monster_stays_and_the_player_is_told(phone):
    rock = monster("Rock", 0, 0, level=0, text="Cannot be destroyed by card effects.")
    game = phone([rock]).round().say(Remove("destroy"), "Rock")
    assert (game.names(1), game.told) == (["Rock"], "Rock is protected, and stays.")


def test_an_assisted_horde_card_pauses_to_be_carried_out(phone):
    game = phone([trap("Riddle", "Hum a tune, and tax the listeners.")]).say("end")
    assert (game.occasion, game.now.cue.about) == ("assisted", game.now.scene.view.seats[1].spells[0].card)
    game.say(ChangeLP(-300)).say(Add("defense", for_horde=True), card=TypedMonster(1, 2)).say("next")
    assert (game.lp, game.names(1), game.names(1, "grave")) == (7700, ["1/2"], ["Riddle"])


def test_any_name_can_be_declared(phone):
    riddle = spell("Riddle", "Your opponent declares 1 card name, then inflict 500 damage to your opponent.")
    game = phone([riddle]).add(1).say("end")
    while not game.now.prompt:
        game.say("next")
    assert game.now.prompt.any_name
    assert "declare A Card Never Seen" in game.say(Picks([], "A Card Never Seen")).told


def test_a_choice_that_a_horde_card_leaves_to_the_player_is_asked(phone):
    toll = spell("Toll", "Your opponent must send 1 monster they control to the GY.")
    game = phone([toll]).add(1).add(2).say("end").say("next")
    assert [game.name(choice.piece) for choice in game.now.prompt.choices] == ["2/0", "1/0"]
    with pytest.raises(DuelhallError, match="not one of the choices"):
        game.say(Picks([2]))
    assert game.say(Picks([1])).names(0) == ["2/0"]


def test_no_lp_is_a_loss_that_can_be_undone(phone):
    game = phone().say(ChangeLP(-8000))
    assert game.now.verdict.reason == "Your Life Points ran out."
    assert game.undo().lp == 8000


@pytest.mark.parametrize(
    ("deed", "names", "card", "why"),
    [
        ("attack", ["5/5"], None, "no battle on the first turn"),
        ("next", [], None, "It is your turn"),
        ("name", [], TypedMonster(1, 1), "No card is being turned up"),
        (Add("attack"), [], None, "Only monsters"),
        (Add("attack", zone=2), [], TypedMonster(1, 1), "zone is taken"),
        (Add("attack"), [], TypedMonster(-1, 1), "whole numbers from 0"),
        (Add("attack"), [], TypedMonster(1, 1, level=14), "Level"),
        (Add("attack"), [], RecentCard("none"), "not known here"),
        (Boost(100, 0, "for good"), ["5/5"], None, "face-up first"),
        (Remove("destroy"), [], None, "which monster"),
        (Remove("destroy"), ["5/5", "5/5"], None, "twice"),
        (ChangeLP(10**9), [], None, "LP can change"),
        (Stop("attack"), [], None, "no attack to stop"),
        (Recount(5), [], None, "Only a paper Horde"),
        (Picks([0]), [], None, "no choice to make"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason_and_nothing_changes(phone, deed, names, card, why):
    game = phone().add(5, 5, "set")
    before = game.desk.standing(game.id)
    with pytest.raises(DuelhallError, match=why):
        game.say(deed, *names, card=card)
    assert game.desk.standing(game.id) == before


def test_no_card_affects_a_shield(phone):
    game = phone(shields=1)
    with pytest.raises(DuelhallError, match="not a monster on the field"):
        game.say(Remove("destroy"), game.shields[0].piece.id)
