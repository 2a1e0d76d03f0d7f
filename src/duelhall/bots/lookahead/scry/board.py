"""An imagined game boiled down to what a forecast reads. Nothing in it is secret, since none of it is real."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from duelhall.bots.heuristic.card_values import is_playable, promise
from duelhall.bots.heuristic.own_effects import own_triggers
from duelhall.bots.sight import qualities
from duelhall.draft.rating import effects_rating
from duelhall.effects.script import Script
from duelhall.effects.summary import summary
from duelhall.effects.summary.changes import Supply
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece

_KNACKS = ("sweeps", "summons", "removes", "stops", "boosts", "other")
_LEAST_PROMISE = (4000, 1600, 1500, 1100, 700, 0)


class Monster(NamedTuple):
    script: Script
    atk: int
    defense: int
    face_up: bool
    defending: bool
    may_attack: bool
    """Still, this turn, if it is in Attack Position."""
    may_turn: bool
    survives_battle: bool

    @property
    def stat(self) -> int:
        return self.defense if self.defending else self.atk


class Side(NamedTuple):
    lp: int
    monsters: list[Monster]
    hand: list[Script]
    set_cards: list[Script]
    face_up_cards: list[Script]
    deck: int
    best_buried: int
    """The highest ATK in its GY."""


def side_of(game: Game, seat: int) -> Side:
    player = game.state.seats[seat]
    piles = player.piles
    return Side(
        player.lp,
        [_monster(game, piece) for piece in piles["monsters"]],
        [piece.book.script for piece in piles["hand"]],
        [piece.book.script for piece in piles["spells"] if not piece.face_up],
        [piece.book.script for piece in piles["spells"] if piece.face_up],
        len(piles["deck"]),
        max([piece.card.atk or 0 for piece in piles["grave"]], default=0),
    )


def _monster(game: Game, piece: Piece) -> Monster:
    now = game.now(piece)
    made = qualities(now) if now.marks else ()
    return Monster(
        piece.book.script,
        now.atk,
        now.defense,
        piece.face_up,
        piece.defending,
        may_attack=not piece.attacked and "no attacks" not in made,
        may_turn=not piece.attacked and game.state.turn not in (piece.arrived, piece.turned),
        survives_battle="survives battle" in made,
    )


def tricks(cards: Sequence[Script]) -> list[float]:
    """Of the Spells and Traps among these: how many have each knack, how many bear on LP, and their ratings."""
    playable = [it for it in cards if not it.card.is_monster and is_playable(it)]
    knacks = Counter(map(_knack, playable))
    counts = [knacks.get(knack, 0) for knack in _KNACKS]
    return [*counts, sum(map(_bears_on_lp, playable)), sum(map(effects_rating, playable)) / 4]


def reserves(hand: Sequence[Script]) -> list[float]:
    """Of the monsters in a hand."""
    small = sorted((it.card.atk or 0 for it in hand if it.card.is_monster and it.card.level <= 4), reverse=True)
    large = [it.card.atk or 0 for it in hand if it.card.is_monster and it.card.level > 4]
    return [
        len(small) > 0, len(small) > 1, len(small) / 2, sum(small[:1]) / 2000, sum(small[1:]) / 3000,
        len(large), max(large, default=0) / 2500, sum(talent(it) for it in hand if it.card.is_monster),
    ]  # fmt: skip


def top(values: Sequence[float], count: int, unit: float) -> list[float]:
    """The highest few, with zeros where there are not so many."""
    return [value / unit for value in sorted(values, reverse=True)[:count]] + [0] * (count - len(values))


def talent(script: Script) -> float:
    """What a monster's effects add to it, where 1 is a good effect."""
    return effects_rating(script) / 4


def has_flip_effect(script: Script) -> bool:
    return bool(own_triggers(script, "flipped"))


@lru_cache(maxsize=4096)
def _knack(script: Script) -> str:
    return next(knack for knack, least in zip(_KNACKS, _LEAST_PROMISE, strict=True) if promise(script) >= least)


@lru_cache(maxsize=4096)
def _bears_on_lp(script: Script) -> bool:
    changes = (change for effect in script.effects for change in summary(effect).changes)
    return any(isinstance(it, Supply) and it.what == "lp" for it in changes)
