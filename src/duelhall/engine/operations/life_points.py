"""Life Points. Each change returns what it really came to."""

from collections.abc import Sequence

from duelhall.effects.triggers import Tag
from duelhall.engine.model.events import Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, nothing
from duelhall.engine.model.state import Piece
from duelhall.engine.operations import handling
from duelhall.engine.operations.pipeline import happen


def damage(
    game: Game, seat: int, amount: int, source: Piece, tags: tuple[Tag, ...], beaten: Piece | None = None
) -> Flow[int]:
    return _change(game, Proposal("damage", seat, source, beaten, tags, amount))


def gain(game: Game, seat: int, amount: int, source: Piece) -> Flow[int]:
    return _change(game, Proposal("lp gained", seat, source, amount=amount))


def lose(game: Game, seat: int, amount: int, source: Piece) -> Flow[int]:
    """Paying or losing LP, which is not damage."""
    return _change(game, Proposal("lp lost", seat, source, amount=amount))


def shift(game: Game, seat: int, by: int, source: Piece) -> Flow[int]:
    """Where LP "become" a number. A rise is no gain for cards to answer."""
    if by <= 0:
        return lose(game, seat, -by, source)
    by = handling.move_lp(game, seat, by)
    game.time_passed()
    game.tell("note", seat, f"{{0}} raises the LP of {{seat}} by {by}.", source)
    return nothing(by)


def _change(game: Game, proposal: Proposal) -> Flow[int]:
    events = yield from happen(game, [proposal] if proposal.amount > 0 else [], _commit)
    return sum(event.amount for event in events)


def _commit(game: Game, proposals: Sequence[Proposal]) -> Flow[list[Event]]:
    proposals = [each for each in proposals if game.rules.has_lp(game, each.seat)]
    for each in proposals:
        player = game.state.seats[each.seat]
        player.lp = max(player.lp + (each.amount if each.kind == "lp gained" else -each.amount), 0)
        if each.kind == "lp lost" and each.card:
            game.time_passed()
            game.tell("damage", each.seat, f"{{0}} costs {{seat}} {each.amount} LP.", each.card, amount=each.amount)
    return nothing([each.event() for each in proposals])
