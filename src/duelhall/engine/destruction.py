"""Destroying cards, and the effects that prevent or replace it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from duelhall.effects.actions import RemoveCounters
from duelhall.effects.selections import This
from duelhall.effects.statics import InsteadOfDestruction, MarkRule
from duelhall.effects.terms import kinds_in
from duelhall.engine import moving
from duelhall.engine.in_force import holding, marked, marks
from duelhall.engine.meaning import fits
from duelhall.engine.questions import Flow, ask_yes
from duelhall.engine.state import Piece, Where
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import perform, possible

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def destroy(use: Use, pieces: Sequence[Piece], to: Where = "grave") -> Flow[list[Piece]]:
    game = use.game
    targets = [bond for group in use.targets for bond in group]
    exposed = [
        piece
        for piece in pieces
        if piece.bond in targets or not marked(game, piece, "cannot be destroyed untargeted", use.piece)
        if not resists(game, piece, "cannot be destroyed by effects", use.piece)
    ]
    doomed = exposed if use.replacing else (yield from not_replaced(game, exposed, "effect", use.piece))
    moving.send(game, doomed, to, use.seat, ("destroyed", use.why), use.piece)
    return doomed


def resists(game: Game, piece: Piece, rule: MarkRule, destroyer: Piece) -> bool:
    """Uses up each protection that works only so often each turn."""
    found = marks(game, piece, rule, destroyer)
    if any(mark.times is None for mark, _ in found):
        return True
    used, saved = game.state.used_this_turn, False
    for mark, use in found:
        counted = use.piece if mark.shared else piece
        key = f"resists/{counted.stay}/{counted.id}/{use.piece.id}"
        # Cards that would be destroyed together are saved together: no card has moved since the first was.
        if mark.shared and used.get(f"{key}/at") == game.state.clock:
            saved = True
        elif used.get(key, 0) < (mark.times or 0):
            used[key], used[f"{key}/at"] = used.get(key, 0) + 1, game.state.clock
            saved = True
    return saved


def not_replaced(
    game: Game, pieces: Sequence[Piece], by: Literal["battle", "effect"], destroyer: Piece | None = None
) -> Flow[list[Piece]]:
    """Lets "instead" effects act, and returns the cards that are still to be destroyed."""
    lives = {piece: piece.life for piece in pieces}
    declined = []
    for static, source, protected in holding(game, InsteadOfDestruction):
        saved = [piece for piece in protected if piece in lives]
        key = f"replaces/{source.piece.stay}/{source.piece.id}"
        if not saved or static.by not in (by, "either") or (static.once_per_turn and key in game.state.used_this_turn):
            continue
        if destroyer and static.source and not fits(source, destroyer, static.source):
            continue
        # A card in danger cannot stand in for another, but its counters can.
        use = source.given(saved).but(
            leaving=() if isinstance(static.action, RemoveCounters) else list(lives),
            resolving=True,
            replacing=True,
        )
        # Another copy of a card does not make the offer again, unless it is the copy itself that would pay.
        offer = (static, use.seat, use.piece if This in kinds_in(static.action) else None)
        if offer in declined or not possible(use, static.action):
            continue
        if static.optional and not (yield from ask_yes(use.seat, "instead", use)):
            declined.append(offer)
        else:
            game.tell("note", use.seat, "{0} saves {1} from destruction.", use.piece, saved[0])
            if static.once_per_turn:
                game.state.used_this_turn[key] = 1
            yield from perform(use, static.action)
            for piece in saved:
                del lives[piece]
    return [piece for piece, life in lives.items() if piece.life == life]
