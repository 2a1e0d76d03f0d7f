"""What is said in another voice, order or wording compiles to the same effects."""

import pytest

from canonical import canonical
from duelhall.text import compile_card
from tests.table import monster

AIMED = "Once per turn: You can target 1 Fish monster on the field; "


def effects(text):
    script = compile_card(monster("Eel", text=text))
    assert script.automatic, script.unread
    return canonical(script.effects)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{AIMED}it is shuffled into the Deck.", f"{AIMED}shuffle it into the Deck."),
        (f"{AIMED}its DEF is doubled.", f"{AIMED}double its DEF."),
        (f"{AIMED}it is placed on the top of the Deck.", f"{AIMED}place it on the top of the Deck."),
        (f"{AIMED}flip it face-down.", f"{AIMED}change it to face-down Defense Position."),
        (f"{AIMED}have it gain 70 DEF this turn.", f"{AIMED}it gains 70 DEF this turn."),
        (f"{AIMED}its Type is treated as Rock.", f"{AIMED}it becomes a Rock monster."),
        (f"{AIMED}attach it to this card as face-up material.", f"{AIMED}attach it to this card."),
        (
            f"{AIMED}banish it. This effect can only be used twice per Duel.",
            f"{AIMED}banish it. You can only use this effect up to two times per Duel.",
        ),
        (
            f"{AIMED}the next time it would be destroyed this turn, by battle, it is not destroyed.",
            f"{AIMED}this turn, the first time it would be destroyed by battle, it is not destroyed.",
        ),
        (
            f"{AIMED}any effect damage you take this turn is doubled.",
            f"{AIMED}this turn, double any effect damage you take.",
        ),
        ("This card can only attack if you control a Rock.", "This card cannot attack unless you control a Rock."),
        ("Rock monsters cannot be Flip Summoned.", "Neither player can Flip Summon Rock monsters."),
        (
            "Fish monsters you control cannot attack if their DEF is 70 or less.",
            "Fish monsters you control with 70 or less DEF cannot attack.",
        ),
    ],
)
def test_paraphrases_have_one_meaning(one, other):
    assert effects(one) == effects(other)


@pytest.mark.parametrize(
    "text",
    [
        f"{AIMED}it is not destroyed.",
        f"{AIMED}it can be shuffled into the Deck.",
        f"{AIMED}its Attribute becomes Rock.",
        f"{AIMED}Set 1 Trap from your Deck to your GY.",
        f"{AIMED}skip your next Damage Step.",
        "Your opponent cannot discard Fish monsters.",
    ],
)
def test_a_general_case_refuses_what_it_cannot_honour(text):
    assert not compile_card(monster("Eel", text=text)).automatic
