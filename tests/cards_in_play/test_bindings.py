"""What "it", "the banished card" and "that damage" mean, once an effect has touched several things."""

import pytest

from duelhall.effects.actions import Damage, Destroy, Draw, GainLP, Sequence, Step
from duelhall.effects.bindings import Bound, BoundAmount
from duelhall.effects.script import Activated, Plan
from duelhall.text import compile_card
from duelhall.text.checks import check
from duelhall.text.unclear import Unclear
from tests.table import Side, duel, monster, spell

EEL, IMP = monster("Eel", 700, race="Aqua"), monster("Imp", 300, race="Fiend")


def played(text, **side):
    card = spell("Charm", text)
    assert not compile_card(card).unread
    table = duel(Side(**side | {"hand": [card, *side.get("hand", ())]})).activate(card).wait()
    if table.question.kind == "choice":
        table.game.answer([0])
    return table.wait()


def test_an_earlier_action_is_spoken_of_after_a_later_one():
    table = played(
        "Banish 1 Aqua monster from your GY, and if you do, Special Summon 1 Fiend monster from your GY, then gain LP "
        "equal to the banished monster's ATK.",
        grave=[EEL, IMP],
    )
    assert table.lp(0) == 8700


def test_each_part_of_a_cost_has_its_own_name():
    table = played(
        "Tribute 1 Aqua monster and discard 1 Fiend monster; gain LP equal to the Tributed monster's ATK.",
        monsters=[EEL],
        hand=[IMP],
    )
    assert table.lp(0) == 8700


def test_that_damage_is_the_damage_and_not_the_lp_paid_since():
    table = played("Take 70 damage, then pay 300 LP, then gain LP equal to the damage you took.")
    assert table.lp(0) == 7700


def test_a_later_action_closes_over_two_groups_of_cards():
    table = played(
        "Discard 1 Fiend monster; Special Summon 1 Aqua monster from your GY. During the End Phase, destroy the "
        "Summoned monster, and if you do, banish the discarded monster.",
        hand=[IMP],
        grave=[EEL],
    )
    assert (table.place(EEL), table.place(IMP)) == ("monsters", "grave")
    table.end().wait()
    assert (table.place(EEL), table.place(IMP)) == ("grave", "banished")


def test_a_later_action_closes_over_an_amount():
    table = played("Take 70 damage, also during the End Phase, gain LP equal to the damage you took.")
    assert (table.lp(0), table.end().wait().lp(0)) == (7930, 8000)


def test_a_lasting_rule_remembers_the_cost():
    twin, other = monster("Imp", 300, race="Fiend"), monster("Ox")
    table = played(
        "Banish 1 Fiend monster from your GY; for the rest of this turn, you cannot Normal Summon monsters with the "
        "same name as the banished monster.",
        grave=[IMP],
        hand=[twin, other],
    )
    assert (table.can("summon", twin), table.can("summon", other)) == (False, True)


def test_words_that_fit_two_actions_cards_are_refused():
    text = "Target 1 monster; destroy it, and if you do, draw 1 card, then if that card is a Fiend monster, gain 70 LP."
    assert compile_card(spell("Charm", text)).unread[0].reason == "more than one card could be meant"


@pytest.mark.parametrize(
    ("first", "then", "fault"),
    [
        (Destroy(Bound("a")), Draw(binding="a"), "which card"),
        (Damage(70, binding="a"), Destroy(Bound("a")), "which card"),
        (Draw(binding="a"), GainLP(BoundAmount("a")), "which amount"),
    ],
)
def test_a_name_out_of_scope_or_of_the_wrong_type_is_refused(first, then, fault):
    with pytest.raises(Unclear, match=fault):
        check(Activated("", "card", (Plan(Sequence(first, (Step("then", then),))),)))
