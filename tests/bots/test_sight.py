from contextlib import contextmanager
from copy import deepcopy
from random import Random

import pytest

from duelhall.bots import HeuristicBot, consult
from duelhall.bots.sight import Sight
from duelhall.cards import builtin
from duelhall.effects.decks import TopUntil
from duelhall.effects.selections import All, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.formats.duel import new_duel
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab.solitaire import Match
from tests.table import Side, duel, monster, solitaire, spell, trap


@contextmanager
def dealt_again(game, seat, random):
    """Swaps round the faces of the others' hidden cards, and shuffles every Deck, for a while."""
    hidden = [it for it in game.state.pieces if it.controller != seat and not it.face_up and it.place != "extra"]
    hidden.sort(key=lambda piece: not piece.on_field)
    faces = [(piece.card, piece.book) for piece in hidden]
    decks = [list(each.piles["deck"]) for each in game.state.seats]

    def deal(faces, decks):
        for piece, face in zip(hidden, faces, strict=True):
            piece.card, piece.book = face
        for each, deck in zip(game.state.seats, decks, strict=True):
            each.piles["deck"][:] = deck
        game.changed()

    left, dealt = random.sample(faces, len(faces)), []
    for piece in hidden:
        # Everyone can see whether a card on the field is a monster.
        dealt.append(next(it for it in left if not piece.on_field or it[0].is_monster == piece.card.is_monster))
        left.remove(dealt[-1])
    deal(dealt, [random.sample(deck, len(deck)) for deck in decks])
    yield
    deal(faces, decks)


@pytest.mark.parametrize("entry", builtin.decks(), ids=lambda entry: entry.id)
@pytest.mark.parametrize("format_", ["solitaire", "duel"])
def test_dealing_the_hidden_cards_again_changes_no_decision(entry, format_):
    match, random, decisions = Match(entry.deck, builtin.hordes()[0].deck, Settings()), Random(1), 0
    for seed in "ab":
        game = match.start(seed) if format_ == "solitaire" else new_duel([match.player] * 2, seed, rewindable=False)
        bots = [HeuristicBot(seed), HeuristicBot(seed)]
        while game.question and game.state.turn < 20:
            seat = game.question.seat
            with dealt_again(game, seat, random):
                blind = consult(deepcopy(bots[seat]), game)
            assert consult(bots[seat], game) == blind
            game.answer(blind)
            decisions += 1
    assert decisions > 30


def test_hidden_cards_show_only_how_they_lie():
    other = Side(hand=[monster("Held")], monsters=[(monster("Lurker"), "set")], spells=[trap("Snare", "Draw 1 card.")])
    sight = Sight(duel(Side(monsters=[(monster("Mine", 1234), "set")]), other).game, 0)
    theirs = [card for place in ("hand", "monsters", "spells", "deck") for card in sight.pile(1, place)]
    assert {(card.script, card.atk, card.defense, card.level) for card in theirs} == {(None, 0, 0, 0)}
    assert sight.pile(0, "monsters")[0].atk == 1234
    with pytest.raises(ValueError, match="its own cards"):
        sight.prospect(theirs[0])


def test_a_shield_can_be_attacked_and_not_read():
    sight = Sight(solitaire(Side(monsters=[monster("Knight")]), shields=[monster("Secret", 3000)]).game, 0)
    [target] = sight.targets(sight.pile(0, "monsters")[0])
    assert (target.card.place, target.card.script, target.card.atk) == ("aside", None, 0)


def test_a_dig_does_not_tell_how_deep_the_card_lies():
    you = Side(hand=[monster("Mine")], deck=[monster("Ant"), monster("Bee"), spell("Charm", "Draw 1 card.")])
    sight = Sight(duel(you).game, 0)
    assert len(sight.prospect(sight.pile(0, "hand")[0]).cards(TopUntil(fits=Cards((OfKind(("spell",)),))))) == 1


def test_an_effects_words_cannot_be_used_to_search_hidden_cards():
    you = Side(hand=[monster("Mine")], deck=[monster("Zebra"), monster("Ant")])
    sight = Sight(duel(you, Side(hand=[monster("Held"), spell("Charm", "Draw 1 card.")])).game, 0)
    prospect, monsters = sight.prospect(sight.pile(0, "hand")[0]), (OfKind(("monster",)),)
    assert [card.script for card in prospect.cards(All(Cards(monsters, ("hand",), "opponent")))] == [None, None]
    assert [card.script for card in prospect.cards(Top(1))] == [None]
    assert [card.script.card.name for card in prospect.cards(All(Cards(monsters, ("deck",), "you")))] == [
        "Ant",
        "Zebra",
    ]
