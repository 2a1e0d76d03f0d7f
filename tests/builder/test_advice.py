from dataclasses import replace

import pytest

from duelhall.builder.advice import advise, warnings_before_a_game
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab.solitaire import Match, play
from tests.shared import needs_shared
from tests.table import trap

CARDS = {card.name: card for card in builtin.pool()}
OXEN = (CARDS["Battle Ox"],) * 100


def advice(*cards, horde=()):
    return advise(Deck("Mine", (*cards, *OXEN[:10])), (*OXEN, *horde), Settings())


def topics(*cards, horde=()):
    return [(it.verdict, it.topic) for it in advice(*cards, horde=horde)]


@needs_shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mystical Space Typhoon", [("useless", "removal")]),
        ("Trap Hole", [("useless", "summons")]),
        ("Ookazi", [("useless", "burn")]),
        ("Spirit Reaper", [("useless", "damage"), ("unfair", "lock")]),
        ("Gravity Bind", [("unfair", "lock")]),
        ("Fortress Warrior", [("fair", "defence")]),
        ("Scrap-Iron Scarecrow", [("fair", "defence")]),
        ("Magic Jammer", [("useless", "negation")]),
        ("Bottomless Trap Hole", []),
        ("Torrential Tribute", []),
        ("Mirror Force", []),
    ],
)
def test_the_cards_that_the_rules_name_whatever_they_are_called(corpus, name, expected):
    assert topics(replace(corpus.by_name(name), name="Anything", passcode=1, origin="custom")) == expected


def dead(cards, horde, **settings):
    entry = next(it for it in builtin.hordes() if it.id == horde)
    said = advise(Deck("Mine", (*cards, *OXEN[:10])), entry.deck.main, Settings.parse(entry.settings | settings))
    return {name: it.topic for it in said if it.verdict == "useless" for name in it.cards}


@needs_shared
@pytest.mark.parametrize(
    ("name", "topic", "dead_against", "live_against"),
    [
        ("Ash Blossom & Joyous Spring", "searches", "coven", "foundry"),
        ("Effect Veiler", "effects", "wild", "valkyries"),
        ("Infinite Impermanence", "effects", "wild", "primeval"),
        ("Forbidden Droplet", "effects", "coven", "numbers"),
        ("D.D. Crow", "grave", "ambush", "barrow"),
        ("Called by the Grave", "grave", "wild", "ambush"),
        ("Ghost Belle & Haunted Mansion", "grave", "numbers", "barrow"),
        ("Ghost Ogre & Snow Rabbit", "negation", "coven", "rookery"),
        ("Skull Meister", "negation", "numbers", "ambush"),
        ("Triple Tactics Talent", "negation", "coven", "foundry"),
        ("Royal Decree", "negation", "foundry", "coven"),
        ("Nibiru, the Primal Being", "crowds", "rabble", "titans"),
        ("Droll & Lock Bird", "hand", "foundry", None),
        ("Drastic Drop Off", "hand", "foundry", None),
        ("Asleep at the Switch", "bans", "coven", None),
        ("Mind Crush", "hand", "foundry", None),
        ("Ghost Reaper & Winter Cherries", "absent", "numbers", None),
        ("Anti-Spell Fragrance", "bans", "wild", "coven"),
        ("Artifact Lancea", "bans", "wild", None),
        ("Crossout Designator", "bans", "wild", "coven"),
        ("Mulcharmy Purulia", "bans", "foundry", None),
        ("Mulcharmy Meowls", "bans", "wild", "barrow"),
        ("Imperial Order", "negation", "wild", "coven"),
        ("Mistake", "bans", "foundry", None),
        ("Dimensional Barrier", "absent", "wild", "numbers"),
        ("Mulcharmy Fuwalos", None, None, "wild"),
        ("Vanity's Emptiness", None, None, "wild"),
        ('Maxx "C"', None, None, "wild"),
    ],
)
def test_a_hand_trap_is_dead_only_where_it_has_nothing_to_answer(corpus, name, topic, dead_against, live_against):
    card = corpus.by_name(name)
    assert dead_against is None or dead([card], dead_against) == {name: topic}
    assert live_against is None or dead([card], live_against) == {}


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("When your opponent draws with a flourish", ("useless", "hand")),
        ("When your opponent activates a card with a flourish", ("useless", "negation")),
        ("When your opponent draws with a flourish or attacks", ("unknown", "assisted")),
        ("When your opponent hums", ("unknown", "assisted")),
    ],
)
def test_an_assisted_card_is_judged_by_its_opening_words_or_named_as_not_judged(opening, expected):
    card = trap("Heckler", f"{opening}: They must juggle.")
    assert topics(card) == [expected]
    assert any("Heckler" in it for it in warnings_before_a_game(Deck("", (card, *OXEN[:10])), OXEN, Settings()))


