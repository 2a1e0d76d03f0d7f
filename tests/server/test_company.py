"""A table of several: waiting, passing, standing in, undo and consent."""

import pytest

from duelhall.errors import DuelhallError
from duelhall.formats.scry import actions
from duelhall.server.games.table import FAULT, REST_AFTER_FAULT, UNDO_REFUSED, UNDO_SECONDS
from duelhall.server.games.waiting import IDLE_SECONDS, NOTHING_TO_DO
from duelhall.server.messages import Answer
from duelhall.server.rooms.messages import Join, SetSeat, StandIn
from tests.server.party import Party, seated_at
from tests.table import Side, monster, spell, trap

GIANT, GUARD = monster("Giant", 2600), monster("Guard", 1000)
PIT = trap("Pit", "When your opponent Normal Summons a monster: Target that monster; destroy that target.")
BOLT = trap("Bolt", "Target 1 monster on the field; destroy it.")
RIDDLE = spell("Riddle", "Sing a song.")


def acting(party):
    return party.people[0].update.scene.view.acting


def test_the_table_names_whose_action_it_is_and_what_costs_the_point(home):
    party = seated_at(home, Side(hand=[GIANT], monsters=[GUARD]), Side(monsters=[GUARD]))
    ann, bob, cat, _ = party.people
    assert [page.update.waiting.words for page in (ann, bob)] == ["Your action", "Ann’s action"]
    assert {it.verb for it in ann.prompt.choices if it.costs_point} == {"summon", "set"}
    ann.pick("battle").pick("attack")
    assert [it.label for it in ann.prompt.choices] == ["Guard", "Attack Cat directly", "Attack Dan directly"]
    ann.pick("card")
    assert bob.log[1:3] == ["Ann’s Guard attacks your Guard.", "Ann’s Guard and your Guard destroy each other."]
    scry = cat.update.scene.scry
    assert (scry.point, scry.phases[:2], scry.ranks, scry.turns) == (False, ["battle", "main1"], [1] * 4, 6)


def test_an_alliance_is_offered_answered_and_ended(home):
    party = seated_at(home, Side(hand=[GIANT]))
    ann, bob, cat, _ = party.people
    ann.pick("Offer Cat an alliance")
    assert (cat.prompt.title, bob.update.scene.scry.offer.to) == ("Ally with Ann?", 2)
    cat.pick("yes"), ann.pick("part")
    assert cat.log == [
        "Ann offers you an alliance.",
        "You and Ann are allies.",
        "Ann ends the alliance with you, from the next turn on.",
    ]
    assert (bob.update.scene.scry.allies, bob.update.scene.scry.parting) == ([2, None, 0, None], [0, 2])


def window(home, **settings):
    party = seated_at(home, Side(hand=[GIANT], monsters=[GUARD]), Side(spells=[BOLT]), Side(spells=[PIT]), **settings)
    party.people[0].pick("summon").pick("Attack Position")
    return party, *party.people


def test_a_window_asks_everyone_at_once_and_names_nobody(home):
    party, ann, bob, cat, dan = window(home)
    assert [bool(page.prompt) for page in party.people] == [False, True, True, False]
    assert {page.update.waiting.seat for page in party.people} == {None}
    heard = len(ann.heard)
    cat.pick("activate")
    assert (cat.prompt, len(ann.heard)) == (None, heard)
    party.restart()
    assert cat.prompt is None
    bob.answer()
    assert dan.log[-1] == "Cat activates Pit, on Ann’s Giant."


def test_an_earlier_activation_outdates_the_later_answers(home):
    _, _, bob, cat, dan = window(home)
    stale = cat.prompt.number
    cat.pick("activate"), bob.pick("activate").pick("card", "Guard")
    assert dan.log[-1] == "Bob activates Bolt, on Ann’s Guard."
    assert "Bob activated Bolt" in cat.prompt.detail
    with pytest.raises(DuelhallError, match="answered already"):
        cat.send(Answer(stale, [0]))


def test_a_move_that_is_being_declared_is_shown_to_nobody_else(home):
    party, ann, bob, cat, _ = window(home)
    heard, asked, scene = [len(ann.heard), len(cat.heard)], cat.prompt, ann.update.scene
    assert bob.pick("activate").prompt.can_cancel
    bob.say("cancel").pick("activate")
    assert ([len(ann.heard), len(cat.heard)], cat.prompt) == (heard, asked)
    party.restart()
    assert (ann.update.scene, "Bolt" in ann.names_known, bob.prompt.can_cancel) == (scene, False, True)
    bob.say("cancel")
    assert (cat.prompt, "Bolt" in ann.names_known) == (asked, False)


