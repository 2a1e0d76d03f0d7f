import pytest

from duelhall.text.syntax import parse_sentence


def unordered(phrase):
    return phrase.role, phrase.word, str(phrase.value), sorted(map(unordered, phrase.parts))


def tree(text):
    return unordered(parse_sentence(text))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("This monster gains 50 DEF.", "This card gains 50 DEF."),
        ("Banish that attacking monster.", "Banish the attacking monster."),
        ("It gains 50 DEF during that Battle Phase.", "It gains 50 DEF during this Battle Phase."),
        ("Apply 1 of the following effects.", "Apply 1 of these effects."),
        ("During either turn: Gain 50 LP.", "During either player's turn: Gain 50 LP."),
        ("Draw a number of cards equal to its Rank.", "Draw cards equal to its Rank."),
        ("Gain 50 LP for each Xyz Material attached to it.", "Gain 50 LP for each material attached to it."),
        (
            "If this card is destroyed as a result of battle: Gain 50 LP.",
            "If this card is destroyed by battle: Gain 50 LP.",
        ),
        ("Neither player can banish Traps.", "Either player cannot banish Traps."),
        ("No Fish monsters can attack.", "Fish monsters cannot attack."),
        ("You take no effect damage.", "You do not take effect damage."),
        ("Inflict 50 damage to your opponent's Life Points.", "Inflict 50 damage to your opponent."),
        ("Change its DEF to 50.", "Make its DEF 50."),
        ("Reduce its DEF to 0.", "Make its DEF 0."),
        ("If a Fish is removed from the field: Gain 50 LP.", "If a Fish leaves the field: Gain 50 LP."),
        ("It cannot be selected as an attack target.", "It cannot be targeted for attacks."),
        ("Banish 1 Fish monster that has 50 DEF.", "Banish 1 Fish monster with 50 DEF."),
        ("Gain LP equal to its own current DEF.", "Gain LP equal to its DEF."),
        ("Banish all the Fish on the field.", "Banish all Fish on the field."),
        ("If you still control a Fish: Gain 50 LP.", "If you control a Fish: Gain 50 LP."),
        ("Banish 1 Fish whose Level is 7 or lower.", "Banish 1 Fish with a Level of 7 or lower."),
        ("Banish all Fish and/or Rocks.", "Banish all Fish or Rocks."),
        ("If it battles with a Fish: Gain 50 LP.", "If it battles a Fish: Gain 50 LP."),
        ("If 7 Tide Counters are on this card: Gain 50 LP.", "If there are 7 Tide Counters on this card: Gain 50 LP."),
        ("Banish 7 cards, and if you banished any, gain 50 LP.", "Banish 7 cards, and if you do, gain 50 LP."),
    ],
)
def test_two_wordings_have_one_tree(one, other):
    assert tree(one) == tree(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Reduce its DEF to 50.", "Make its DEF 50."),
        ("Apply the following effect.", "Apply these effect."),
        ("If neither player controls a Fish: Gain 50 LP.", "If either player does not control a Fish: Gain 50 LP."),
        ("Banish that monster.", "Banish the monster."),
        ("Banish all Fish you currently control.", "Banish all Fish you control."),
        ("Banish 1 Fish and/or 1 Rock.", "Banish 1 Fish or 1 Rock."),
        ("If this card is still banished: Gain 50 LP.", "If this card is banished: Gain 50 LP."),
        ("Banish 7 cards, and if you banished a Fish, gain 50 LP.", "Banish 7 cards, and if you do, gain 50 LP."),
    ],
)
def test_wordings_that_only_look_alike_stay_apart(one, other):
    assert tree(one) != tree(other)