@needs_shared
def test_the_settings_decide_too(corpus):
    nibiru, crow = corpus.by_name("Nibiru, the Primal Being"), corpus.by_name("D.D. Crow")
    assert list(dead([nibiru, crow], "titans", procedure="siege-only")) == [crow.name, nibiru.name]
    assert dead([nibiru, crow], "rabble", procedure="swarm-then-siege", deck_out="recycle") == {}


@needs_shared
@pytest.mark.parametrize(("horde", "live"), [("wild", 0), ("foundry", 2), ("barrow", 2)])
def test_in_play_a_dead_card_is_never_offered_and_the_others_are(corpus, horde, live):
    names = ["Ash Blossom & Joyous Spring", "Effect Veiler", "Droll & Lock Bird", "Ghost Belle & Haunted Mansion"]
    traps, offered = [*map(corpus.by_name, names)], set()

    def note(game):
        if game.question and game.question.seat == 0:
            offered.update(it.piece.card.name for it in game.question.options if it.use)

    entry = next(it for it in builtin.hordes() if it.id == horde)
    match = Match(Deck("Traps", (*traps, CARDS["Mystical Elf"]) * 8), entry.deck, Settings.parse(entry.settings))
    assert all(play(match, str(seed), note).end != "error" for seed in range(12))
    assert offered.isdisjoint(dead(traps, horde)) and len(offered) >= live


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Your opponent cannot activate Spell Cards.", "bans"),
        ("Your opponent cannot activate Spell Cards that rhyme.", "bans"),
        ("Your opponent cannot activate Spell Cards that rhyme. Sing a song.", None),
        ("Pay 300 LP; negate the activation, then sing a song.", "negation"),
        ("Target 1 Spell your opponent controls; destroy it, then sing a song.", "removal"),
        ("Target 1 monster your opponent controls; destroy it, then sing a song.", None),
    ],
)
def test_a_ban_or_an_assisted_card_is_dead_until_the_horde_does_what_it_is_for(text, topic):
    card = Card(0, "Ward", frozenset({"trap", "continuous"}), text)
    assert [it.topic for it in advice(card) if it.cards] == [topic or "assisted"]
    assert not [it for it in advice(card, horde=[CARDS["Fissure"]]) if it.cards and it.verdict != "unknown"]


def test_a_trigger_that_ones_own_cards_set_off_is_not_dead():
    scholar = replace(CARDS["Fortress Warrior"], text="When a Spell Card is activated: You can draw 1 card.")
    assert topics(scholar) == []


def test_removal_and_negation_are_useless_only_against_a_horde_with_no_spells():
    cards = CARDS["Mystical Space Typhoon"], CARDS["Magic Jammer"]
    assert topics(*cards) == [("useless", "removal"), ("useless", "negation")]
    assert topics(*cards, horde=[CARDS["Fissure"]]) == []


def test_trap_hole_has_a_use_against_a_horde_that_flip_summons():
    assert topics(CARDS["Trap Hole"], horde=[CARDS["Man-Eater Bug"]]) == []


def test_a_card_that_does_something_else_too_is_named_apart():
    [burn] = advice(CARDS["Just Desserts"], CARDS["Magic Cylinder"], CARDS["Des Koala"])
    assert burn.message == "Burn is useless: the Horde has no LP. Just Desserts. In part: Magic Cylinder, Des Koala."


def test_a_lock_is_weighed_against_the_hordes_removal():
    wall = replace(CARDS["Fortress Warrior"], text="Cannot be destroyed by battle.")
    assert "has no answer" in advice(wall)[0].point
    assert "only 2 cards" in advice(wall, horde=[CARDS["Fissure"]] * 2)[0].point


def test_build_for_battle():
    deck = Deck("Spells", (CARDS["Fissure"],) * 39 + (CARDS["Baby Dragon"],))
    few, weak = advise(deck, OXEN, Settings())
    assert "has 1 monster" in few.point and "In 100% of games" in weak.point


def test_before_a_game_only_what_matters_is_said():
    deck = Deck("Mine", (CARDS["Fortress Warrior"], CARDS["Des Koala"], *OXEN[:10]))
    assert warnings_before_a_game(deck, OXEN, Settings()) == []
    said = warnings_before_a_game(replace(deck, main=(*deck.main, CARDS["Trap Hole"])), OXEN[:3], Settings())
    assert "too few for its 5 Shields" in said[0] and said[1].endswith("Trap Hole.")
