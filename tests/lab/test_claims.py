from dataclasses import replace

import pytest

from duelhall.formats.scry.settings import DESCRIPTIONS as SCRY_SETTINGS
from duelhall.formats.solitaire.settings import DESCRIPTIONS
from duelhall.lab import scry as scry_lab
from duelhall.lab.claims import scry, solitaire
from duelhall.lab.estimates import Estimate


def test_every_setting_that_the_page_calls_easier_or_harder_is_tested():
    words = ("Easier", "Hard")
    said = {f"{it.key}={c.value}" for it in DESCRIPTIONS for c in it.choices if any(w in c.meaning for w in words)}
    tested = {f"{key}={value}" for it in solitaire.CLAIMS for key, value in it.control.settings.as_dict().items()}
    assert len(said) > 10
    assert said <= tested | {it.change for it in solitaire.CLAIMS}


@pytest.mark.parametrize(
    ("says", "low", "high", "verdict"),
    [
        ("harder", -0.2, -0.01, "holds"),
        ("easier", -0.2, -0.01, "reversed"),
        ("longer", 0.5, 2, "holds"),
        ("harder", -0.01, 0.01, "no effect"),
        ("harder", -0.05, 0.01, "cannot be told"),
    ],
)
def test_verdicts(says, low, high, verdict):
    assert solitaire.verdict(says, Estimate((low + high) / 2, low, high)) == verdict


def test_each_claim_plays():
    tested = solitaire.examine(1, "s", "random")
    assert [(it.games, it.errors) for it in tested] == [(1, 0)] * len(solitaire.CLAIMS)


def test_seats_are_counted_from_the_opener_and_each_setting_against_the_defaults(monkeypatch):
    def play(match, seed, decks):
        won = scry_lab.Result(seed, (0,), match.settings.turns, "last turn", opener=3)
        return replace(won, winners=(1, 3)) if match.settings.teams == "on" else won

    monkeypatch.setattr(scry, "play", play)
    found = scry.examine(1, "s", "heuristic")
    effects = {it.change: it for it in found.settings}
    assert [it.value for it in found.seats] == [0, 1, 0, 0]
    assert {change.partition("=")[0] for change in effects} == {it.key for it in SCRY_SETTINGS}
    assert effects["turns=5"].difference.turns.value == -1
    assert (effects["teams=on"].difference.opener_wins.value, effects["teams=on"].other_winner.value) == (0.5, 1)
