"""What is here is promised to every later release. Add to it, and take nothing away."""

import inspect
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, fields, is_dataclass
from pathlib import Path

import pytest

import duelhall
from duelhall.api.moves import VERBS

FIELDS = {
    "Card": "id seat place face_up position name text kinds attribute monster_type level atk defense automatic "
    "counters materials",
    "Link": "seat name effect targets",
    "Move": "text verb card seat effect",
    "Outcome": "winners reason",
    "Side": "name lp deck_size hand_size extra_size hand extra monsters spells grave banished shields",
    "View": "seat turn acting phase sides opponents chain attacker attacked question about legal_moves",
}
ERRORS = {"DuelhallError", "IllegalMoveError", "InvalidMoveError"}
GAME = {"copy", "legal_moves", "outcome", "play", "push", "seat", "seed", "view"}


def parameters(function):
    bare = [it.replace(annotation=it.empty) for it in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def test_the_names():
    assert set(duelhall.__all__) == {*FIELDS, *ERRORS, "Bot", "Game", "scry", "solitaire"}
    assert all(getattr(duelhall, name) for name in dir(duelhall))
    assert {name for name in dir(duelhall.solitaire()) if not name.startswith("_")} == GAME
    assert {name: " ".join(it.name for it in fields(getattr(duelhall, name))) for name in FIELDS} == FIELDS
    assert " ".join(VERBS) == (
        "summon set special-summon flip-summon change-position activate attack battle main2 end pass ally part "
        "choose done yes no"
    )
    assert not hasattr(duelhall, "State")


def test_the_signatures():
    assert parameters(duelhall.solitaire) == "(*decks, horde='wild', settings=None, seed=None)"
    assert parameters(duelhall.scry) == "(*decks, players=None, cube=None, settings=None, seed=None)"
    assert parameters(duelhall.Game.play) == "(self, *bots, last_turn=200)"
    assert parameters(duelhall.Game.push) == "(self, move)"
    assert parameters(duelhall.Game.view) == "(self, seat=None)"


def test_the_manual_has_every_name():
    manual = (Path(__file__).resolve().parents[2] / "docs/reference/library.md").read_text("utf-8")
    names = {*duelhall.__all__, *GAME, *VERBS, *" ".join(FIELDS.values()).split()}
    assert [name for name in names if f"`{name}" not in manual and f".{name}" not in manual] == []


def test_a_view_is_plain_immutable_data_all_the_way_down():
    def kinds(thing):
        parts = [getattr(thing, it.name) for it in fields(thing)] if is_dataclass(thing) else ()
        return {type(thing)}.union(*map(kinds, thing if isinstance(thing, tuple | frozenset) else parts))

    met = set()

    def watching(view):
        met.update(kinds(view))
        return view.legal_moves[0]

    game = duelhall.solitaire(seed=1)
    met |= kinds(game.play(watching))
    assert met == {getattr(duelhall, name) for name in FIELDS} | {str, int, bool, tuple, frozenset, type(None)}
    view = game.view()
    assert {pickle.loads(pickle.dumps(view))} == {view}
    with pytest.raises(FrozenInstanceError):
        view.sides[0].lp = 9000


def test_importing_the_package_loads_nothing_else_of_it():
    code = "import duelhall, sys; print(*[name for name in sys.modules if 'duelhall' in name or 'pydantic' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["duelhall"]
