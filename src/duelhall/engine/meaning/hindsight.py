"""What has happened to a card."""

from duelhall.effects import hindsight
from duelhall.engine.current import Current
from duelhall.engine.last_known import last_move
from duelhall.engine.meaning.asking import AMOUNTS, TRAITS
from duelhall.engine.meaning.happenings import answers
from duelhall.engine.state import Piece
from duelhall.engine.use import Use


@TRAITS.add
def _last_moved(trait: hindsight.LastMoved, use: Use, piece: Piece, now: Current) -> bool:
    return (move := last_move(use.game, piece)) is not None and answers(use, trait.on, move)


@TRAITS.add
def _followed_its_monster(trait: hindsight.FollowedItsMonster, use: Use, piece: Piece, now: Current) -> bool:
    move = None if piece.last_host is None else last_move(use.game, use.game.state.pieces[piece.last_host])
    return move is not None and answers(use, trait.on, move)


@AMOUNTS.add
def _times_happened(amount: hindsight.TimesHappened, use: Use) -> int:
    history = use.game.state.history
    return sum(any(on.event == event.kind and answers(use, on, event) for on in amount.events) for event in history)
