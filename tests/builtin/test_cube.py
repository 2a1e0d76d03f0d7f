"""The shape of the built-in cube. That its cards are automatic and mean what is printed is tested with the pool."""

from collections import Counter

from duelhall.cards import builtin
from duelhall.draft import curve, shortage
from duelhall.draft.effect_weights import needs_partners
from duelhall.effects.actions import CardAction
from duelhall.effects.script import Activated
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Quantity
from duelhall.effects.traits import Among, Non, OfType
from duelhall.engine.model.use import Use
from duelhall.engine.query import has_traits
from duelhall.text import compile_card
from tests.table import Side, scry

CUBE = builtin.cubes()[0].cards
EFFECTS = [(card, effect) for card in CUBE for effect in compile_card(card).effects]


def test_it_is_a_singleton_cube_for_six_with_no_extra_deck_monsters():
    assert len(set(CUBE)) == len(CUBE) >= 300
    assert shortage(len(CUBE), 6) is None
    assert not any(card.in_extra_deck for card in CUBE)


def test_most_monsters_need_no_tribute_and_few_need_two():
    shape = curve(CUBE)
    assert 0.55 <= shape.monsters / len(CUBE) <= 0.7
    assert shape.no_tribute / shape.monsters >= 0.8
    assert 0 < 2 * shape.two_tributes <= shape.one_tribute


def test_at_least_half_of_even_the_monsters_have_effects():
    monsters = [card for card in CUBE if card.is_monster]
    assert 2 * sum("effect" in card.kinds for card in monsters) >= len(monsters)


def test_a_fifth_of_the_cards_can_respond():
    fast = {card for card in CUBE if not card.kinds.isdisjoint(("trap", "quick-play"))}
    fast |= {card for card, effect in EFFECTS if isinstance(effect, Activated) and effect.kind == "quick"}
    assert len(fast) >= len(CUBE) / 5


def test_no_plain_monster_is_too_weak_to_play():
    plain = [card for card in CUBE if card.is_monster and "normal" in card.kinds]
    assert [card.name for card in plain if card.atk < (1600 if card.level <= 4 else 2400) and card.defense < 2000] == []


def test_no_card_needs_a_named_partner():
    assert [card.name for card, effect in EFFECTS if needs_partners(effect)] == []


def test_no_card_misfires_when_every_monster_is_of_every_type():
    """A sweep of one Type would hit every monster, and an effect for all other Types none."""
    for card, effect in EFFECTS:
        for term in effect.walk():
            assert not (isinstance(term, Non) and isinstance(term.trait, OfType)), card.name
            if isinstance(term, CardAction) and isinstance(term.cards, All) and term.cards.cards.whose != "you":
                traits = {type(trait) for trait in term.cards.cards.traits}
                assert OfType not in traits or Among in traits, card.name


def test_whatever_a_card_looks_for_in_its_players_own_cards_is_common():
    game = scry(Side(grave=CUBE)).game
    pieces, found = game.pile(0, "grave"), Counter()
    for card, effect in EFFECTS:
        for phrase in (term.cards for term in effect.walk() if isinstance(term, Choose)):
            if {"deck", "hand", "grave"}.issuperset(phrase.places) and not any(
                isinstance(it, Quantity) for it in phrase.walk()
            ):
                fits = sum(has_traits(Use.of(game, pieces[0]), piece, phrase, peek=True) for piece in pieces)
                found[card.name] = min(found.get(card.name, fits), fits)
    assert len(found) > 50
    assert {name: count for name, count in found.items() if count < 8} == {}
