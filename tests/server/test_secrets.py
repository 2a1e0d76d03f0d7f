"""Re-dealing the cards that a player cannot see changes no message."""

from dataclasses import replace
from random import Random

import pytest

from duelhall.cards import builtin
from tests.server.sitting import any_picks, dealt, monster, spell, staged, trap

CANARY = monster("Canary", 4321, 1234, 12, attribute="DIVINE")


def transcript(you, seed):
    random, told = Random(seed), [you.update]
    while you.prompt and len(told) < 25:
        told.append(you.answer(*any_picks(you.prompt, random)))
    return [*told, you.reopen()]


@pytest.mark.parametrize("seed", range(4))
def test_horde_cards_that_were_never_shown_could_have_been_any(home, same_ids, seed):
    deck, horde = builtin.decks()[seed].deck, builtin.hordes()[seed % 3].deck
    you = dealt(home, deck, horde, f"secret-{seed}")
    told = transcript(you, seed)
    theirs = [piece for piece in you.table.game.state.pieces if piece.owner == 1][::-1]
    unseen = [not it.face_up and it.life == 0 and it.card.name not in {c.name for c in deck.main} for it in theirs]
    revealed = any(beat.kind == "reveal" and beat.shown for update in told for beat in update.beats)
    unseen = [
        hide and not (revealed and it.card.name in " ".join(you.log)) for hide, it in zip(unseen, theirs, strict=True)
    ]
    assert sum(unseen) > 20
    redealt = replace(horde, main=tuple(CANARY if hide else it.card for hide, it in zip(unseen, theirs, strict=True)))
    assert transcript(dealt(home, deck, redealt, f"secret-{seed}"), seed) == told
    assert "secret-" not in repr(told)


def test_a_shield_offered_as_a_target_has_no_identity(home, same_ids):
    told = []
    for shields in ([CANARY, monster("Wall")], [monster("Fence"), monster("Gate", text="Sing a song.")]):
        you = staged(home, field=[monster("Guard")], shields=shields, horde=[monster("Bard", text="Hum.")])
        you.pick("battle")
        told.append(you.pick("attack"))
        assert [(it.label, it.piece.card) for it in you.prompt.choices] == [("A face-down Shield", None)] * 2
    assert told[0] == told[1]


def test_a_search_does_not_show_the_order_of_the_deck(home):
    call = spell("Call", "Add 1 Level 4 monster from your Deck to your hand.")
    cards = [monster("Cy"), monster("Al"), monster("Bo")]
    for deck in (cards, cards[::-1]):
        you = staged(home, hand=[call], deck=deck)
        assert "Al" not in [card.name for card in you.cards.values()]
        you.pick("activate")
        assert [you.name(choice) for choice in you.prompt.choices] == ["Al", "Bo", "Cy"]


@pytest.mark.parametrize("tool", [["Return to the hand", "card"], ["Change position", "card", "Set"]])
def test_hand_tools_do_not_name_a_set_monster_of_the_horde(home, tool):
    lurker = monster("Lurker", text="FLIP: Draw 1 card.")
    you = staged(home, deck=[trap("Riddle", "Sing a song.")], horde=[lurker])
    you.pick("end")
    you.pick("tools")
    for choice in tool:
        if choice == "card" and you.prompt.kind == "choice":
            you.pick("The field")
        you.pick(choice)
    assert "The Horde Sets a face-down monster." in you.log
    assert "Lurker" not in [card.name for card in you.cards.values()]
