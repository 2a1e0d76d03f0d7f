"""The checksum of a card's meaning moves when the meaning does, and only then."""

from canonical import canonical, checksum
from duelhall.effects.actions import Discard, Draw
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import And, During, Exists
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Named, OfType
from duelhall.text import compile_card
from meanings import described, difference, moved
from tests.table import spell

A, B, C = Named("Ash"), Named("Birch"), OfType(("Plant",))


def script(text):
    return compile_card(spell("Probe", text))


def test_the_order_of_traits_places_and_conjuncts_does_not_matter():
    one = And((Exists(Cards((C, Either((A, B))), ("hand", "grave"))), During(("end",))))
    other = And((During(("end",)), And((Exists(Cards((Either((B, A)), C), ("grave", "hand"))),))))
    assert canonical(one) == canonical(other)
    assert canonical(Cards((A, B))) != canonical(Cards((Either((A, B)),)))


def test_the_spelling_of_a_name_does_not_matter_but_which_action_binds_it_does():
    def steps(one, other, meant):
        return canonical((Draw(binding=one), Draw(2, binding=other), Discard(Bound(meant))))

    assert steps("a", "b", "a") == steps("b", "c", "b") != steps("a", "b", "b")


def test_the_wording_does_not_matter_but_the_order_of_actions_does():
    assert checksum(script("Gain 70 Life Points.")) == checksum(script("Gain 70 LP."))
    assert checksum(script("Gain 70 LP, then draw 3 cards.")) != checksum(script("Draw 3 cards, then gain 70 LP."))


def test_a_card_that_moved_is_found_and_told_in_english():
    before, after = script("Draw 3 cards."), script("Draw 7 cards.")
    checksums = {it.card.passcode: checksum(before) for it in (before, after)}
    assert moved([before, after], checksums) == [after]
    assert [*difference(described(before), described(after))] == [
        "  - On activation: draw 3 cards.",
        "  + On activation: draw 7 cards.",
    ]
