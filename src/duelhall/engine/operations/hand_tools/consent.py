"""A hand tool reaches another player's hidden cards only if that player agrees."""

from collections.abc import Sequence

from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use


def agrees(use: Use, seat: int, what: str, pieces: Sequence[Piece] = ()) -> Flow[bool]:
    """`what` follows "asks to". A seat with no LP is no player, and always agrees."""
    game = use.game
    if seat == use.seat or not game.rules.has_lp(game, seat):
        return True
    game.declaring = False
    game.tell("consent-asked", use.seat, "", amount=seat)
    options = [Option(verb, seat=use.seat, value=what) for verb in ("yes", "no")]
    [pick] = yield Question("choice", seat, "consent", options, chosen=pieces)
    game.tell("consent-refused" if pick else "consent-given", seat, "", amount=use.seat)
    return pick == 0


def within_reach(use: Use, purpose: str, pieces: Sequence[Piece]) -> Flow[list[Piece]]:
    """These cards, less the face-down ones of any player who refuses."""
    allowed = list(pieces)
    for seat in use.game.round_from(use.seat)[1:]:
        hidden = [piece for piece in pieces if piece.controller == seat and not piece.face_up]
        what = f"choose {'a face-down card' if len(hidden) == 1 else 'face-down cards'} ({purpose})"
        if hidden and not (yield from agrees(use, seat, what, hidden)):
            allowed = [piece for piece in allowed if piece not in hidden]
    return allowed
