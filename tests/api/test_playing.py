from copy import deepcopy
from random import Random

import pytest

import duelhall
from duelhall import DuelhallError, IllegalMoveError, InvalidMoveError
from duelhall.cards import builtin
from tests.table import Side, duel, monster, spell

DRAGONS = next(it.deck for it in builtin.decks() if it.id == "dragons")


def laid(*sides):
    """The API on a position of invented cards."""

    def start(watcher):
        game = duel(*sides).game
        game.watcher = watcher
        return game

    return duelhall.Game(start, 2, "laid")


def texts(game):
    return [str(move) for move in game.legal_moves]


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize(
    "start",
    [
        lambda: duelhall.solitaire("deep-sea", horde="ambush", seed=1),
        lambda: duelhall.solitaire("dragons", "warriors", "spellcasters", seed=2),
        lambda: duelhall.scry(players=6, settings={"teams": "on", "orichalcos": "on", "turns": 5}, seed=3),
        lambda: duelhall.scry("dragons", "warriors", settings={"extra_deck": "on"}, seed=4),
    ],
)
def test_random_moves_end_any_game_and_their_texts_play_it_again(start):
    game, again, random = start(), start(), Random(1)
    while moves := game.legal_moves:
        assert game.outcome() is None
        assert all(move.text.split()[0] == move.verb for move in moves)
        game.push(move := random.choice(moves))
        again.push(f" {move} ".upper())
    assert game.outcome().winners
    assert game.seat is None
    assert (again.outcome(), again.view()) == (game.outcome(), game.view())
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.push("end")


def sifting():
    sift = spell("Sift", "Send up to 3 monsters from your Deck to the GY.")
    game = laid(Side(hand=[sift], deck=[monster("Wren"), monster("Ant"), monster("Ant"), monster("Bee")]))
    game.push("activate Sift")
    return game


def test_several_cards_are_chosen_one_at_a_time():
    game = sifting()
    assert texts(game)[:2] == ["choose Ant (seat 0, deck)", "choose Ant (seat 0, deck) #2"]
    assert "done" not in texts(game)
    assert game.view().about.name == "Sift"
    game.push("choose Ant (seat 0, deck)")
    assert texts(game)[0] == "choose Ant (seat 0, deck) #2"
    twin = game.copy()
    game.push("done")
    assert names(game.view().sides[0].grave) == ["Ant", "Sift"]
    twin.push("choose Wren (seat 0, deck)")
    twin.push("choose Bee (seat 0, deck)")
    assert sorted(names(twin.view().sides[0].grave)) == ["Ant", "Bee", "Sift", "Wren"]


def test_a_built_in_bot_keeps_what_was_chosen_before_it_took_over():
    for name in ("Wren", "Bee"):
        game = sifting()
        game.push(f"choose {name} (seat 0, deck)")
        game.play("random", None, last_turn=game.view().turn)
        assert name in names(game.view(0).sides[0].grave)


def test_each_number_is_a_move():
    text = "Once per turn: You can declare a Level from 1 to 4; this card becomes that Level."
    game = laid(Side(monsters=[monster("Shifter", level=8, text=text)]))
    game.push("activate Shifter")
    assert texts(game) == ["choose 1", "choose 2", "choose 3", "choose 4"]
    game.push("choose 3")
    assert game.view().sides[0].monsters[0].level == 3


def test_a_hidden_card_can_be_attacked_and_not_read():
    theirs = Side(hand=[monster("Held")], monsters=[(monster("Lurker"), "set"), monster("Guard")])
    game = laid(Side(monsters=[monster("Knight")]), theirs)
    game.push("battle")
    game.push("attack Knight")
    assert texts(game) == ["choose a hidden card (seat 1, monsters)", "choose Guard (seat 1, monsters)"]
    seen = repr((game.view(), [move.card for move in game.legal_moves]))
    assert "Lurker" not in seen
    assert "Held" not in seen
    assert names(game.view(1).sides[1].hand) == ["Held"]
    assert (game.view(1).question, game.view(1).legal_moves) == ("", ())


def test_revealed_cards_are_named_in_the_choice_and_hidden_again_after_it():
    pry = spell("Pry", "Look at your opponent's hand, then discard 1 card from their hand.")
    game = laid(Side(hand=[pry]), Side(hand=[monster("Ant"), monster("Bee")]))
    game.push("activate Pry")
    assert texts(game) == texts(game.copy())
    assert sorted(texts(game)) == ["choose Ant (seat 1, hand)", "choose Bee (seat 1, hand)"]
    assert names(game.copy().view().sides[1].hand) == ["Ant", "Bee"]
    game.push("choose Bee (seat 1, hand)")
    assert game.view(0).sides[1].hand == ()


