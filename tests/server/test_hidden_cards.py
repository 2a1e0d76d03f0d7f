"""Declaring a name shows none, and a card that was seen cannot be followed once it lies among others."""

import pytest

from duelhall.bots import BOTS, consult
from duelhall.errors import DuelhallError
from tests.history.games import log_of, watched
from tests.server.party import seated_at
from tests.table import Side, monster, scry, solitaire, spell, trap

CRUSH = spell(
    "Crush", "Declare 1 card name; send all cards with the declared name from your opponent's hand to the GY."
)
PEEK = spell("Peek", "Look at your opponent's hand.")
OWL, ELK, JAR = monster("Owl"), monster("Elk"), trap("Jar", "Draw 1 card.")


def declaring(home, hand):
    party = seated_at(home, Side(hand=[CRUSH, ELK]), Side(hand=hand, deck=[JAR], grave=[ELK]), seats=2)
    return party, party.people[0].pick("activate")


def test_the_names_on_offer_are_only_those_that_the_player_knows(home, same_ids):
    prompts = [declaring(home, hand)[1].prompt for hand in ([OWL], [JAR])]
    assert prompts[0] == prompts[1]
    assert (prompts[0].any_name, [it.label for it in prompts[0].choices[:2]]) == (True, ["Elk", "Crush"])


def test_any_name_can_be_declared_and_outlasts_a_restart(home):
    party, ann = declaring(home, [OWL, OWL, JAR])
    for nonsense in ("", " ", "a\nb", "x" * 201):
        with pytest.raises(DuelhallError, match="one line"):
            ann.declare(nonsense)
    ann.declare("Owl")
    party.restart()
    party.settle()
    assert "You declare Owl." in ann.log
    assert [piece.card.name for piece in party.game.pile(1, "hand")] == ["Jar"]
    with pytest.raises(DuelhallError, match="No name"):
        next(it for it in party.people if it.prompt).declare("Owl")


def test_a_name_that_is_in_no_deck_is_in_the_replay(home):
    party, ann = declaring(home, [OWL])
    ann.declare("Nobody")
    party.settle(), ann.say("concede")
    assert "You declare Nobody." in log_of(watched(home, party.room.table.id))


@pytest.mark.parametrize("bot", ["heuristic", "lookahead"])
def test_a_bot_guesses_only_from_what_it_has_seen(bot):
    for hand in ([OWL], [JAR]):
        table = scry(Side(hand=[CRUSH, JAR]), Side(hand=hand, grave=[ELK]), players=2).activate(CRUSH)
        [pick] = consult(BOTS[bot]("test"), table.game)
        assert table.offered()[pick] == ("pick", "Elk")


def test_the_horde_declares_a_name_too():
    guess = spell("Guess", "Declare 1 card name; inflict 300 damage to your opponent.")
    assert solitaire(Side(hand=[OWL]), Side(deck=[guess, ELK, ELK])).end().wait().lp(0) <= 7700


@pytest.mark.parametrize("card", [OWL, JAR])
def test_a_card_set_from_a_hand_that_was_shown_has_a_new_id(home, card):
    party = seated_at(home, Side(hand=[PEEK]), Side(hand=[OWL, JAR]), seats=2)
    ann, bob = party.people
    ann.pick("activate")
    party.settle()
    shown = {
        it.id for update in ann.heard for beat in getattr(update, "beats", ()) for it in beat.scene.view.seats[1].hand
    }
    assert len(shown) == 2
    party.pass_until(bob).pick("set", card.name)
    party.settle()
    theirs = ann.update.scene.view.seats[1]
    [lying] = theirs.monsters + theirs.spells
    assert (lying.card, lying.id in shown) == (None, False)