def test_nobody_answers_for_another_seat(home):
    party = seated_at(home, Side(hand=[GIANT]))
    ann, bob, *_ = party.people
    for page, cause in ((bob, "answered already"), (party.page(), "watching")):
        with pytest.raises(DuelhallError, match=cause):
            page.send(Answer(ann.prompt.number, [0]))
    assert ann.log == []


def test_a_player_with_nothing_to_do_is_passed_for(home):
    party = seated_at(home, Side(hand=[GIANT, GUARD]), Side(hand=[GUARD]))
    ann = party.people[0].pick("set", "Giant")
    assert (ann.prompt.detail, acting(party)) == (NOTHING_TO_DO, 0)
    party.wait(IDLE_SECONDS[1])
    assert acting(party) == 1
    party.wait(3600)
    assert acting(party) == 1


def test_passing_until_something_happens(home):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]), seats=2)
    ann, bob = party.people
    ann.prefer(passing=True)
    bob.pick("battle").pick("pass")
    assert (acting(party), ann.update.preferences.passing) == (1, True)
    bob.pick("main2").pick("set").pick("pass")
    assert (acting(party), ann.update.preferences.passing) == (0, False)


def test_the_action_timer_passes_for_whoever_is_slow(home):
    party, ann, bob, *_ = window(home, action_seconds=20)
    assert (ann.update.waiting.seconds, bob.update.waiting.seconds) == (None, pytest.approx(20, abs=0.1))
    party.wait(20)
    assert (bob.prompt, ann.prompt.kind) == (None, "move")
    party.wait(20)
    assert (acting(party), ann.log) == (1, ["You Summon Giant."])


def test_a_bot_stands_in_answers_the_open_question_and_gives_the_seat_back(home):
    party, ann, bob, cat, _ = window(home)
    bob.prefer(respond="off"), cat.close()
    party.wait(3600)
    assert (ann.prompt, ann.room.seats[2].present) == (None, False)
    ann.send(StandIn(2, wanted=True))
    assert (ann.log[-1], ann.room.seats[2].stood_in) == ("Pit destroys your Giant.", True)
    cat.open(), ann.pick("pass"), bob.pick("pass")
    assert (cat.prompt.title, cat.log[-2]) == ("Your action", "Pit destroys Ann’s Giant.")


@pytest.mark.parametrize("how", ["leave", "concede"])
def test_a_bot_plays_on_for_someone_who_leaves(home, how):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]))
    ann, bob, *_ = party.people
    ann.say(how)
    assert (acting(party), ann.prompt, bob.update.result) == (1, None, None)
    assert len(bob.update.scene.view.seats[0].monsters) == 1
    assert "A bot plays on for Ann." in bob.log[:2]


def test_a_freed_seat_goes_to_a_newcomer_and_its_old_token_sees_no_more(home):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]))
    ann, bob, *_ = party.people
    ann.send(SetSeat(1, "open"))
    assert (bob.update.scene.view.viewer, bob.update.scene.view.seats[1].hand) == (None, [])
    eve = party.page().send(Join("Eve"))
    ann.pick("pass"), eve.pick("set")
    assert (eve.log[1:], bob.log[1:]) == (["You Set Guard."], ["Eve Sets a face-down monster."])


def test_undo_needs_everyones_consent_and_clears_a_standing_pass(home):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]), Side(hand=[GUARD]), people=3)
    ann, bob, cat = party.people
    with pytest.raises(DuelhallError, match="nothing to undo"):
        ann.say("undo")
    ann.pick("set"), party.wait(IDLE_SECONDS[1]), cat.prefer(passing=True)
    ann.say("undo"), bob.say("agree")
    assert (cat.update.undo.seat, cat.update.undo.undecided) == (0, [2])
    cat.say("decline")
    assert (ann.update.flash, ann.update.undo, ann.log) == (UNDO_REFUSED, None, ["You Set Giant."])
    ann.say("undo"), party.wait(UNDO_SECONDS)
    assert (bob.update.undo, acting(party)) == (None, 1)
    ann.say("undo"), bob.say("agree"), cat.say("agree")
    assert (acting(party), cat.log, cat.update.preferences.passing) == (0, [], False)
    assert ann.pick("summon").prompt.can_cancel


@pytest.mark.parametrize("gone", ["before", "meanwhile"])
def test_an_undo_does_not_wait_for_someone_who_has_gone_and_their_log_says_so(home, gone):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]), Side(hand=[GUARD]), people=3)
    ann, bob, cat = party.people
    ann.pick("set")
    if gone == "before":
        cat.close()
    ann.say("undo"), bob.say("agree")
    if gone == "meanwhile":
        cat.close()
    assert (ann.update.undo, ann.log, bob.log) == (None, [], [])
    assert cat.open().log == ["Ann took a move back while you were away."]


