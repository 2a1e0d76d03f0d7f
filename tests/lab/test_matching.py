"""The matched level finds each deck a fair fight."""

import shutil
from pathlib import Path

import pytest

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.difficulty import DIFFICULTIES
from duelhall.formats.solitaire.ladder import LADDER, Step
from duelhall.lab import matching
from duelhall.lab.solitaire import Tally, simulate
from duelhall.server.rooms import matched
from duelhall.server.rooms.messages import ChooseDeck
from tests.server.party import Party
from tests.table import monster, spell

WEAK = Deck("Mice", tuple(monster(f"Mouse {number}", 700 + 15 * number, 500) for number in range(40)))
STRONG = builtin.decks()[2].deck
BURN = Deck("Sparks", (spell("Spark", "Inflict 500 damage to your opponent."),) * 40)


@pytest.fixture(autouse=True)
def in_haste(monkeypatch):
    monkeypatch.setattr(matching, "AT_ONCE", 500)
    monkeypatch.setattr(matching, "WITH_CARE", 900)


def test_the_ladder_has_twenty_different_steps_and_starts_well_below_gentle():
    gentle = DIFFICULTIES[0]
    assert len(set(LADDER)) == len(LADDER) >= 20
    assert LADDER.index(Step(gentle.horde, gentle.settings)) >= 8
    assert {step.horde for step in LADDER} <= {horde.id for horde in builtin.hordes()}


def test_a_horde_with_xyz_monsters_keeps_their_materials_on_the_ladder():
    own = {it.id: it.settings["xyz_materials"] for it in builtin.hordes() if "xyz_materials" in it.settings}
    assert {(it.horde, it.settings.xyz_materials) for it in LADDER if it.horde in own} == set(own.items())


def test_a_weak_deck_stands_lower_than_a_strong_one_and_wins_its_share_there():
    weak = matching.for_a_bot([WEAK], "heuristic")
    assert weak.step + 8 < matching.for_a_player([STRONG]).step
    assert 0.2 < Tally.of(simulate(matching.at_step([WEAK], weak.step), 40, "fresh", 1)).win_rate.value < 0.8


def test_a_deck_that_cannot_win_is_told_why():
    found = matching.for_a_player([BURN])
    assert found.step == 0
    assert "no monster with ATK" in found.trouble
    assert "Burn is useless" in found.trouble


def test_of_steps_that_are_about_as_fair_it_takes_the_one_with_fewer_dead_cards():
    frenzy = LADDER.index(next(it for it in LADDER if it.settings.procedure == "siege-then-swarm"))
    gale = spell("Gale", "Target 1 Spell your opponent controls; destroy it.")
    assert matching._liveliest([WEAK], frenzy) == frenzy
    assert abs(matching._liveliest([Deck("", WEAK.main + (gale,) * 6)], frenzy) - frenzy) == 1


def test_the_ladder_goes_high_enough_for_a_team_of_four():
    team = [it.deck for it in builtin.decks()[:4]]
    assert Tally.of(simulate(matching.at_step(team, len(LADDER) - 1), 6, "fresh", 1)).win_rate.value < 0.5


def test_a_team_that_outgrows_the_ladder_is_told_so():
    found = matching.for_a_player([it.deck for it in builtin.decks()[:4]] * 3)
    assert found.step == len(LADDER) - 1
    assert "Even at the hardest step" in found.trouble


def test_a_deadline_cuts_a_game_short_and_counts_it_for_nothing(monkeypatch):
    monkeypatch.setattr(matching, "_LEAST_CPU_SECONDS", 0)
    assert matching.for_a_player([WEAK], deadline=1) == matching.for_a_player([STRONG], deadline=1)


def team(home, monkeypatch, found):
    asked = []
    monkeypatch.setattr(matched, "match_a_team", lambda decks: asked.append(decks) or found)
    party = Party(home, people=2, seats=2, format="horde", decks="brought", horde="matched")
    party.people[0].say("start").say("start")
    return party, asked


def test_a_team_moves_a_step_and_the_room_remembers(home, monkeypatch):
    party, asked = team(home, monkeypatch, matching.Matched(1))
    host, guest = party.people
    for wish, step in (("easier", 0), ("harder", 1), ("harder", 2), ("rematch", 2)):
        guest.say("concede")
        host.say("concede")
        with pytest.raises(DuelhallError, match="Only the host"):
            guest.say(wish)
        party.restart()
        host.say(wish)
        assert (guest.room.matched.step, party.game.rules.settings) == (step, LADDER[step].settings)
    assert len(asked) == 1


@pytest.mark.parametrize("step", [0, len(LADDER) - 1])
def test_a_team_with_no_fair_step_is_told_before_the_game_and_may_play_anyway(home, monkeypatch, step):
    party, asked = team(home, monkeypatch, matching.Matched(step, "Unfair."))
    host, guest = party.people
    assert (guest.room.stage, guest.room.matched.trouble) == ("building", "Unfair.")
    assert guest.room.matched.too_strong == bool(step)
    assert party.page().room.matched is None
    assert guest.send(ChooseDeck(builtin.decks()[3].id)).room.matched is None
    assert host.say("start").say("start").room.stage == "game"
    assert len(asked) == 2


def test_version_4_of_a_room_keeps_its_step(home):
    (home / "rooms").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "stored/rooms/version-4.json", home / f"rooms/{'0' * 16}.json")
    assert Party.returning(home, "0" * 16).people[0].room.matched.step == 11


def test_a_team_is_matched_as_its_game_starts(home):
    [host] = Party(home, people=1, seats=2, format="horde", decks="brought", horde="matched").people
    host.say("start").say("start")
    assert host.room.stage == "game"
    assert len(host.update.scene.horde.shields) in {step.settings.shields for step in LADDER[10:]}
