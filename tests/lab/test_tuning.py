"""The search, against players whose true win rate is known. benchmarks/lab.py tunes with real games."""

from collections import Counter
from math import exp
from random import Random
from statistics import fmean

import pytest

from duelhall.builder.generating import Dials
from duelhall.cards import builtin, custom
from duelhall.errors import DuelhallError
from duelhall.lab import tuning
from duelhall.lab.solitaire import Result

DECK = builtin.decks()[0].deck
PROCEDURES = {"siege-only": 500, "adaptive": 0, "siege-swarm": -900}


@pytest.fixture
def tune(monkeypatch):
    def tune(target, might, at_best=1.0, settings=None, seed="1", kept=()):
        def true_rate(match):
            strength = fmean(max(card.atk, card.defense or 0) for card in match.horde.main)
            eased = PROCEDURES[match.settings.procedure] + 500 * (match.settings.storm == "off")
            return at_best / (1 + exp((strength - might - eased) / 150))

        def simulate(match, games, seed, jobs):
            assert seed not in seeds and Counter(match.horde.main) >= Counter(kept)
            seeds.add(seed)
            random, chance = Random(seed), true_rate(match)
            return [Result(seed, "win" if random.random() < chance else "loss", 17) for _ in range(games)]

        seeds = set()
        monkeypatch.setattr(tuning, "simulate", simulate)
        tuned = tuning.tune(tuning.Order((DECK,), target, Dials(seed=seed), settings or {}, kept=kept), builtin.pool())
        return tuned, true_rate(tuned.match)

    return tune


@pytest.mark.parametrize(
    ("target", "might", "at_best"), [(0.5, 1400, 1), (0.2, 1000, 1), (0.9, 1800, 1), (0.5, 1300, 0.7)]
)
def test_it_lands_within_five_points_of_the_truth(tune, target, might, at_best):
    tuned, truth = tune(target, might, at_best)
    assert (tuned.reach, tuned.match.settings.procedure) == ("reached", "adaptive")
    assert abs(truth - target) < 0.05
    assert tuned.games <= 3200


@pytest.mark.parametrize(("might", "procedure"), [(600, "adaptive"), (100, "siege-only"), (2700, "siege-swarm")])
def test_the_settings_move_where_no_strength_will_do(tune, might, procedure):
    tuned, truth = tune(0.5, might)
    assert (tuned.reach, tuned.match.settings.procedure) == ("reached", procedure)
    assert abs(truth - 0.5) < 0.05


@pytest.mark.parametrize(("might", "reach"), [(300, "too weak"), (3000, "too strong")])
def test_a_given_setting_is_kept_even_if_that_puts_the_target_out_of_reach(tune, might, reach):
    tuned, _ = tune(0.5, might, settings={"procedure": "adaptive", "storm": "on"})
    assert (tuned.reach, tuned.match.settings.procedure) == (reach, "adaptive")
    assert "50% is out of reach" in tuned.verdict


@pytest.mark.parametrize("target", [-0.1, 1.5, float("nan")])
def test_a_target_that_is_no_rate_is_refused(target):
    with pytest.raises(DuelhallError, match="from 0 to 100"):
        tuning.tune(tuning.Order((DECK,), target), builtin.pool())


def test_kept_cards_are_in_every_game_and_in_the_tuned_horde(tune):
    moth = custom.forged(custom.Design("Moth", ("monster", "normal"), "", "FIRE", "Insect", 3, 900, 400))
    tuned, _ = tune(0.5, 1300, kept=(moth, moth))
    assert tuned.match.horde.main.count(moth) == 2