@pytest.mark.parametrize(
    ("move", "error"),
    [(None, InvalidMoveError), (0, InvalidMoveError), ("", InvalidMoveError), ("juggle", InvalidMoveError),
     ("summon Nobody", IllegalMoveError), ("done", IllegalMoveError)],
)  # fmt: skip
def test_a_bad_move_is_named_and_changes_nothing(move, error):
    game = duelhall.solitaire(seed=1)
    before = game.view()
    with pytest.raises(error):
        game.push(move)
    with pytest.raises(error):
        game.play(lambda view: move)
    assert game.view() == before


def test_a_copy_plays_on_alike_with_its_bots_and_leaves_the_game_alone():
    game = duelhall.scry(players=2, seed=1)
    assert game.play("random", last_turn=2) is None
    before, twin = game.view(), deepcopy(game)
    assert before.turn == 3
    twin.play("random")
    assert game.view() == before
    game.play("random")
    assert game.view() == twin.view()


def test_each_bot_is_shown_its_own_seat_only():
    views = []

    def mine(view):
        views.append(view)
        return view.legal_moves[-1]

    assert duelhall.scry(players=3, seed=1).play("heuristic", mine, "random")
    assert {view.seat for view in views} == {1}
    assert all(len(view.sides[1].hand) == view.sides[1].hand_size for view in views)
    assert not any(view.sides[0].hand for view in views if not view.chain)


def test_the_look_ahead_bot_is_there_by_name():
    game = duelhall.solitaire(seed=1)
    game.play("lookahead", last_turn=1)
    assert game.view().turn > 1


def test_a_game_with_no_seed_can_be_had_again():
    game = duelhall.solitaire()
    assert duelhall.solitaire(seed=game.seed).view() == game.view()
    assert duelhall.solitaire().seed != game.seed


def test_files_and_their_settings(tmp_path):
    deck, horde = tmp_path / "mine.ydk", tmp_path / "few.horde"
    deck.write_text("#main\n" + f"{DRAGONS.main[0].passcode}\n" * 12)
    horde.write_text(f"#duelhall horde 1\n#set shields=2\n30x {DRAGONS.main[0].name}\n")
    view = duelhall.solitaire(deck, horde=str(horde)).view()
    assert set(names(view.sides[0].hand)) == {DRAGONS.main[0].name}
    assert names(view.sides[1].shields) == [None, None]
    assert len(duelhall.solitaire(deck, horde=horde, settings={"shields": 4}).view().sides[1].shields) == 4


def test_a_cube_from_a_file_warns_of_what_it_leaves_out(tmp_path):
    cards = [card.name for card in builtin.cubes()[0].cards if not card.in_extra_deck][:90]
    (cube := tmp_path / "cube.txt").write_text("\n".join([*cards, cards[0]]), "utf-8")
    with pytest.warns(UserWarning, match="one copy of each"):
        game = duelhall.scry(players=2, cube=cube)
    assert set(names(game.view().sides[game.seat].hand)) < set(cards)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: duelhall.solitaire("dragon"), "built-in decks are: spellcasters, dragons"),
        (lambda: duelhall.solitaire(["dragons"]), "one name or one path"),
        (lambda: duelhall.solitaire(*["dragons"] * 13), "1 to 12 players"),
        (lambda: duelhall.solitaire(settings={"turns": 5}), "no setting called 'turns'"),
        (lambda: duelhall.scry(players=0), "2 to 6 players"),
        (lambda: duelhall.scry(players="four"), "a whole number"),
        (lambda: duelhall.scry("dragons"), "2 to 6 players"),
        (lambda: duelhall.scry("dragons", "dragons", players=2), "not both"),
        (lambda: duelhall.solitaire().view(1), "seats are 0 to 0"),
        (lambda: duelhall.solitaire().play(), "Give one bot"),
        (lambda: duelhall.solitaire().play("clever"), "no built-in bot: heuristic"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(DuelhallError, match=message):
        call()


def test_a_deck_with_an_unknown_card_is_refused(tmp_path):
    (deck := tmp_path / "mine.txt").write_text(f"12x {DRAGONS.main[0].name}\n3x Quillback Herald\n")
    with pytest.raises(DuelhallError, match="needs the card store"):
        duelhall.solitaire(deck)


def test_a_name_is_declared_from_the_whole_catalogue():
    crush = spell(
        "Crush", "Declare 1 card name; send all cards with the declared name from your opponent's hand to the GY."
    )
    held, offered = DRAGONS.main[0], []
    for hand in ([monster("Secret")], [held]):
        game = laid(Side(hand=[crush, monster("Spare")]), Side(hand=hand))
        game.push("activate Crush")
        offered.append(texts(game))
    assert offered[0] == offered[1]
    assert {f"choose {card.name}" for card in builtin.pool()} <= set(offered[0])
    with pytest.raises(IllegalMoveError, match=r"; and [\d,]+ more"):
        game.push("choose Secret")
    twin = game.copy()
    twin.push(f"choose {held.name}")
    assert names(twin.copy().view(0).sides[1].grave) == [held.name]
