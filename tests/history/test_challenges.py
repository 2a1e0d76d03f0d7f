"""A challenge: the same Horde in the same order, on another Duelhall."""

from dataclasses import replace

import pytest

from duelhall.cards import builtin
from duelhall.cards.custom import Design, forged
from duelhall.cards.deck import Deck
from duelhall.errors import DuelhallError
from duelhall.server.hall import Hall
from duelhall.server.history import challenges
from duelhall.server.history.challenge_link import Challenge, read_link, write_link
from tests.history.games import archive, begun, play
from tests.server.party import Party
from tests.server.sitting import Sitter, dealt
from tests.server.test_room_games import start

DECKS = [deck.id for deck in builtin.decks()]
CARDS = [card.passcode or card.name for card in builtin.hordes()[0].deck.main]
CHALLENGE = Challenge("Rivals", {"shields": 3}, CARDS)


def names(game, seat, *places):
    return [[piece.card.name for piece in game.state.seats[seat].piles[place]] for place in places]


def hordes_side(game):
    return names(game, -1, "aside", "deck")


def accept(home, challenge, deck=DECKS[0]):
    return Sitter(home, challenges.start(challenge, deck, Hall(home)).id)


@pytest.mark.parametrize("horde", [0, -1])
def test_any_deck_meets_the_same_shields_and_horde_and_is_itself_shuffled_afresh(home, tmp_path, horde):
    sitter = begun(home, horde=horde, shields=3, shield_damage="on")
    faced, own = hordes_side(sitter.table.game), [names(sitter.table.game, 0, "hand", "deck")]
    play(sitter, 1, 25)
    challenge = read_link(write_link(archive(home).challenge(sitter.id)).text)
    for deck in (DECKS[0], *DECKS):
        friend = accept(tmp_path, challenge, deck)
        assert hordes_side(friend.table.game) == faced
        assert friend.table.match.rules.settings == sitter.table.match.rules.settings
        shuffled = names(friend.table.game, 0, "hand", "deck")
        assert shuffled not in own
        own.append(shuffled)
    friend.command("concede")
    assert archive(tmp_path).challenge(friend.id) == challenge


def test_a_teams_game_is_a_challenge_for_one(home):
    party = Party(home, 2, seats=2, format="horde", decks="brought")
    start(party)
    faced = hordes_side(party.game)
    for page in party.people:
        page.say("concede")
    [entry] = archive(home).history().entries
    assert hordes_side(accept(home, archive(home).challenge(entry.id)).table.game) == faced


def test_a_new_horde_is_saved_once_so_that_play_again_works(home, tmp_path):
    horde = Deck("Home-made", builtin.hordes()[0].deck.main[:20], (), ())
    (sitter := dealt(home, builtin.decks()[0].deck, horde, 1)).command("concede")
    challenge = archive(home).challenge(sitter.id)
    accept(tmp_path, challenge)
    friend, hall = accept(tmp_path, challenge), Hall(tmp_path)
    assert [len(it.deck.main) for it in hall.library.hordes() if not it.built_in] == [20]
    assert hall.new_game(friend.update.rematch).horde == challenge.horde


def test_the_terms_name_the_changed_settings(home):
    terms = challenges.terms(replace(CHALLENGE, settings={"shields": 3, "shield_damage": "on"}), Hall(home))
    assert (terms.horde, terms.size, terms.shields, len(terms.faces)) == ("Rivals", len(CARDS), 3, 3)
    assert len(terms.settings) == 1


def test_either_form_is_read_from_a_wrapped_and_quoted_message():
    link = write_link(CHALLENGE)
    assert read_link(f"http://127.0.0.1:8000/{link.fragment}") == CHALLENGE
    assert read_link(f"Try this!\n> {link.text[:60]}\n> {link.text[60:]} and good luck") == CHALLENGE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no challenge"),
        (write_link(CHALLENGE).text[:-12], "cut off"),
        ("duelhall:challenge/1/", "cut off"),
        ("duelhall:challenge/3/abc", "newer Duelhall"),
        (write_link(replace(CHALLENGE, order=[*CARDS, 5, 10**30, "Nobody"])).text, "lacks 3 of"),
        (write_link(replace(CHALLENGE, order=CARDS[:2])).text, "too few"),
        (write_link(replace(CHALLENGE, order=[1] * 100_000)).text, "limit"),
        (write_link(replace(CHALLENGE, settings={"shields": "many"})).text, "shields"),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_link_is_refused_with_its_cause(home, text, cause):
    with pytest.raises(DuelhallError, match=cause):
        accept(home, read_link(text))
    assert not list(home.glob("games/*"))


def test_a_challenge_carries_its_custom_cards(home, tmp_path):
    imp = forged(Design("Ink Imp", ("monster", "normal"), "", "DARK", "Fiend", 2, 500, 500))
    sitter = dealt(home, builtin.decks()[0].deck, Deck("Imps", (imp,) * 9), 1, shields=1)
    sitter.command("concede")
    link = write_link(archive(home).challenge(sitter.id)).text
    assert hordes_side(accept(tmp_path, read_link(link)).table.game) == [["Ink Imp"], ["Ink Imp"] * 8]
