from collections import Counter
from statistics import fmean, stdev

import pytest

from duelhall.builder.checking import check_horde
from duelhall.builder.fits import fit, in_horde
from duelhall.builder.generating import Dials, generate
from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.engine.model.events import Note
from duelhall.engine.model.playbook import playbook
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.horde import ATTACHED, STORM, aside
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.lab.solitaire import Match, play
from duelhall.text import compile_card
from tests.shared import needs_shared

CARDS = {card.name: card for card in builtin.pool()}
USUAL = Settings()


def test_the_charts_count_attributes_levels_and_kinds():
    charts = check_horde([CARDS[name] for name in ("Battle Ox", "Battle Ox", "Man-Eater Bug", "Fissure")], USUAL).charts
    assert (charts.plain, charts.effect_monsters, charts.spells, charts.traps) == (2, 1, 1, 0)
    assert (charts.attributes["EARTH"], charts.attributes["DARK"], charts.levels[:4]) == (3, 0, [0, 1, 0, 2])


def first_procedure(cards, settings, seed):
    """How the Horde's side stands when its first procedure is over."""
    seen = {}

    def watch(game, happening):
        opens_another = isinstance(happening, Note) and happening.kind == "siege" and "cards" in seen
        if "done" in seen or opens_another:
            seen["done"] = True
            return
        if isinstance(happening, Note) and happening.kind == "swarm":
            seen["cards"] = happening.amount
        monsters, attached = game.pile(1, "monsters"), aside(game, ATTACHED)
        seen.update(monsters=len(monsters), attached=len(attached), atk=sum(it.card.atk for it in attached))
        if storms := aside(game, STORM):
            seen["gaining"] = sum(it.card.attribute == storms[0].card.attribute for it in monsters)

    player = Player("You", [compile_card(CARDS["Battle Ox"])] * 6)
    game = new_game([player], [*map(compile_card, cards)], settings, seed, watch, rewindable=False)
    game.answer([next(index for index, option in enumerate(game.question.options) if option.verb == "end")])
    return seen


def assert_close(measured, expected):
    assert fmean(measured) == pytest.approx(expected, abs=3 * stdev(measured) / len(measured) ** 0.5)


def test_the_expected_sizes_are_those_of_real_turns():
    dials = Dials(size=60, attributes=["DARK", "EARTH", "WIND"], lowest_level=2, highest_level=8, strength=1900)
    cards = [*generate(dials, builtin.pool(), USUAL).cards, *[CARDS["Axe of Despair"]] * 8]
    expected = check_horde(cards, USUAL).expected
    sieges = [first_procedure(cards, USUAL, f"siege {number}") for number in range(300)]
    assert_close([it["attached"] for it in sieges], expected.siege_attached)
    assert_close([it["atk"] for it in sieges], expected.siege_atk)
    swarming = Settings(procedure="swarm-then-siege")
    swarms = [first_procedure(cards, swarming, f"swarm {number}") for number in range(300)]
    assert_close([it["cards"] for it in swarms], expected.swarm_cards)
    assert_close([it["monsters"] for it in swarms], expected.swarm_monsters)
    assert_close([float("gaining" in it) for it in swarms], expected.storm_chance)
    assert_close([it["gaining"] for it in swarms if "gaining" in it], expected.storm_monsters)


def test_the_expected_sizes_follow_the_settings():
    oxen = [CARDS["Battle Ox"]] * 100
    usual = check_horde(oxen, USUAL).expected
    assert (usual.swarm_monsters, usual.siege_atk, usual.storm_monsters, usual.storm_chance) == (4, 4 * 1700, 5, 0)
    mild = check_horde(oxen, Settings(procedure="siege-only", siege_boost="off", storm="off")).expected
    assert (mild.swarm_monsters, mild.siege_atk, mild.storm_atk) == (0, 0, 0)


@pytest.mark.parametrize(
    ("name", "snags"),
    [
        ("Battle Ox", ()),
        ("Fissure", ()),
        ("Dark Hole", ()),
        ("Man-Eater Bug", ()),
        ("Call of the Haunted", ("stays",)),
        ("A Legendary Ocean", ("stays",)),
        ("Axe of Despair", ("stays",)),
        ("Bottomless Trap Hole", ("timing",)),
        ("Mirror Force", ("shield",)),
        ("Goblindbergh", ("summon",)),
        ("Lightning Vortex", ("cost",)),
        ("Number 39: Utopia", ("materials",)),
        ("Ancient Rules", ("hand",)),
        ("Pot of Greed", ("idle",)),
        ("D.D. Warrior Lady", ("decision",)),
    ],
)
def test_a_poor_fit_has_its_reason(name, snags):
    assert fit(CARDS[name], USUAL).snags == snags
    assert [bool(it.reason) for it in check_horde([CARDS[name]], USUAL).poor_fits] == [True] * len(snags)


def test_settings_can_mend_a_poor_fit():
    assert fit(CARDS["Exiled Force"], Settings(waived_costs="exiled force")).snags == ()
    assert fit(CARDS["Number 39: Utopia"], Settings(xyz_materials="deck")).snags == ()


@needs_shared
def test_real_cards(corpus):
    assert fit(corpus.by_name("Cannon Soldier"), USUAL).snags == ("cost",)
    assert fit(corpus.by_name("Grenosaurus"), Settings(xyz_materials="grave")).snags == ()
    assert "stays" not in fit(corpus.by_name("Embodiment of Apophis"), USUAL).snags
    assert check_horde([corpus.by_name("Embodiment of Apophis")], USUAL).charts.attributes["EARTH"] == 1


def test_what_would_stay_on_the_field_is_what_the_engine_keeps_there():
    for card in builtin.pool():
        if not card.is_monster:
            stays = playbook(in_horde(card)).lasts or "equip" in card.kinds
            assert (fit(card, USUAL).snags == ("stays",)) == stays, card.name


def test_a_card_that_is_said_to_do_nothing_is_never_activated_in_play():
    judged = {card: fit(card, USUAL) for card in builtin.pool()}
    never = {"stays", "cost", "materials", "summon"}
    dead = {card for card, it in judged.items() if it.snags and not it.working and never.issuperset(it.snags)}
    alive = [card for card, it in judged.items() if it.working and not it.snags][::3]
    horde, used = Deck("Mixed", (*sorted(dead, key=lambda card: card.name), *alive)), Counter()

    def note(game):
        for event in game.state.history:
            if event.kind == "activated" and (piece := game.state.pieces[event.card]).owner == event.seat == 1:
                used[piece.card] += 1

    match = Match(builtin.decks()[0].deck, horde, USUAL, most_turns=20)
    assert all(play(match, str(seed), note).end != "error" for seed in range(8))
    assert len(used) > 5 and [card.name for card in used if card in dead] == []


@pytest.mark.parametrize(
    ("names", "fault", "warning"),
    [
        ([], "is empty", None),
        (["Battle Ox"] * 3, "3 cards, too few for its 5 Shields", None),
        (["Battle Ox"] * 5, None, "leaves it no Deck"),
        (["Battle Ox"] * 40, None, "soon runs out"),
        (["Fissure"] * 100, None, "has no monsters"),
    ],
)
def test_an_empty_small_or_all_spell_horde_gets_a_clear_message_or_a_finite_game(names, fault, warning):
    cards = tuple(CARDS[name] for name in names)
    report = check_horde(cards, USUAL)
    if fault:
        assert fault in report.fault
    else:
        assert report.fault is None and warning in " ".join(report.warnings)
        assert play(Match(builtin.decks()[0].deck, Deck("Odd", cards), USUAL), "1").end in ("win", "loss")
