"""Continuous effects apply by dependency, and only then by time."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duelhall.effects import actions
from duelhall.effects.granting import CopyEffects, Grant
from duelhall.effects.script import Activated, Continuous, Plan, Script
from duelhall.effects.selections import All, Choose, Targets, This
from duelhall.effects.statics import THIS_TURN, Become, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.engine.model.game import Game
from duelhall.engine.model.playbook import playbook
from duelhall.engine.play import position
from duelhall.engine.play.view.keys import card_key
from duelhall.text import compile_card
from tests.table import Side, Table, duel, monster, spell, trap

CAPTAIN = monster("Captain", 1200, text="All Warrior monsters you control gain 400 ATK.")
HUSH = trap("Hush", "Negate the effects of all face-up monsters on the field.", "continuous")
EDICT = trap("Edict", "Negate all other Trap effects on the field.", "continuous")
WARDEN = monster("Warden", text="Negate all Trap effects on the field.", race="Machine")
STOIC = monster("Stoic", text="This card is unaffected by Trap effects. This card gains 300 ATK.")
BLIGHT = spell("Blight", "All monsters on the field become Zombie monsters.", "continuous")
DUSK = spell("Dusk", "All Zombie monsters on the field become DARK.", "continuous")
TORPOR = spell("Torpor", "Negate the effects of all face-up Zombie monsters on the field.", "continuous")
GLOOM = spell("Gloom", "All DARK monsters on the field gain 50 ATK.", "continuous")
MIMIC = monster(
    "Mimic", 0, text='This card gains ATK equal to the total ATK of all "Captain" on the field.', race="Aqua"
)


def come(*cards):
    """Face-up, one after another."""
    monsters, others = ([it for it in cards if it.is_monster == kind] for kind in (True, False))
    table = duel(Side(monsters=monsters, spells=others))
    for card in cards:
        piece = table.piece(card)
        piece.face_up, piece.stamp = True, table.game.state.tick()
        table.game.changed()
        table.game.work_out()
    return table


def board(table):
    nows = {piece.card.name: table.game.now(piece) for piece in table.game.state.pieces if piece.on_field}
    return {name: (now.negated, now.atk, now.monster_type, now.attribute) for name, now in nows.items()}


@pytest.mark.parametrize("order", list(permutations((HUSH, EDICT))))
def test_a_negated_negation_negates_nothing(order):
    table = duel(Side(monsters=[CAPTAIN], spells=order))
    for card in order:
        table.activate(card).wait()
    assert table.stats(CAPTAIN)[0] == 1600


@pytest.mark.parametrize(("order", "negated"), [((HUSH, WARDEN), WARDEN), ((WARDEN, HUSH), HUSH)])
def test_of_two_that_negate_each_other_the_older_holds(order, negated):
    assert [name for name, now in board(come(*order)).items() if now[0]] == [negated.name]


@pytest.mark.parametrize(
    ("cards", "name", "expected"),
    [
        ((CAPTAIN, HUSH, EDICT, WARDEN), "Captain", (False, 1600, "Warrior", "EARTH")),
        ((STOIC, HUSH), "Stoic", (False, 1300, "Warrior", "EARTH")),
        ((STOIC, HUSH, TORPOR, BLIGHT), "Stoic", (True, 1000, "Zombie", "EARTH")),
        ((CAPTAIN, GLOOM, DUSK, BLIGHT), "Captain", (False, 1250, "Zombie", "DARK")),
        ((MIMIC, CAPTAIN), "Mimic", (False, 1600, "Aqua", "EARTH")),
    ],
)
def test_what_depends_on_another_effect_waits_for_it_in_every_order(cards, name, expected):
    assert {board(come(*order))[name] for order in permutations(cards)} == {expected}


POOL = (CAPTAIN, HUSH, EDICT, WARDEN, STOIC, BLIGHT, DUSK, TORPOR, GLOOM, MIMIC)


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(POOL), min_size=2, max_size=7, unique_by=id), st.randoms())
def test_the_order_of_activation_matters_only_between_effects_that_negate_each_other(cards, random):
    shuffled = random.sample(cards, len(cards))
    if HUSH in cards and WARDEN in cards and EDICT not in cards:
        one, other = shuffled.index(HUSH), shuffled.index(WARDEN)
        if (one < other) != (cards.index(HUSH) < cards.index(WARDEN)):
            shuffled[one], shuffled[other] = WARDEN, HUSH
    assert board(come(*shuffled)) == board(come(*cards))


def test_an_effect_that_would_undo_itself_reads_the_card_as_it_was():
    lift = spell("Lift", "All monsters on the field with 1500 or less ATK gain 500 ATK.", "continuous")
    assert come(lift, CAPTAIN).stats(CAPTAIN)[0] == 2100


@pytest.mark.parametrize(("revived", "place"), [(WARDEN, "monsters"), (CAPTAIN, "grave")])
def test_a_trap_that_left_the_field_negated_takes_no_monster_with_it(revived, place):
    text = (
        "Activate this card by targeting 1 Level 4 EARTH monster in your GY; Special Summon it. "
        "If this card leaves the field, destroy that monster."
    )
    recall, gust = trap("Recall", text, "continuous"), spell("Gust", "Target 1 Spell/Trap on the field; destroy it.")
    table = duel(Side(hand=[gust], spells=[recall], grave=[revived])).activate(recall).pick("attack")
    table.wait().activate(gust).wait()
    assert (table.place(recall), table.place(revived)) == ("grave", place)


# Granted and copied effects


def written(table, card, *effects):
    table.piece(card).book = playbook(Script(card, effects))
    return Table(Game(table.game.rules, table.game.state))


WARRIORS = All(Cards((OfType(("Warrior",)),), ("monsters",)))
SQUIRE, BANNER = monster("Squire", 500), monster("Banner", race="Aqua", kinds="effect")
GIFTS = (
    Continuous("It grows.", (Boost(This(), ("atk",), 200),), ("monsters",)),
    Activated("It heals.", "ignition", (Plan(actions.GainLP(70)),), ("monsters",)),
)
GRANTING = Continuous("Warriors gain these.", (Grant(WARRIORS, GIFTS),), ("monsters",))


def test_a_granted_effect_is_the_cards_own_while_its_granter_works():
    table = written(duel(Side(monsters=[SQUIRE, BANNER], spells=[HUSH, EDICT])), BANNER, GRANTING)
    assert (table.stats(SQUIRE)[0], table.activate(SQUIRE).wait().lp(0)) == (700, 8070)
    assert (table.activate(HUSH).wait().stats(SQUIRE)[0], table.can("activate", SQUIRE)) == (500, False)
    assert (table.activate(EDICT).wait().stats(SQUIRE)[0], table.can("activate", SQUIRE)) == (700, True)


def test_a_grant_goes_by_what_a_card_has_become():
    table = written(duel(Side(monsters=[SQUIRE, BANNER], hand=[BLIGHT])), BANNER, GRANTING)
    assert (table.activate(BLIGHT).wait().stats(SQUIRE)[0], table.can("activate", SQUIRE)) == (500, False)


def test_a_granted_effect_takes_its_own_place_in_the_layers():
    zombie = Continuous("It rots.", (Become(This(), monster_type="Zombie"),), ("monsters",))
    everyone = Continuous("All gain it.", (Grant(All(Cards(places=("monsters",))), (zombie,)),), ("monsters",))
    table = written(duel(Side(monsters=[SQUIRE, BANNER], hand=[DUSK])), BANNER, everyone).activate(DUSK).wait()
    assert board(table)["Squire"][2:] == ("Zombie", "DARK")


def test_copied_effects_last_as_long_as_they_are_applied_and_outlast_a_save():
    plan = Plan(actions.Apply((CopyEffects(This(), Targets()),), THIS_TURN), None, (Choose(Cards(places=("grave",))),))
    copying = Activated("It copies.", "ignition", (plan,), ("monsters",))
    table = written(duel(Side(monsters=[SQUIRE, BANNER], grave=[CAPTAIN])), BANNER, copying).activate(BANNER).wait()
    assert table.stats(SQUIRE)[0] == 900

    def compiler(card):
        return Script(card, (copying,)) if card is BANNER else compile_card(card)

    cards = {card_key(piece.card): piece.card for piece in table.game.state.pieces}
    state = position.load(position.dump(table.game.quiet, compiler), cards, compiler).state
    reopened = Table(Game(table.game.rules, state))
    assert (reopened.stats(SQUIRE)[0], reopened.end().wait().stats(SQUIRE)[0]) == (900, 500)


# What is kept between changes


@pytest.mark.parametrize("seed", range(12))
def test_what_is_kept_between_changes_is_what_would_be_worked_out_afresh(seed):
    random = Random(seed)
    cards = [
        *POOL,
        spell("Gust", "Target 1 Spell/Trap on the field; destroy it.", "quick-play"),
        spell("Insight", "Draw 2 cards."),
        spell("Raise", "Target 1 monster in your GY; Special Summon it."),
        spell("Trade", "Discard 1 card; gain 100 LP."),
        spell("Blade", "The equipped monster gains 300 ATK.", "equip"),
        monster("Miser", text="This card gains 100 ATK for each Spell/Trap you control."),
        monster("Censor", text="Your opponent can only activate 1 Spell/Trap Card each turn."),
    ]
    decks = [random.sample(cards * 2, 30) for _ in range(2)]
    table = duel(*(Side(hand=deck[:5], deck=deck[5:]) for deck in decks))
    game = table.game
    for _ in range(150):
        if (question := game.question) is None:
            break
        if question.kind == "move":
            fresh = Table(Game(game.rules, game.state.copy()))
            assert (table.offered(), board(table)) == (fresh.offered(), board(fresh))
        game.answer(random.sample(range(len(question.options)), random.randint(question.least, question.most)))


def test_a_draw_is_noticed_by_what_waits_for_no_event():
    frail = monster("Frail", text="If you have any cards in your hand, destroy this card.")
    bell = monster("Bell", text="Both players must keep their hands revealed.")
    table = duel(Side(), Side(monsters=[frail]))
    assert (table.place(frail), table.end().wait().place(frail)) == ("monsters", "grave")
    table = duel(Side(), Side(monsters=[bell])).end().wait()
    assert [piece.revealed for piece in table.game.pile(1, "hand")] == [True]
