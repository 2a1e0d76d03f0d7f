"""What the table does not ask, and that it still asks wherever the answer could matter."""

from dataclasses import replace

import pytest

from duelhall.cards.card import Card
from duelhall.server.messages import Answer, Command, Preferences
from tests.server.party import seated_at
from tests.server.sitting import monster, spell, staged, trap
from tests.shared import needs_shared
from tests.table import Side

ELK, GIANT = monster("Elk", 1400), monster("Giant", 2600, 2000)
GUEST = monster("Guest", text="If you control no monsters, you can Special Summon this card (from your hand).")
JAR, POT = trap("Jar", "Draw 1 card."), spell("Pot", "Draw 1 card.")
RAISE = spell("Raise", "Target 1 monster in your GY; Special Summon it.")
VETO = monster(
    "Veto", text="When a card or effect is activated (Quick Effect): You can discard this card; negate that effect."
)
ROACH = monster("Roach", text="(Quick Effect): Discard this card; each time your opponent Summons a monster, sing.")


def link(name, *arrows, text=""):
    kinds = frozenset({"monster", "link", "effect"})
    card = Card(0, name, kinds, f"1 monster\n{text}".strip(), "EARTH", "Warrior", 1, 900)
    return replace(card, arrows=frozenset(arrows))


def answer(you, verb, **more):
    picks = [at for at, choice in enumerate(you.prompt.choices) if choice.verb == verb][:1]
    return you.send(Answer(you.prompt.number, picks, **more))


def monsters(you):
    return you.update.scene.view.seats[0].monsters


def test_a_position_comes_with_the_summon_or_else_is_asked(home):
    you = staged(home, hand=[GUEST])
    assert [it.verb for it in you.prompt.choices if it.stands] == ["special"]
    answer(you, "special", position="defense")
    assert (you.prompt.kind, monsters(you)[0].position) == ("move", "defense")
    you.command("undo")
    assert answer(you, "special").prompt.title == "Which position for Guest?"


def test_a_position_comes_with_the_target_that_is_to_be_summoned(home):
    you = staged(home, hand=[RAISE], grave=[ELK, GIANT])
    assert all(it.stands for it in you.pick("activate").prompt.choices)
    answer(you, "card", position="defense")
    assert (you.prompt.kind, monsters(you)[0].position) == ("move", "defense")


def test_no_position_is_offered_where_the_card_fixes_it_or_the_player_wants_to_be_asked(home):
    fixed = spell("Prop", "Target 1 monster in your GY; Special Summon it in Defense Position.")
    assert not any(it.stands for it in staged(home, hand=[fixed], grave=[ELK, GIANT]).pick("activate").prompt.choices)
    you = staged(home, hand=[GUEST])
    you.send(Preferences("auto", False, every_placing=True))
    assert answer(you, "special", position="defense").prompt.title == "Which position for Guest?"


def test_a_zone_is_chosen_to_leave_room_for_links(home):
    you = staged(home, hand=[ELK], field=[ELK], extra=[link("Pin", "bottom-left")])
    assert you.pick("special").prompt.kind == "move"
    assert you.pick("summon").prompt.kind == "move"
    pin, elk = sorted((it.zone for it in monsters(you)), reverse=True)
    assert pin in (5, 6)
    assert elk != {5: 0, 6: 2}[pin]


def test_a_zone_is_asked_for_if_a_card_reads_the_arrows_or_the_player_wants_it(home):
    mentor = link("Mentor", "bottom", text="Monsters this card points to gain 500 ATK.")
    you = staged(home, hand=[ELK], field=[ELK], extra=[mentor])
    assert you.pick("special").prompt.kind == "move"
    assert you.pick("summon").prompt.kind == "zone"
    you = staged(home, field=[ELK], extra=[link("Pin", "bottom")])
    you.send(Preferences("auto", False, every_placing=True))
    assert you.pick("special").prompt.kind == "zone"


def test_your_own_cards_are_not_answered_until_you_ask(home):
    flood = trap("Flood", "When a monster(s) is Summoned: Destroy all monsters on the field.")
    you = staged(home, hand=[POT, POT, VETO, ELK], traps=[flood])
    assert you.pick("activate", "Pot").prompt.kind == you.pick("summon", "Elk").prompt.kind == "move"
    you.send(Preferences("auto", False, own_cards=True))
    assert you.pick("activate", "Pot").prompt.title == "Use Veto?"


