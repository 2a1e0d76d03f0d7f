"""Scripts that are kept from one run to the next."""

import pickle
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import grimp
import pytest

from duelhall.cache import cache_in
from duelhall.cards import builtin
from duelhall.cards.archetypes import Archetypes
from duelhall.cards.card import Card
from duelhall.cards.lists import to_ydk
from duelhall.cards.shelf import Shelf
from duelhall.text import compile_card, kept

TONIC = Card(1, "Tonic", frozenset({"spell", "normal"}), "Draw 1 card.")


@pytest.fixture
def is_compiled(home):
    """Whether a new run has to compile this card. Either way, its script is right."""
    cache_in(home)

    def run(card):
        kept._file.cache_clear()
        compiled = []
        script = kept.script_of(card, lambda it: compiled.append(it) or right[it])
        assert vars(script) == vars(right[card])
        return bool(compiled)

    class Right(dict):
        def __missing__(self, card):
            cache_in(None)
            self[card] = compile_card(card)
            cache_in(home)
            return self[card]

    right = Right()
    return run


def change_file(home, script):
    with closing(sqlite3.connect(next(home.glob("cache/*.sqlite")))) as file, file:
        file.execute("UPDATE scripts SET script = ?", [script])


def test_each_card_is_compiled_once(is_compiled):
    cards = [*builtin.pool()[::5], replace(TONIC, text="Whistle until somebody answers.")]
    assert all(map(is_compiled, cards))
    assert not any(map(is_compiled, cards))


@pytest.mark.parametrize(
    "change", [{"text": "Draw 2 cards."}, {"by_hand": True}, {"archetypes": Archetypes(always=("Elixir",))}], ids=str
)
def test_a_card_with_another_fact_is_compiled_anew(is_compiled, change):
    assert (is_compiled(TONIC), is_compiled(replace(TONIC, **change)), is_compiled(TONIC)) == (True, True, False)


def test_what_players_write_is_not_kept(is_compiled, home):
    assert is_compiled(replace(TONIC, origin="custom"))
    assert not (home / "cache").exists()


def test_another_compiler_starts_afresh_and_clears_the_old_file_away(is_compiled, home, monkeypatch):
    is_compiled(TONIC)
    monkeypatch.setattr(kept, "_FINGERPRINT", "newer")
    assert is_compiled(TONIC)
    assert [it.name for it in home.glob("cache/*.sqlite")] == ["scripts-newer.sqlite"]


def test_the_fingerprint_takes_in_all_that_the_compiler_is_made_of(tmp_path):
    used = grimp.build_graph("duelhall", cache_dir=None).find_upstream_modules("duelhall.text", as_package=True)
    assert {it.split(".")[1] for it in used} <= {*kept.SOURCES, "cache", "errors", "loading"}
    prints = {kept.fingerprint(tmp_path)}
    for name, text in (("text/a/b.py", "1"), ("text/a/b.py", "2"), ("text/c.tsv", ""), ("effects/d.py", "")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        prints.add(kept.fingerprint(tmp_path))
    assert len(prints) == 5


def test_damage_costs_only_the_compiling(is_compiled, home):
    is_compiled(TONIC)
    change_file(home, b"?")
    assert (is_compiled(TONIC), is_compiled(TONIC)) == (True, False)
    kept._file.cache_clear()
    next(home.glob("cache/*.sqlite")).write_bytes(b"?" * 5000)
    assert (is_compiled(TONIC), is_compiled(TONIC)) == (True, False)


def test_the_file_can_make_nothing_but_terms(is_compiled, home):
    class Touch:
        def __reduce__(self):
            return Path.touch, (home / "touched",)

    is_compiled(TONIC)
    change_file(home, zlib.compress(pickle.dumps(Touch())))
    assert is_compiled(TONIC)
    assert not (home / "touched").exists()


def test_with_no_data_folder_none_is_made(is_compiled, home):
    home.rmdir()
    assert is_compiled(TONIC)
    assert not home.exists()


def test_a_command_keeps_the_scripts_that_it_needed_and_a_check_keeps_none(home):
    def run(*arguments):
        return subprocess.run([sys.executable, "-m", "duelhall", *arguments], capture_output=True, check=True).stdout

    Shelf(home).save("Mine", to_ydk(builtin.decks()[0].deck))
    run("data", "check")
    assert not (home / "cache").exists()
    assert run("cards", "show", "Fissure") == run("cards", "show", "Fissure")
    with closing(sqlite3.connect(next(home.glob("cache/*.sqlite")))) as file:
        assert file.execute("SELECT count(*) FROM scripts").fetchone() == (1,)


def test_real_cards_come_back_as_they_were_compiled(is_compiled, corpus):
    cards = [*corpus.all()][::100]
    assert all(map(is_compiled, cards))
    assert not any(map(is_compiled, cards))
