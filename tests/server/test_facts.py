"""What the inspector says of a card."""

from duelhall.server.facts import card_info
from tests.table import monster

UNREAD = "You can only use this card while you yodel."


def test_an_effect_that_is_read_but_not_played_is_listed_for_its_player():
    sentences = ["If this card is Summoned: Gain 500 LP.", UNREAD]
    info = card_info(monster("Yodeller", text=" ".join(sentences)))
    assert (info.understood, info.unread) == ([], sentences)


def test_an_effect_that_plays_by_itself_is_not():
    info = card_info(monster("Yodeller", text="If this card is Summoned: Gain 500 LP. Once per turn: You can yodel."))
    assert (len(info.understood), info.unread) == (1, ["Once per turn: You can yodel."])


def test_a_summon_that_is_left_to_the_player_is_neither_forbidden_nor_said_to_be_done():
    text = "You can also yodel to Special Summon this card."
    info = card_info(monster("Yodeller", text=text))
    assert (info.understood, info.unread) == ([], [text])