def test_a_card_that_is_made_for_your_own_play_is_still_offered(home):
    fanfare = trap("Fanfare", "When you Normal Summon a monster: Destroy all monsters your opponent controls.")
    assert staged(home, hand=[ELK], traps=[fanfare], theirs=[GIANT]).pick("summon").prompt.title == "Spring your Trap?"


def test_not_this_turn_silences_that_card_alone_and_only_for_the_turn(home):
    mirror = trap("Mirror", "When an opponent's monster declares an attack: Destroy that monster.")
    you = staged(home, field=[ELK], traps=[JAR, mirror], theirs=[GIANT])
    you.pick("end")
    assert answer(you, None, mute=True).muted == 1
    assert you.reopen().prompt.detail.startswith("An attack")
    assert you.answer().prompt.kind == "move"
    assert you.pick("end").prompt.title == "Spring your Trap?"


def test_a_silenced_card_is_asked_about_again_on_request(home):
    mirror = trap("Mirror", "When an opponent's monster declares an attack: Destroy that monster.")
    you = staged(home, field=[ELK], traps=[JAR, mirror], theirs=[GIANT])
    you.pick("end")
    answer(you, None, mute=True)
    assert you.command("unmute").muted == 0
    while "End Phase" not in you.prompt.detail:
        assert you.prompt.kind == "chain"
        you.answer()


def test_an_assisted_card_that_speaks_of_summons_to_come_is_offered_before_them(home):
    assert "about to Siege" in staged(home, hand=[ROACH]).pick("end").prompt.detail


@needs_shared
def test_a_card_that_profits_by_summons_is_offered_before_a_swarms_first(home, corpus):
    you = staged(home, hand=[corpus.by_name('Maxx "C"')], field=[ELK], horde=[monster("Omen", level=3)])
    assert you.pick("end").prompt.detail.startswith("It is the Horde’s Standby Phase, and it is about to Swarm.")
    assert sum(beat.kind == "draw" for beat in you.pick("activate").beats) == 3 + 1


def two(home, **side):
    party = seated_at(home, Side(**side), Side(hand=[ELK]), seats=2)
    return party, *party.people


def test_a_spent_point_passes_by_itself_unless_the_player_stays(home):
    party, ann, _ = two(home, hand=[ELK, ELK], monsters=[GIANT])
    ann.pick("set")
    assert party.settle().prompt.passes_soon
    party.wait(3)
    party.settle().pick("pass")
    party.settle().pick("set")
    party.settle().send(Command("stay"))
    party.wait(10)
    assert "position" in [choice.verb for choice in ann.prompt.choices]


def test_a_play_that_opens_a_new_one_is_not_passed_over(home):
    party, ann, _ = two(home, hand=[monster("Sage", text="Once per turn: You can draw 1 card.")], deck=[ELK] * 3)
    answer(ann, "summon", position="attack")
    assert not party.settle().prompt.passes_soon


def test_every_pass_is_asked_for_by_whoever_wants_that(home):
    party, ann, _ = two(home, hand=[ELK], monsters=[GIANT])
    ann.prefer(every_pass=True).pick("set")
    assert not party.settle().prompt.passes_soon


def test_a_pass_in_main_phase_2_stands_while_nothing_changes(home):
    party, ann, _ = two(home, hand=[ELK])
    ann.pick("main2")
    assert not party.settle().prompt.passes_soon
    ann.pick("pass")
    party.settle().pick("set")
    assert party.pass_until(ann).prompt.passes_soon


def test_the_log_tells_of_a_timers_pass_and_keeps_a_missed_response_secret(home):
    party = seated_at(home, Side(hand=[ELK]), Side(hand=[ELK], spells=[JAR], deck=[ELK]), seats=2, action_seconds=30)
    ann, bob = party.people
    answer(ann, "summon", position="attack")
    party.wait(31)
    assert "Your time ran out, so you do not respond." in bob.log
    assert not any("time ran out" in line for line in ann.log)
    party.wait(40)
    assert "Your time ran out, so you pass." in bob.reload().log
    assert [line for line in ann.log if "time ran out" in line] == ["Bob’s time ran out."]


def test_everyone_is_told_of_a_conceded_seat(home):
    ann, bob, _ = seated_at(home, Side(hand=[ELK]), seats=3).people
    bob.say("concede")
    assert (ann.reload().update.conceded, ann.log[-2:]) == ([1], ["Bob concedes.", "A bot plays on for Bob."])


