"""A replay is what was shown."""

import gzip
import re
from random import Random

import pytest

from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.server.games import answers
from duelhall.server.history import archive as archiving
from duelhall.server.history.replay_file import pack
from tests.history.games import archive, begun, log_of, play, scenes_of, seats_of, watched
from tests.server.party import Party
from tests.server.test_room_games import play as play_together
from tests.server.test_room_games import start


def comes_in_order(wanted, among):
    rest = iter(among)
    return all(each in rest for each in wanted)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_replay_has_the_log_and_every_table_that_the_player_saw(home, seed):
    sitter = begun(home, seed, deck=seed, horde=seed)
    seen = play(sitter, seed, 80)
    replay = watched(home, sitter.id)
    assert log_of(replay) == sitter.log
    assert len(seen) >= 5
    # A move may leave the table as it was.
    assert comes_in_order(
        [it for it, after in zip(seen, [*seen[1:], None], strict=True) if it != after], scenes_of(replay)
    )
    assert replay.game.result == sitter.update.result
    assert {card.key for card in replay.cards} <= sitter.cards.keys()
    assert {"summon", "attack"} <= {frame.kind for frame in replay.frames}


def test_undone_moves_are_not_in_it(home):
    sitter = begun(home)
    play(sitter, 4, 60, undoing=True)
    assert log_of(watched(home, sitter.id)) == sitter.log


def test_it_opens_unchanged_once_the_cards_play_differently(home, monkeypatch):
    sitter = begun(home)
    play(sitter, 1, 20)
    before = watched(home, sitter.id)
    monkeypatch.setattr(archiving, "retell", None)
    assert watched(home, sitter.id) == before


def test_answers_that_no_longer_fit_leave_the_saved_log_and_positions(home, monkeypatch):
    sitter = begun(home)
    play(sitter, 1, 40)

    def refuse(question, given):
        raise IllegalAnswerError("That choice is no longer offered.")

    monkeypatch.setattr(answers, "recall", refuse)
    replay = watched(home, sitter.id)
    assert log_of(replay) == sitter.log
    assert scenes_of(replay)[-1] == sitter.update.scene


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("scry", {"seats": 3, "decks": "dealt", "rules": {"turns": 5}}),
        ("team", {"seats": 2, "format": "horde", "decks": "brought"}),
    ],
)
def test_a_rooms_replay_is_the_hosts_view_and_holds_nobody_elses_secrets(home, monkeypatch, kind, settings):
    monkeypatch.setenv("DUELHALL_SEED", "a-telltale-seed")
    party = Party(home, 2, **settings)
    start(party)
    play_together(party, Random(1), moves=400 if kind == "scry" else 40)
    host, guest = party.people
    for page in (guest, host):
        if not host.update.result:
            page.say("concede")
    [entry] = archive(home).history().entries
    replay = watched(home, entry.id)
    assert (entry.game.kind, entry.game.viewer, entry.game.players[:2]) == (kind, 0, ["Ann", "Bob"])
    assert entry.has_challenge == (kind == "team")
    assert log_of(replay) == host.log
    assert scenes_of(replay)[-1] == host.update.scene
    text = gzip.decompress(pack(replay)).decode()
    assert "telltale" not in text
    secrets = guest.cards.keys() - host.cards.keys()
    assert secrets or kind == "team"
    assert not secrets & set(re.findall(r"[0-9a-f]{12}", text))


def test_a_host_with_no_seat_keeps_the_public_view(home):
    party = Party(home, 2, seats=2, decks="dealt", rules={"turns": 5})
    start(party)
    party.people[0].say("leave")
    party.people[1].say("concede")
    history = archive(home).history()
    replay = watched(home, history.entries[0].id)
    assert (replay.game.viewer, history.by_deck) == (None, [])
    assert any(seat.hand_size for seat in seats_of(replay))
    assert not any(seat.hand for seat in seats_of(replay))
