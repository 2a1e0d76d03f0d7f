from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import ask_cards
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving
from duelhall.engine.play.master_rule import MasterRule
from duelhall.engine.play.setup import Player, deal, seat_players
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.text import compile_card

SECRET = b"secret"


def duel(seed):
    players = [Player(it.id, [*map(compile_card, it.deck.main)]) for it in builtin.decks()[:2]]
    state = seat_players(MasterRule(), players, str(seed))
    for seat in (0, 1):
        deal(state, seat, 5)
    return Game(MasterRule(), state)


def seen_by(viewer, game):
    vantage = Vantage(viewer, SECRET)
    return Viewer(vantage).view(game), vantage.met


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_re_dealing_what_a_viewer_cannot_see_leaves_their_view_as_it_is(viewer):
    game, random, set_cards = duel(viewer), Random(1), 0
    for _ in range(120):
        if not (question := game.question):
            break
        if not game.chain:
            twin = game.copy()
            hidden = [
                it for it in twin.state.pieces if it.place == "deck" or not (it.face_up or it.controller == viewer)
            ]
            set_cards += any(piece.on_field for piece in hidden)
            faces = random.sample([(piece.card, piece.book) for piece in hidden], len(hidden))
            for piece, face in zip(hidden, faces, strict=True):
                piece.card, piece.book = face
            for seat in twin.state.seats:
                random.shuffle(seat.piles["deck"])
            twin.state.seed = "another"
            twin.changed()
            assert seen_by(viewer, twin) == seen_by(viewer, game)
        is_number = question.kind == "number"
        game.answer([question.least] if is_number else random.sample(range(len(question.options)), question.least))
    assert set_cards


def test_an_id_follows_a_card_in_the_open_but_not_through_a_hand_or_a_deck():
    game, vantage = duel(0), Vantage(1, SECRET)
    piece = game.pile(0, "hand")[0]
    ids = []
    for place in ("spells", "grave", "deck", "spells", "hand"):
        moving.relocate(game, piece, place)
        ids.append(vantage.id_of(piece))
    assert ids[0] == ids[1]
    assert len(set(ids)) == 4
    assert Vantage(1, b"another game").id_of(piece) != ids[-1]


@pytest.mark.parametrize("pile", ["hand", "extra", "deck"])
@pytest.mark.parametrize("place", ["monsters", "spells", "banished"])
def test_a_card_seen_in_another_players_pile_is_not_known_again(pile, place):
    game, viewer = duel(0), Viewer(Vantage(1, SECRET))
    piece = game.pile(0, "hand")[0]
    moving.relocate(game, piece, pile)
    viewer.vantage.show([piece])
    ids = [viewer.piece(game, piece).id]
    viewer.vantage.forget()
    for _ in range(2):
        ids.append(viewer.piece(game, piece).id)
        game.state.tick()
    moving.relocate(game, piece, place, face_up=False)
    assert len({*ids, viewer.piece(game, piece).id}) == 4


def test_the_backs_of_another_players_hand_are_offered_in_no_telling_order():
    game = duel(0)
    hand, use, places = game.pile(0, "hand"), Use.of(game, game.pile(1, "hand")[0]), set()
    for _ in range(40):
        game.state.tick()
        places.add([option.piece for option in next(ask_cards(1, "discard", hand, use=use)).options].index(hand[-1]))
    assert places == set(range(len(hand)))


def test_a_revealed_card_is_known_until_it_moves():
    game, vantage = duel(0), Vantage(1, SECRET)
    piece = game.pile(0, "hand")[0]
    assert vantage.card_of(piece) is None
    vantage.show([piece])
    assert vantage.met[vantage.card_of(piece)] == piece.card
    moving.relocate(game, piece, "spells")
    assert vantage.card_of(piece) is None