def test_a_position_comes_with_an_effect_that_has_only_one_monster_to_summon(home):
    call = spell("Call", "Special Summon 1 monster with 1400 or more ATK from your Deck.")
    you = staged(home, hand=[call], deck=[ELK, ELK])
    answer(you, "activate", position="defense")
    assert (you.prompt.kind, monsters(you)[0].position) == ("move", "defense")
    assert not any(it.stands for it in staged(home, hand=[call], deck=[ELK, GIANT]).prompt.choices)


def test_a_position_comes_with_an_effect_for_all_its_tokens(home):
    flock = spell("Flock", 'Special Summon 2 "Lamb Tokens" (Beast/EARTH/Level 1/ATK 0/DEF 0).')
    you = staged(home, hand=[flock])
    answer(you, "activate", position="defense")
    assert [it.position for it in monsters(you)] == ["defense"] * 2


TONIC = trap("Tonic", "Gain 700 LP.")
SPUR = trap("Spur", "Target 1 face-up monster; it gains 600 ATK until the end of this turn.")


def stops_of(you):
    """What each window was about, up to the player's next move."""
    said = []
    while you.prompt.kind == "chain":
        said.append(you.prompt.detail)
        you.answer()
    return said


def test_a_card_that_only_changes_stats_is_offered_once_in_a_battle_and_not_otherwise(home):
    you = staged(home, field=[ELK], traps=[SPUR], theirs=[GIANT])
    you.pick("end")
    assert [it.split(":")[0] for it in stops_of(you)] == ["Damage is about to be calculated"]


@pytest.mark.parametrize(("atk", "stops"), [(1000, 0), (4000, 1)])
def test_a_card_that_only_gains_lp_waits_for_an_attack_that_could_end_the_game(home, atk, stops):
    you = staged(home, traps=[TONIC], theirs=[monster("Brute", atk)])
    you.pick("end")
    assert sum("Brute" in it for it in stops_of(you)) == stops


@pytest.mark.parametrize(
    ("text", "kind", "is_asked"),
    [
        ("Draw 1 card.", "normal", False),
        ("Destroy all Spells and Traps your opponent controls.", "normal", True),
        ("Your opponent cannot activate Trap Cards.", "continuous", True),
        ("Sing a song to the moon.", "normal", True),
    ],
)
def test_a_card_that_can_wait_is_offered_if_it_may_not_get_another_chance(home, text, kind, is_asked):
    party = seated_at(home, Side(hand=[spell("Deed", text, kind)], deck=[ELK]), Side(spells=[TONIC]), seats=2)
    party.people[0].pick("activate", "Deed")
    assert bool(party.people[1].prompt) == is_asked


@pytest.mark.parametrize(("lp", "turn", "is_asked"), [(8000, 1, False), (500, 1, True), (8000, 6, True)])
def test_burn_is_offered_when_it_would_finish_someone_and_at_the_last_end_phase(home, lp, turn, is_asked):
    dart = trap("Dart", "Inflict 500 damage to your opponent.")
    party = seated_at(home, Side(lp=lp), Side(spells=[dart]), seats=2, turn=turn)
    ann, bob = party.people
    ann.pick("main2")
    party.pass_until(bob).pick("main2")
    party.settle().pick("pass")
    assert bool(bob.prompt and "End Phase" in bob.prompt.detail) == is_asked


def test_a_battle_phase_with_no_attack_left_goes_on_by_itself_unless_the_player_wants_to_be_asked(home):
    party, ann, _ = two(home, hand=[ELK])
    assert ann.pick("battle") and party.settle().prompt.passes_soon
    party.wait(3)
    assert (party.settle(), party.game.state.phase) == (ann, "main2")
    party, ann, _ = two(home, hand=[ELK])
    assert ann.prefer(every_pass=True).pick("battle") and not party.settle().prompt.passes_soon


@pytest.mark.parametrize(
    ("text", "wish", "is_asked"),
    [
        ("", False, False),
        ("", True, True),
        ("While you have no cards in your hand, this card gains 900 ATK.", False, True),
    ],
)
def test_a_rush_is_asked_about_only_if_a_card_counts_the_hand_or_the_player_wants_it(home, text, wish, is_asked):
    party = seated_at(home, Side(monsters=[monster("Hermit", text=text)], deck=[ELK] * 5), people=1, seats=2)
    [ann] = party.people
    ann.prefer(every_rush=wish).pick("main2")
    while party.game.state.turn == 1:
        party.settle().pick("pass")
    assert (ann.prompt.title == "3 Card Rush?", len(party.game.pile(0, "hand"))) == (is_asked, 0 if is_asked else 3)
