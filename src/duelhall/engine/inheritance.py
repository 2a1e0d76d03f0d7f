"""Effects that a monster gains from its materials.

The heir plays by a playbook that has those effects too. Each holds only under its `Inherited` condition, so the
playbook can stay as it is when the heir loses them.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from duelhall.effects.script import Effect
from duelhall.effects.summons import Inherited
from duelhall.engine.meaning.asking import CONDITIONS, has_traits
from duelhall.engine.playbook import Playbook
from duelhall.engine.state import Piece, State
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game

_HEIR_OF = "heir of"
"""A monster's note: the id of such a material."""


def bequeath(game: "Game", heir: Piece, materials: Sequence[Piece]) -> None:
    """For a monster just Summoned with these materials. With none, it keeps up with those attached or detached."""
    givers = [each for each in materials if Inherited in each.book.own.kinds]
    for giver in givers:
        wills = (will for will, _ in _bequests(giver.book.own) if not will.attached)
        in_place = (will for will in wills if giver.came_from == "monsters" or not will.from_field)
        if any(has_traits(Use.of(game, giver), heir, will.monster) for will in in_place):
            heir.note(_HEIR_OF, giver.id)
    if (givers or heir.book.own is not heir.book or "xyz" in heir.card.kinds) and _rewrite(game.state, heir):
        game.reindex()


def restore(state: State) -> None:
    """Playbooks are not saved."""
    for piece in state.pieces:
        if piece.notes or (piece.place == "monsters" and "xyz" in piece.card.kinds):
            _rewrite(state, piece)


def _rewrite(state: State, heir: Piece) -> bool:
    givers = (each.book.own for each in dict.fromkeys((*_given_by(state, heir), *_attached(state, heir))))
    earlier, heir.book = heir.book, _with_bequests(heir.book.own, tuple(it for it in givers if Inherited in it.kinds))
    return heir.book is not earlier


def _given_by(state: State, heir: Piece) -> list[Piece]:
    return [state.pieces[int(number)] for number in heir.noted(_HEIR_OF)]


def _attached(state: State, heir: Piece) -> list[Piece]:
    return [each for each in state.seats[heir.controller].piles["materials"] if each.host == heir.id]


@lru_cache(maxsize=256)
def _bequests(book: Playbook) -> list[tuple[Inherited, Effect]]:
    return [(term, effect) for effect in book.script.effects for term in effect.walk() if isinstance(term, Inherited)]


def _with_bequests(own: Playbook, givers: tuple[Playbook, ...]) -> Playbook:
    return _merged(own, givers) if givers else own


@lru_cache(maxsize=256)
def _merged(own: Playbook, givers: tuple[Playbook, ...]) -> Playbook:
    gained = tuple(effect for giver in givers if giver is not own for _, effect in _bequests(giver))
    return Playbook(replace(own.script, effects=own.script.effects + gained), own)


@CONDITIONS.add
def _inherited(condition: Inherited, use: Use) -> bool:
    heir, state = use.piece, use.game.state
    if condition.attached and not has_traits(use, heir, condition.monster):
        return False
    givers = _attached(state, heir) if condition.attached else _given_by(state, heir)
    return any(will is condition for giver in givers for will, _ in _bequests(giver.book.own))
