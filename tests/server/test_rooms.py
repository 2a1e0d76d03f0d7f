"""The lobby, the draft and deck building."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.cards.lists import read_deck, to_ydk
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.hall import Hall
from duelhall.server.rooms import decks, limits, state
from duelhall.server.rooms.messages import Build, ChooseDeck, Configure, Join, NewRoom, Pick, RoomSettings, SetSeat
from duelhall.server.rooms.room import GAME_LOST
from duelhall.server.rooms.rooms import Rooms
from tests.server.party import Party

SMALL = {"packs": 2, "pack_size": 5}


def drafting(home, people=2, **settings):
    party = Party(home, people, **SMALL | settings)
    party.people[0].say("start")
    return party, *party.people


def configure(page, **changes):
    return page.send(Configure(replace(page.room.settings, **changes)))


def picks_made(page):
    return [seat.picks for seat in page.room.draft.seats]


def test_a_guest_needs_only_a_name_and_comes_back_by_token(home):
    party = Party(home)
    guest = party.page()
    assert (guest.room.you, guest.room.spectators) == (None, 1)
    guest.send(Join(" <b>Bob</b>\x1b\u202e "))
    assert [seat.name for seat in party.people[0].room.seats] == ["Ann", "<b>Bob</b>", "", ""]
    assert len(guest.token) >= 22
    assert (guest.reload().room.you, party.page(token=guest.token[:-1] + "é").room.you) == (1, None)
    assert guest.token not in repr(party.people[0].heard)


def test_the_hosts_phone_is_given_the_hosts_seat(home):
    party = Party(home)
    phone = party.page(host=True)
    assert (phone.room.you, phone.token) == (0, party.people[0].token)


@pytest.mark.parametrize(
    ("name", "cause"), [("\t", "Give a name"), ("x" * 21, "at most 20"), ("ANN", "taken"), ("You", "taken")]
)
def test_a_bad_name_is_refused(home, name, cause):
    guest = Party(home).page()
    with pytest.raises(DuelhallError, match=cause):
        guest.send(Join(name))
    assert [seat.kind for seat in guest.reload().room.seats] == ["person", "open", "open", "open"]


def test_only_the_host_changes_settings_fills_or_frees_seats_and_starts(home):
    host, guest = Party(home, 2).people
    for wish in (lambda: configure(guest, seats=5), lambda: guest.send(SetSeat(0, "open")), lambda: guest.say("start")):
        with pytest.raises(DuelhallError, match="Only the host"):
            wish()
    host.send(SetSeat(3, "bot")).send(SetSeat(1, "open"))
    configure(host, seats=2)
    assert (guest.room.you, [seat.name for seat in guest.room.seats]) == (None, ["Ann", "Rook"])
    with pytest.raises(DuelhallError, match="Every seat is taken"):
        guest.send(Join("Bob"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": 7}, "2 to 6 seats"),
        ({"seats": 2}, "3 people are seated"),
        ({"pack_size": 1}, "A pack holds"),
        ({"pick_seconds": 0}, "pick timer"),
        ({"rules": {"turns": 99}}, "turns"),
        ({"format": "horde", "horde": "nothing"}, "no such"),
        ({"cube": "../../host-token"}, "no such"),
    ],
)
def test_bad_settings_are_refused_and_change_nothing(home, changes, cause):
    host = Party(home, 3).people[0]
    before = host.room
    with pytest.raises(DuelhallError, match=cause):
        configure(host, **changes)
    assert host.reload().room == before


def test_a_cube_too_small_is_refused_with_the_numbers_and_smaller_packs_are_offered(home):
    party = Party(home)
    [host], cards = party.people, builtin.cubes()[0].cards[:179]
    listed = to_ydk(Deck("", (*cards, cards[0]))).replace("#main\n", "#main\n12345\n")
    cube = party.rooms.supply.add_cube("Mine.ydk", listed.encode())
    assert (cube.name, cube.size) == ("Mine", 179)
    assert cube.left_out == "Left out: 1 repeat, 1 unknown card."
    offer = configure(host, cube=cube.id).room.obstacle.offers[0]
    with pytest.raises(DuelhallError, match=r"179 cards.*need 180"):
        host.say("start")
    configure(host, packs=offer.packs, pack_size=offer.pack_size).say("start")
    assert len(host.room.draft.pack) == 14


def test_everyone_picks_at_once_and_sees_only_their_own_cards(home):
    party, ann, bob = drafting(home)
    spectator = party.page()
    assert not ann.cards.keys() & bob.cards.keys()
    passed = ann.room.draft.pack[1:]
    bob.take(), ann.take()
    assert bob.room.draft.pack == passed
    assert (spectator.cards, spectator.room.draft.pack, picks_made(spectator)[:2]) == ({}, [], [1, 1])


def test_reloading_three_times_or_repeating_a_click_makes_no_pick(home):
    party, ann, bob = drafting(home, pick_seconds=30)
    click = Pick(bob.room.draft.number, bob.room.draft.pack[0])
    ann.take(), bob.send(click)
    before = bob.room.draft
    for _ in range(3):
        bob.close(), party.wait(0.6), bob.open()
    with pytest.raises(DuelhallError, match="made already"):
        bob.send(click)
    with pytest.raises(DuelhallError, match="not in your pack"):
        bob.send(replace(click, number=2))
    assert (bob.room.draft, bob.room.draft.seconds) == (before, 28.2)


def test_a_restart_returns_everyone_to_their_seat_in_a_draft(home):
    party, ann, bob = drafting(home)
    ann.take(2), bob.take(1), bob.take()
    before = ann.room, bob.room
    party.restart()
    assert (ann.room, bob.room) == before


def test_nobody_is_played_for_while_everyone_is_away(home):
    party, ann, bob = drafting(home, pick_seconds=10)
    party.page()
    ann.close(), bob.close(), party.wait(3600)
    assert (picks_made(ann.open())[:2], ann.room.draft.seconds) == ([0, 0], 10)


def test_the_pick_timer_makes_one_pick_for_whoever_is_late(home):
    party, ann, bob = drafting(home, seats=2, pick_seconds=10)
    ann.take(), party.wait(10)
    assert (picks_made(bob), bob.room.draft.seconds) == ([1, 1], 10)


def test_a_deck_is_built_suggested_exported_and_played(home):
    party, ann, bob = drafting(home, seats=2, packs=3, pack_size=11)
    while ann.room.stage == "draft":
        next(page for page in (ann, bob) if page.room.draft.pack).take()
    suggestion = ann.room.building
    curve = suggestion.curve
    assert (len(suggestion.deck), len(suggestion.spare)) == (30, 3)
    assert sum(curve.levels) + curve.spells + curve.traps == 30
    for export in (suggestion.ydk, suggestion.ydke):
        read = read_deck(export, party.rooms.supply.hall.catalog).deck
        assert [card.name for card in read.main] == [ann.cards[key].name for key in suggestion.deck]
    with pytest.raises(DuelhallError, match="only your own picks"):
        ann.send(Build(bob.room.building.deck))
    assert "has 29" in ann.send(Build(suggestion.deck[1:])).reload().room.building.fault
    with pytest.raises(DuelhallError, match="at least 30"):
        ann.say("ready")
    assert ann.say("suggest").room.building == suggestion
    ann.send(Build(suggestion.deck + suggestion.spare)).say("ready")
    assert ann.room.stage == "building"
    seat = bob.say("ready").update.scene.view.seats[0]
    assert seat.deck + seat.hand_size == 33
    for wish, cause in ((lambda: configure(ann, seats=3), "only its timers"), (lambda: ann.say("rematch"), "is over")):
        with pytest.raises(DuelhallError, match=cause):
            wish()
    bob.say("concede")
    assert (ann.update.result.won, ann.update.result.reason) == (True, "Bob conceded.")
    assert len(ann.say("rebuild").room.building.deck) == 33
    assert (ann.say("lobby").room.stage, bob.room.you) == ("lobby", 1)


@pytest.mark.parametrize("kept", [29, 0])
def test_start_now_plays_a_short_deck_with_all_its_cards_and_leaves_it_as_it_was_built(home, kept):
    party, ann, bob = drafting(home, seats=2, decks="dealt", packs=3, pack_size=15)
    # The worst of his picks, which the suggestion would never play.
    own = [*bob.room.building.spare, *bob.room.building.deck][:kept]
    warning = bob.send(Build(own)).room.building.if_started
    ann.say("start")
    played = {card_key(piece.card): piece.card.name for piece in party.game.state.pieces if piece.owner == 1}
    added = [name for key, name in played.items() if key not in own]
    assert (len(played), len(added), bob.room.building.deck) == (30, 30 - kept, own)
    change = f"adds {added[0] if kept else '30 of your picks'}."
    assert warning == f"If the game starts now, it {change}"
    assert ([line.endswith(change) for line in bob.log].count(True), "adds" in str(ann.log)) == (1, False)


def test_an_extra_deck_that_is_too_large_loses_only_its_excess():
    main = tuple(builtin.cubes()[0].cards[:31])
    extra = tuple(replace(main[0], passcode=at, kinds=frozenset({"monster", "fusion"})) for at in range(1, 18))
    played = decks.playable(Deck("", main, extra))
    assert (played.main, len(played.extra), decks.fault(played)) == (main, 15, None)


def test_going_back_to_the_lobby_keeps_each_persons_deck_and_shows_it_to_nobody_else(home):
    party, ann, bob = drafting(home, decks="brought")
    bob.send(ChooseDeck(builtin.decks()[3].id))
    ann.say("lobby")
    assert bob.room.building.name == builtin.decks()[3].deck.name
    ann.say("start")
    assert bob.room.building.name == builtin.decks()[3].deck.name
    ann.say("lobby").send(SetSeat(1, "open"))
    assert party.page().send(Join("Eve")).room.building is None


def test_a_guest_cannot_choose_one_of_the_hosts_own_decks(home):
    party, ann, bob = drafting(home, decks="brought")
    own = party.rooms.supply.hall.add_deck("Mine", to_ydk(builtin.decks()[2].deck).encode()).summary.id
    with pytest.raises(DuelhallError, match="no such built-in deck"):
        bob.send(ChooseDeck(own))
    assert ann.send(ChooseDeck(own)).room.building.name == "Mine"
    assert bob.send(ChooseDeck(builtin.decks()[3].id)).room.building.name == builtin.decks()[3].deck.name


def test_a_pick_that_cannot_be_saved_is_not_made(home, monkeypatch):
    _, ann, _ = drafting(home)

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(DuelhallError, match="No space left"):
        patch.setattr(state, "write_atomically", full)
        ann.take()
    assert picks_made(ann.take())[0] == 1


def test_two_programs_on_one_room_do_no_harm(home):
    party, ann, bob = drafting(home)
    other = party.room
    party.restart()
    bob.take()
    party.room = other
    other.enter(ann.guest)
    with pytest.raises(DuelhallError, match="another copy"):
        ann.take()
    assert picks_made(ann.take())[:2] == [1, 1]


def test_a_damaged_room_is_set_aside_and_a_lost_game_keeps_its_decks(home):
    broken, whole = Party(home), Party(home, start=True, decks="dealt")
    path = home / "rooms" / f"{broken.room.id}.json"
    path.write_bytes(path.read_bytes()[:40])
    assert [room.id for room in whole.rooms.summaries()] == [whole.room.id]
    assert path.with_suffix(".damaged").is_file()
    [you], deck = whole.people, whole.people[0].room.building.deck
    whole.room.close()
    whole.rooms.supply.hall.games.delete(whole.room.state.game)
    whole.restart()
    assert (you.room.stage, you.room.building.deck, you.heard[-1].message) == ("building", deck, GAME_LOST)


def test_no_room_is_deleted_to_make_space(home):
    party = Party(home, seats=2, decks="dealt", start=True)
    deck = party.people[0].say("concede").room.building.deck
    for _ in range(70):
        party.rooms.create(NewRoom("Ann", RoomSettings(decks="brought")))
    party.restart()
    assert (len(party.rooms.summaries()), party.people[0].room.building.deck) == (71, deck)


def test_a_second_damaged_file_of_one_name_does_not_replace_the_first(home):
    party = Party(home)
    for text in ("first", "second"):
        (home / "rooms" / f"{party.room.id}.json").write_text(text)
        party.rooms.summaries()
    assert sorted(path.read_text() for path in home.glob("rooms/*.damaged")) == ["first", "second"]


def test_spectators_and_messages_are_limited(home):
    party = Party(home)
    for _ in range(limits.MOST_SPECTATORS):
        party.page()
    with pytest.raises(DuelhallError, match="20 spectators"):
        party.page()
    assert party.people[0].reload().room.you == 0
    allowance = limits.Allowance(lambda: party.now, limits.MESSAGES)
    for _ in range(limits.MESSAGES.at_once):
        allowance.spend()
    with pytest.raises(DuelhallError, match="Too many"):
        allowance.spend()
    party.wait(0.1)
    allowance.spend()


def test_a_version_1_room_opens(home):
    (home / "rooms").mkdir()
    shutil.copy(Path(__file__).with_name("saves") / "room-version-1.json", home / f"rooms/{'0' * 16}.json")
    saved = Rooms(home, Hall(home)).open("0" * 16).state
    assert ([chair.name for chair in saved.chairs], len(saved.draft.picks(0))) == (["Ann", "Rook"], 1)
