"""Lingering effects in stored positions open, and still apply. No sample is ever made anew."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE as BY_BATTLE
from duelhall.effects.patterns import IS_DESTROYED_BY_EFFECT as BY_EFFECT
from duelhall.effects.script import Effect
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Term
from duelhall.engine.model.game import Game
from duelhall.formats.duel import Duel
from duelhall.server.games import rereading
from duelhall.text import compile_card
from tests.server.sitting import Sitter
from tests.stored.lingering import samples, seen_after
from tests.table import Table

STORED = {version: samples(version) for version in (1, 2)}
CASES = [(version, text) for version, (_, found) in STORED.items() for text in found]


def opened(version, text, compiler=compile_card):
    cards, found = STORED[version]
    restored = rereading.load(found[text]["position"], cards, compiler, None)
    assert (found[text]["position"]["version"], restored.lost) == (version, [])
    return restored.state, found[text]


def still_applies(state, sample):
    seen = [seen_after(Table(Game(Duel(), state.copy())), proof["moves"]) for proof in sample["proofs"]]
    return all(proof["showed"].items() <= now.items() for proof, now in zip(sample["proofs"], seen, strict=True))


@pytest.mark.parametrize(("version", "text"), CASES)
def test_a_stored_effect_still_applies(version, text):
    state, sample = opened(version, text)
    assert still_applies(state, sample)
    weakened = (replace(state, lingering=[it for it in state.lingering if it is not one]) for one in state.lingering)
    assert not all(still_applies(each, sample) for each in weakened)


def rewriting(change):
    """A compiler that differs from today's by this change to each term."""

    def rewritten(value):
        if isinstance(value, tuple):
            return tuple(map(rewritten, value))
        if not isinstance(value, Term):
            return value
        return change(type(value)(**{name: rewritten(part) for name, part in vars(value).items()}))

    return cache(lambda card: replace(script := compile_card(card), effects=rewritten(script.effects)))


def backwards(term):
    if isinstance(term, Sequence) and [(it.join, type(it.action)) for it in term.rest] == [("also", Apply)]:
        return Sequence(term.rest[0].action, (Step("also", term.first),))
    return replace(term, statics=term.statics[::-1]) if isinstance(term, Apply) else term


def merged(term):
    if isinstance(term, Apply) and [getattr(it, "on", None) for it in term.statics] == [BY_BATTLE, BY_EFFECT]:
        either = replace(BY_BATTLE, tags=("destroyed",), any_tag=("by battle", "by effect"))
        return replace(term, statics=(replace(term.statics[0], on=either),))
    return term


def divided(term):
    if isinstance(term, Apply) and isinstance(rule := term.statics[0], Prohibit) and rule.on.any_tag:
        parts = (replace(rule, on=replace(rule.on, tags=(tag,), any_tag=())) for tag in rule.on.any_tag[::-1])
        return replace(term, statics=tuple(parts))
    return term


def cut_elsewhere(term):
    return replace(term, text=f"{term.text} And so on.") if isinstance(term, Effect) else term


@pytest.mark.parametrize("change", [backwards, merged, divided, cut_elsewhere])
def test_version_1_opens_under_a_compiler_that_writes_the_terms_otherwise(change):
    compiler, (cards, found) = rewriting(change), STORED[1]
    texts = [it.text for it in cards.values() if it.text in found and compiler(it).effects != compile_card(it).effects]
    assert texts
    for text in texts:
        assert still_applies(*opened(1, text, compiler)), text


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
