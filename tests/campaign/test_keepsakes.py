"""Each keepsake and house rule is played from beside the field, where its text was not written for."""

import pytest

from duelhall.campaign import fighting, lore
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Seat, State
from duelhall.engine.play.setup import lay, lay_monster
from duelhall.formats.solitaire.horde import HordeState
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card
from tests.server.sitting import monster, spell

HERO, TITAN, IMP = monster("Hero", 1000), monster("Titan", 2000, level=6), monster("Imp", 500, 500, 1)
BRUTE, TONIC = monster("Brute", 1500), spell("Tonic", "Gain 1 LP.")
RULES = lore.keepsakes() | {it.name: lore.rule_card(it.name, it.rule) for it in lore.bosses()}


def staged(name, field=(HERO,), theirs=(), hand=(), grave=(), deck=(IMP,) * 9, lp=8000, their_grave=()):
    """The player's Main Phase on turn 3, against a Horde with no Deck."""
    state = State("staged", [Seat("You", lp), Seat("Horde")], turn=3, phase="main1", memory=HordeState())
    for place, cards in (("hand", hand), ("grave", grave), ("deck", deck)):
        lay(state, 0, place, map(compile_card, cards))
    lay(state, 1, "grave", map(compile_card, their_grave))
    for seat, cards in enumerate((field, theirs)):
        for card in cards:
            lay_monster(state, seat, compile_card(card), "attack")
    fighting.lay_rules(state, int(name not in lore.keepsakes()), [RULES[name]])
    return Game(fighting.FightRules(Settings(shields=0)), state)


def play(game, *verbs):
    """Every question on the way to the next move gets its first option."""
    for verb in verbs:
        game.answer([[it.verb for it in game.question.options].index(verb)])
        while game.question and game.question.kind != "move":
            game.answer(range(max(game.question.least, 1)))
    return game


def atk(game, seat=0):
    return game.now(game.pile(seat, "monsters")[0]).atk


def count(place, seat=0):
    return lambda game: len(game.pile(seat, place))


def lp(game):
    return game.state.seats[0].lp


def their_atk(game):
    return atk(game, 1)


def their_defense(game):
    return game.now(game.pile(1, "monsters")[0]).defense


DUEL = {"theirs": [IMP]}
CASES = {
    "Whetstone": ({}, "", atk, 1300),
    "Scholar's Quill": ({"field": [monster("Sage", text="This card gains 1 DEF.")]}, "", atk, 1700),
    "Slingshot": ({"field": [IMP]}, "", atk, 1100),
    "Hearthstone": ({}, "", atk, 1400),
    "Storm Pearl": ({"field": [monster("Eel", attribute="WATER")]}, "", atk, 1400),
    "Eclipse Ring": ({"field": [monster("Bat", attribute="DARK")]}, "", atk, 1400),
    "Twin Blades": ({"field": [TITAN], "theirs": [IMP] * 3}, "battle attack attack", count("monsters", 1), 1),
    "Titan's Gauntlet": (
        {"field": [monster("Ox", 2000)], "theirs": [IMP] * 3},
        "battle attack attack",
        count("monsters", 1),
        1,
    ),
    "Pack Totem": ({"field": [HERO] * 3}, "", atk, 1300),
    "Underdog's Collar": ({"theirs": [IMP] * 2}, "", atk, 1500),
    "Empty Purse": ({}, "", atk, 1400),
    "Last Candle": ({"lp": 4000}, "", atk, 1800),
    "Cavalry Horn": ({}, "", atk, 1700),
    "Gravedigger's Spade": ({"grave": [IMP] * 2}, "", atk, 1200),
    "Ash Grimoire": ({"hand": [TONIC]}, "activate", atk, 1200),
    "Trophy Necklace": (DUEL, "battle attack", atk, 1200),
    "Berserker's Mask": ({}, "end", lambda game: (atk(game), lp(game)), (1400, 7750)),
    "Battering Ram": ({"theirs": [monster("Wall", 1500, 1800)], "field": []}, "end", their_defense, 800),
    "War Drum": ({"hand": [IMP] * 2}, "summon summon", count("monsters"), 3),
    "Giant's Belt": ({"field": [], "hand": [TITAN]}, "summon", atk, 2200),
    "Bone Flute": ({"grave": [IMP]}, "activate", count("monsters"), 2),
    "Tin Soldier": ({"field": []}, "end", atk, 2000),
    "Tamer's Lasso": (
        DUEL,
        "battle attack",
        lambda game: [game.now(it).atk for it in game.pile(0, "monsters")],
        [1000, 1200],
    ),
    "Mourning Bell": ({"theirs": [BRUTE]}, "battle attack", count("hand"), 1),
    "Blood Pact": ({}, "activate", count("hand"), 1),
    "Dowsing Rod": ({}, "end", count("hand"), 2),
    "Magpie Feather": ({"hand": [TONIC]}, "activate", count("hand"), 1),
    "Thunderstone": ({"hand": [IMP], **DUEL}, "activate", count("monsters", 1), 0),
    "Usurper's Crown": (
        {"hand": [TITAN], **DUEL},
        "summon",
        lambda game: (atk(game), game.pile(1, "monsters")),
        (3000, []),
    ),
    "Frost Lantern": (DUEL, "", their_atk, 200),
    "Crimson Chalice": (DUEL, "battle attack", lp, 8300),
    "Old Scarecrow": ({"field": [], "theirs": [IMP] * 2}, "end", lp, 7500),
    "Padded Coat": ({"field": [], **DUEL}, "end", lp, 7750),
    "The Brood Mother": ({}, "end", count("monsters", 1), 1),
    "The Toll Keeper": (DUEL, "battle attack", lp, 7900),
    "The Drowned Queen": ({"field": [TITAN, HERO, HERO, HERO]}, "end", atk, 1000),
    "The Bone Shepherd": ({"their_grave": [IMP]}, "end", count("monsters", 1), 1),
    "The Ashen Wyrm": ({}, "end", lp, 7700),
    "The Mirror King": ({"field": [HERO] * 2, **DUEL}, "", their_atk, 700),
}


@pytest.mark.parametrize("name", RULES)
def test_it_does_what_it_says(name):
    stage, verbs, measure, expected = CASES[name]
    assert compile_card(RULES[name]).automatic
    assert measure(play(staged(name, **stage), *verbs.split())) == expected


def test_no_card_touches_a_keepsake():
    game = staged("Hearthstone", hand=[spell("Ruin", "Destroy all cards on the field.")], theirs=[IMP])
    assert [it.card.name for it in play(game, "activate").pile(0, "aside")] == ["Hearthstone"]


def test_an_empty_deck_costs_lp_and_never_the_fight_by_itself():
    game = play(staged("Dowsing Rod", deck=[], grave=[TITAN]), "end")
    assert (lp(game), [it.card for it in game.pile(0, "hand")], game.outcome) == (7700, [TITAN], None)
    assert play(staged("Whetstone", deck=[], lp=300), "end").outcome.reason == "life points"


def test_only_destroyed_monsters_have_fallen():
    game = play(staged("Padded Coat", theirs=[TITAN], grave=[BRUTE]), "battle", "attack")
    assert fighting.aftermath(game).fallen == [HERO]
