"""Lingering effects in stored positions open, and still apply. No sample is ever made anew."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from duelhall.engine.model.game import Game
from duelhall.formats.duel import Duel
from duelhall.server.games import rereading
from duelhall.text import compile_card
from tests.server.sitting import Sitter
from tests.stored.lingering import samples, seen_after
from tests.table import Table

CARDS, SAMPLES = samples(1)


def opened(sample, compiler=compile_card):
    restored = rereading.load(sample["position"], CARDS, compiler, None)
    assert not restored.lost
    return restored.state


def still_applies(state, sample):
    seen = [seen_after(Table(Game(Duel(), state.copy())), proof["moves"]) for proof in sample["proofs"]]
    return all(proof["showed"].items() <= now.items() for proof, now in zip(sample["proofs"], seen, strict=True))


@pytest.mark.parametrize("text", SAMPLES)
def test_an_effect_of_version_1_still_applies(text):
    state = opened(SAMPLES[text])
    assert still_applies(state, SAMPLES[text])
    weakened = (replace(state, lingering=[it for it in state.lingering if it is not one]) for one in state.lingering)
    assert not all(still_applies(each, SAMPLES[text]) for each in weakened)


def test_a_saved_game_with_several_in_force(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("positions") / "lingering-1.sqlite", home / "games" / "lingering.sqlite")
    you = Sitter(home, "lingering")
    assert you.update.notice is None
    assert [choice.verb for choice in you.prompt.choices if you.name(choice) == "Raise"] == ["set"]
    you.pick("battle")
    side = you.pick("attack").scene.view.seats[0]
    assert (side.lp, [it.monster.atk for it in side.monsters]) == (8100, [1300])
    you.pick("end")
    assert any("900 LP" in line for line in you.log)
