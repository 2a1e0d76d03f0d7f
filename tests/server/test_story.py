import pytest

from tests.server.sitting import monster, spell, staged, trap, words

GIANT = monster("Giant", 2600, 2000)
GUARD = monster("Guard", 1000, 1200)
BOLT = spell("Bolt", "Target 1 monster on the field; destroy it.")


def test_a_battle_and_its_damage_are_one_line(home):
    you = staged(home, field=[GUARD], horde=[GIANT])
    you.pick("end")
    assert you.log == [
        "You have 1 monster to its 0: Swarm! Giant is Level 4, so 4 more.",
        *["Straw Man defends: 100 can't beat your 1000."] * 4,
        "You draw Straw Man.",
    ]
    you = staged(home, field=[GUARD], theirs=[GIANT])
    you.pick("end")
    assert "Giant beats Guard. You lose 1600 LP." in you.log
    assert not [line for line in you.log if "attacks" in line or "destroyed" in line]


def test_the_horde_shouts_its_procedure_and_phases_are_not_lines(home):
    you = staged(home, field=[GUARD])
    beats = you.pick("end").beats
    [swarm] = [beat for beat in beats if beat.kind == "swarm"]
    assert [span.text for span in swarm.speech if span.shout] == ["Swarm!"]
    assert (swarm.scene.horde.swarm_due, you.cards[swarm.scene.horde.swarm.card].name) == (1, "Straw Man")
    assert [words(beat.speech) for beat in beats if beat.kind == "turn"] == ["The Horde’s turn.", "Your turn."]
    assert [beat.line for beat in beats if beat.kind == "phase"] == [None] * 6


def test_a_direct_attack(home):
    you = staged(home, horde=[GIANT])
    [hit] = [beat for beat in you.pick("end").beats if beat.kind == "damage"]
    assert words(hit.line.spans) == "Giant attacks you directly. You lose 2600 LP."
    assert (hit.seat, hit.amount, hit.scene.view.seats[0].lp) == (0, 2600, 5400)


def test_a_spent_spell_moves_without_a_line(home):
    you = staged(home, hand=[BOLT], theirs=[GIANT])
    beats = you.pick("activate").beats
    assert you.log == ["You activate Bolt, on Giant.", "Bolt destroys Giant."]
    assert [beat.kind for beat in beats] == ["activate", "destroy", "move"]
    assert beats[-1].scene == you.update.scene
    assert [you.cards[key].name for key in beats[0].shown] == ["Bolt"]


def test_a_cost_is_told_after_its_card_and_a_draw_once(home):
    trade = spell("Trade", "Discard 1 card; draw 2 cards.")
    you = staged(home, hand=[trade, GUARD], deck=[GIANT, GIANT])
    you.pick("activate")
    assert you.log == ["You activate Trade.", "You discard Guard.", "You draw 2 copies of Giant."]


def test_a_search_is_told_once_and_asks_nothing_of_copies(home):
    call = spell("Call", 'Add 1 "Giant" from your Deck to your hand.')
    you = staged(home, hand=[call], deck=[GIANT, GIANT])
    you.pick("activate")
    assert you.log == ["You activate Call.", "Call finds Giant."]


def test_shields_hold_and_break_and_the_last_blow_wins(home):
    you = staged(home, field=[GUARD, GIANT, GIANT], shields=[monster("Wall", 1500, 2000)])
    you.pick("battle")
    you.pick("attack", "Guard")
    assert you.update.scene.horde.shields[0].state == "held"
    assert you.log[-1] == "Guard is destroyed."
    you.pick("attack")
    assert you.update.scene.horde.shields[0].state == "broken"
    result = you.pick("attack").result
    assert (result.won, result.shields_broken, result.turns, you.prompt) == (True, 1, 3, None)


def test_the_inspector_gets_the_sum_behind_a_stat(home):
    cards = [monster("Chief", 1300, 1400, 2), monster("Kin", 300, 200), monster("Other", attribute="FIRE")]
    you = staged(home, horde=cards, siege_boost="on")
    [chief] = you.pick("end").scene.view.seats[1].monsters
    rows = [(you.cards[row.card].name, row.why, row.atk, row.defense) for row in chief.monster.sum]
    assert rows == [("Chief", "On the card", 1300, 1400), ("Kin", "Siege", 300, 200)]
    assert (chief.monster.atk, len(chief.attached)) == (1600, 1)


def test_free_hand_tools_are_not_put_down_to_some_card(home):
    you = staged(home, hand=[trap("Riddle", "Sing a song.")], theirs=[GIANT, GUARD])
    you.pick("tools")
    you.pick("Destroy")
    assert (you.prompt.card, you.prompt.detail) == (None, "")
    you.pick("Giant")
    assert you.log == ["You destroy Giant."]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("{seat} declares “{7}”.", "You declare “{7}”."),
        ("{seat} declares {{0}} and {{seat}}.", "You declare {0} and {seat}."),
        ("{seat} guesses {0}.", "You guess Guard."),
        ("{seat} pass{es}.", "You pass."),
        ("{seat} has {0}, which applies.", "You have Guard, which applies."),
    ],
)
def test_a_note_of_a_kind_that_nobody_has_worded_is_told_as_it_stands(home, words, told):
    you = staged(home, field=[monster("Guard")])
    game = you.table.game
    game.tell("unheard of", 0, words, *game.pile(0, "monsters"))
    assert you.pick("battle").beats[0].kind == "note"
    assert you.log == [told]


def test_a_card_that_moves_itself_is_named_once(home):
    you = staged(home, field=[monster("Mole", text="Once per turn: You can return this card to the hand.")])
    you.pick("activate", "Mole")
    assert you.log[-1] == "Mole returns itself to the hand."
