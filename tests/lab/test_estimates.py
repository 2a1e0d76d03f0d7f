from dataclasses import astuple
from random import Random

import pytest

from duelhall.lab.estimates import Mean, gap, paired_gap, rate, stand_out


def near(*figures):
    return pytest.approx(figures, abs=1e-4)


def test_intervals_match_newcombes_published_examples():
    assert astuple(rate(81, 263))[1:] == near(0.2553, 0.3662)
    assert astuple(rate(0, 20)) == near(0, 0, 0.1611)
    assert astuple(gap(rate(56, 70), rate(48, 80))) == near(0.2, 0.0524, 0.3339)


def test_no_games_say_nothing():
    assert astuple(rate(0, 0)) == (0, 0, 1)
    assert paired_gap(0, 0, 0).sign == 0


def test_the_paired_interval_holds_the_truth_19_times_in_20():
    random, held = Random(1), 0
    for _ in range(1000):
        seeds = random.choices("+-=", (0.12, 0.04, 0.84), k=200)
        found = paired_gap(seeds.count("+"), seeds.count("-"), 200)
        held += found.low <= 0.08 <= found.high
    assert 930 <= held <= 970


def test_a_mean():
    mean = Mean()
    for value in (1, 3) * 50:
        mean.add(value)
    assert astuple(mean.estimate()) == near(2, 1.8030, 2.1970)


def test_a_fluke_among_many_does_not_stand_out_but_a_true_gap_does():
    nothing, fluke, true = (gap(rate(wins, 200), rate(400, 800)) for wins in (100, 117, 140))
    assert fluke.sign == 1
    assert stand_out([fluke]) == [True]
    assert stand_out([true, fluke, *[nothing] * 38])[:3] == [True, False, False]
