"""The companion's Horde is the table's, under every setting, whoever holds its cards."""

from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.play.setup import Player, lay_monster
from duelhall.formats.solitaire.companion import deeds, doing
from duelhall.formats.solitaire.companion.deeds import Pause, Plain, Report
from duelhall.formats.solitaire.companion.pauses import NEEDS, aim_of
from duelhall.formats.solitaire.companion.rules import Companion
from duelhall.formats.solitaire.companion.start import opening, paper_horde, say
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.formats.solitaire.start import lay_out
from duelhall.text import compile_card
from tests.table import FILLER, monster

EVERY_VALUE = [{it.key: choice.value} for it in DESCRIPTIONS for choice in it.choices]
GUARDS = (monster("Guard", 1200, 0), monster("Champion", 2600, 0))
TURNS = 8


def horde():
    return next(it for it in builtin.hordes() if it.id == "wild").deck.main


def story(rules, state, answer):
    """What the Horde says and does in its first turns, against two monsters that stand still."""
    lines = []

    def watch(game, news):
        if game.state.acting == 1 and hasattr(news, "words"):
            lines.append((news.words, [piece.card.name for piece in news.pieces]))

    for card in GUARDS:
        lay_monster(state, 0, compile_card(card), "attack")
    game = Game(rules, state, watch)
    while game.question and game.state.turn <= TURNS:
        answer(game)
    return lines, game.state.seats[0].lp, game.outcome


def at_the_table(game):
    verbs = [option.verb for option in game.question.options]
    game.answer([verbs.index("end")] if "end" in verbs else range(game.question.least))


def idly(game):
    say(game, Report(Plain("end" if game.question.purpose == "your turn" else "next")))


@pytest.mark.parametrize("given", EVERY_VALUE, ids=str)
def test_the_table_the_companion_and_a_paper_horde_tell_the_same_story(given):
    settings = Settings.parse(given)
    table, held, on_paper = Solitaire(settings), Companion(settings, False), Companion(settings, True)
    laid = lay_out(table, [Player("You", [*map(compile_card, FILLER)])], [*map(compile_card, horde())], "seed")
    pile = [piece.card for piece in laid.seats[1].piles["deck"]]
    expected = story(table, laid, at_the_table)

    def turning_up(game):
        return say(game, Report(Plain("name"), card=pile.pop())) if game.question.purpose in NEEDS else idly(game)

    assert expected[0]
    assert story(held, opening(held, horde(), "seed"), idly) == expected
    assert story(on_paper, opening(on_paper, paper_horde(len(horde())), "seed"), turning_up) == expected


def any_report(game, dice, cards):
    if game.question.purpose in NEEDS:
        return Report(Plain("name"), card=dice.choice(cards))
    if game.question.purpose == "your turn" and (ready := doing.attackers(game)):
        target = dice.choice(game.rules.attack_targets(game, ready[0]))
        return Report(Plain("attack"), (ready[0].id, *aim_of(target)))
    if dice.random() < 0.5:
        return Report(Plain("end" if game.question.purpose == "your turn" else "next"))
    lasting, stance = dice.choice(["this turn", "next turn", "for good"]), dice.choice(["attack", "defense", "set"])
    if dice.random() < 0.4:
        return Report(deeds.Add(stance), card=dice.choice(cards))
    deed = dice.choice([
        deeds.Remove(dice.choice(["destroy", "grave", "banish", "bounce", "shuffle"])), deeds.Turn(stance),
        deeds.Boost(dice.randint(-2000, 2000), 100, lasting), deeds.Take(lasting), Plain("restore"),
        deeds.ChangeLP(-500),
        deeds.Mark("Can attack twice", lasting),
        deeds.Stop(dice.choice(["attack", "battle phase", "damage", "effect"])),
    ])  # fmt: skip
    monsters = [(piece.id,) for seat in (0, 1) for piece in game.pile(seat, "monsters")]
    return Report(deed, dice.choice(monsters or [()]))


@pytest.mark.parametrize(("number", "given"), list(enumerate(EVERY_VALUE)), ids=str)
def test_random_reports_play_every_setting_to_the_end(number, given):
    dice, hordes = Random(number), builtin.hordes()
    cards = hordes[number % len(hordes)].deck.main
    rules = Companion(Settings.parse(given), on_paper=number % 3 == 0)
    game = Game(rules, opening(rules, paper_horde(30) if rules.on_paper else cards[:30], str(number)))
    for _ in range(3000):
        if game.question is None:
            break
        if not isinstance(game.question, Pause):
            game.answer([game.question.least] if game.question.kind == "number" else range(game.question.least))
            continue
        question = game.question
        try:
            say(game, any_report(game, dice, cards))
        except IllegalAnswerError:
            assert game.question is question
    assert game.outcome