def test_a_remark_keeps_its_place_in_the_log_through_restarts_and_outlasts_an_undo(home):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]), seats=2)
    ann, bob = party.people
    ann.pick("set").pick("pass")
    party.do(lambda: party.room._deliver(party.room.table.remark(lambda seat: "Mind the cat." if seat == 0 else None)))
    bob.pick("set")
    log = ["You Set Giant.", "Mind the cat.", "Bob Sets a face-down monster."]
    assert ann.log == log
    party.restart()
    assert (ann.log, len(bob.log)) == (log, 2)
    for _ in range(2):
        ann.say("undo"), bob.say("agree")
    assert ann.log == ["Mind the cat."]


def with_tools(home):
    party = seated_at(home, Side(hand=[RIDDLE]), Side(hand=[GIANT, GUARD], spells=[PIT], deck=[BOLT]))
    assert "tools" not in [choice.verb for choice in party.people[0].pick("pass").party.people[1].prompt.choices]
    for page in party.people[1:]:
        page.pick("pass")
    party.people[0].pick("main2").pick("tools")
    return party.people


@pytest.mark.parametrize(
    ("steps", "secret", "to_all"),
    [
        (["Reveal", "A face-down card"], "Pit", True),
        (["Top of a Deck", "Bob"], "Bolt", True),
        (["Another player's hand", "Look at it"], "Giant", False),
    ],
)
def test_hand_tools_reach_hidden_cards_only_with_consent(home, steps, secret, to_all):
    ann, bob, cat, _ = with_tools(home)
    for agrees in (False, True):
        for step in steps:
            ann.pick(step)
        assert (bob.prompt.title, ann.prompt) == ("Let Ann reach your hidden cards?", None)
        assert cat.log[-2:] == [
            f"Ann uses a hand tool: {steps[0]}.",
            "Ann asks Bob to let a hand tool reach hidden cards.",
        ]
        bob.pick("yes" if agrees else "no")
        while ann.prompt.kind != "tools":
            ann.answer(ann.prompt.least if ann.prompt.kind == "number" else 0)
        assert (secret in ann.names_known, secret in cat.names_known) == (agrees, agrees and to_all)


def test_hand_tools_discard_from_another_hand_by_choice_or_at_random(home):
    ann, bob, cat, _ = with_tools(home)
    ann.pick("Another player's hand").pick("Look, and discard"), bob.pick("yes"), ann.pick("Giant")
    assert (cat.log[-1], "Guard" in cat.names_known) == ("Bob’s Giant is discarded.", False)
    ann.pick("Another player's hand").pick("Discard at random"), bob.pick("yes")
    assert cat.update.scene.view.seats[1].hand_size == 0


def test_a_stand_in_shows_nobody_its_persons_cards(home):
    ann, bob, *_ = with_tools(home)
    ann.pick("Another player's hand").pick("Look at it"), bob.close()
    ann.send(StandIn(1, wanted=True))
    assert (ann.log[-1], "Giant" in ann.names_known) == ("Bob refuses.", False)


def test_a_bots_move_that_fails_does_not_hold_the_table(home, monkeypatch):
    party = seated_at(home, Side(hand=[GUARD]), Side(hand=[GIANT]), seats=2, people=1)
    [ann] = party.people
    monkeypatch.setattr(actions.moves, "play", lambda *_: 1 / 0)
    assert ann.pick("pass").update.notice == FAULT
    party.wait(REST_AFTER_FAULT)
    assert ann.prompt.title == "Your action"


def test_conceding_in_a_team_takes_only_that_player_out(home):
    party = Party(home, 3, format="horde", decks="brought", seats=3)
    ann, bob, cat = party.people
    ann.say("start").say("start")
    assert (bob.update.waiting.words, bob.update.scene.horde.seat) == ("Ann’s turn", 3)
    assert bob.update.scene.view.seats[0].hand == []
    bob.say("concede")
    assert (bob.log[-1], cat.update.scene.horde.out) == ("You are out. The team fights on.", [1])
    ann.say("concede")
    assert (cat.prompt.title, cat.update.result) == ("Your move", None)
    assert cat.say("concede").update.result.reason == "The last player conceded."


def test_a_bot_gives_its_reason_for_an_alliance(home):
    [ann] = seated_at(home, Side(hand=[GUARD]), people=1).people
    assert len(ann.pick("ally", seat=1).log[-1].split(". ")) == 2
