import csv
import io
from dataclasses import replace

from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab.solitaire import Match, Result, play
from duelhall.lab.spreadsheet import Spreadsheet
from duelhall.lab.study import Ledger, Study


def plain(name, atk):
    return Card(0, name, frozenset({"monster", "normal"}), "", "EARTH", "Rock", 1, atk, 0)


MATCH = Match(builtin.decks()[1].deck, builtin.hordes()[0].deck, Settings())


def findings(study):
    ledger = Ledger(study)
    for results in study.rounds():
        ledger.add(results)
    return ledger.findings()


def test_the_one_card_that_wins_is_found_and_no_other():
    # Only the Giant can break the Shield, and the lab stops each game when ten cards have been seen.
    deck = Deck("Pebbles", (plain("Giant", 3000), *(plain(f"Pebble {number}", 100) for number in range(19))))
    horde = Deck("Wall", (replace(plain("Brick", 0), defense=2000),))
    [found] = findings(Study((Match(deck, horde, Settings(shields=1), most_turns=11),), 60))
    assert [it.name for it in found.cards if it.clear and it.change.value > 0] == ["Giant"]
    assert found.cards[0].early >= found.wins > 10
    assert "Brick" not in [it.name for it in found.cards]


def test_variants_play_the_same_seeds_and_are_named_by_what_differs():
    easy = replace(MATCH, settings=Settings(procedure="siege-only", shields=0))
    hard = replace(MATCH, settings=Settings(procedure="siege-swarm"))
    first, second, same = findings(Study((hard, easy, hard), 6))
    assert [first.label, second.label] == ["procedure=siege-swarm, shields=5 (1)", "procedure=siege-only, shields=0"]
    assert first.against_first is None
    assert second.against_first.gained - second.against_first.lost == second.wins - first.wins > 3
    assert second.against_first.win_rate.sign == 1
    assert (same.against_first.gained, same.against_first.lost, same.against_first.turns.high) == (0, 0, 0)


def test_a_game_that_failed_is_left_out_of_the_rate_and_the_pairs():
    ledger = Ledger(Study((MATCH, MATCH), 2))
    ledger.add((Result("a", "win", 9), Result("a", "error", reason="Traceback\nKeyError: 1\n")))
    ledger.add((Result("b", "unfinished", 200), Result("b", "win", 9)))
    first, second = ledger.findings()
    assert (first.win_rate.value, second.win_rate.value, second.against_first.lost) == (0.5, 1, 0)
    assert second.faults == [{"seed": "a", "error": "KeyError: 1"}]


def test_a_team_plays_and_the_assisted_cards_of_both_sides_are_named():
    riddle = Card(0, "Riddle", frozenset({"spell", "normal"}), "Whistle a tune backwards.")
    mate = Deck("Odd", (*MATCH.deck.main, riddle))
    horde = Deck("Odder", (*MATCH.horde.main, replace(riddle, name="Enigma")))
    [found] = findings(Study((replace(MATCH, horde=horde, mates=(mate,)),), 2))
    assert (found.deck, found.errors) == ("Dragons + Odd", 0)
    assert (found.assisted, found.assisted_in_horde) == (["Riddle"], ["Enigma"])
    assert {seat for seat, _ in play(replace(MATCH, mates=(mate,)), "s").early} == {0, 1, 2}


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "1-2", 'Plain, "quoted";=1']
    study = Study(tuple(replace(MATCH, deck=replace(MATCH.deck, name=name)) for name in names), 1)
    Spreadsheet(file := io.StringIO(newline=""), study).add((result := play(MATCH, "s/0"),) * len(names))
    rows = [*csv.DictReader(io.StringIO(file.getvalue(), newline=""))]
    expected = [f"'{name}" for name in names[:-1]] + names[-1:]
    assert [row["deck"] for row in rows] == [row["variant"] for row in rows] == expected
    assert (rows[0]["end"], int(rows[0]["turns"])) == (result.end, result.turns)
