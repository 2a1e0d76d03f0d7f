"""Every change to the game: it is proposed, may be prohibited or replaced, and then is committed and emitted."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from duelhall.effects.actions import PayLP
from duelhall.effects.statics import Toll
from duelhall.engine.continuous.prohibiting import cannot_pay, is_prohibited, tolls_on
from duelhall.engine.model.events import Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.use import Use
from duelhall.engine.operations import replacing
from duelhall.engine.operations.performing import perform

Commit = Callable[[Game, Sequence[Proposal]], Flow[list[Event]]]
"""Changes the state as the proposals say, and returns the events that are to be emitted."""

_KIND = attrgetter("kind")
_DEEDS = ("summoned", "set", "activated")
"""What there may be a toll on."""


def happen(game: Game, proposals: Sequence[Proposal], commit: Commit, permitted: bool = False) -> Flow[list[Event]]:
    """Simultaneous proposals of one kind. They are `permitted` if that was asked before any price was paid."""
    if not proposals:
        return []
    kind, in_force = proposals[0].kind, game.in_force
    if kind in in_force.prohibitions or kind in in_force.replacements:
        return (yield from go_ahead(game, (yield from screen(game, proposals, permitted)), commit))
    emit(game, events := (yield from commit(game, proposals)))
    return events


def foresee(game: Game, proposal: Proposal) -> list[Proposal]:
    """What a proposal would come to if no one chose otherwise. It asks nothing and changes nothing."""
    return [] if is_prohibited(game, proposal) else replacing.amended(game, proposal, (proposal,))


def screen(game: Game, proposals: Sequence[Proposal], permitted: bool = False) -> Flow[Sequence[Proposal]]:
    """The first half of `happen`: those that are neither prohibited nor give way to something else."""
    if not permitted:
        proposals = [each for each in proposals if not is_prohibited(game, each, for_real=True)]
    if proposals and proposals[0].kind in game.in_force.prohibitions and proposals[0].kind in _DEEDS:
        proposals = yield from _paid_for(game, proposals)
    if proposals and proposals[0].kind in game.in_force.replacements:
        proposals = yield from replacing.not_substituted(game, proposals)
    return proposals


def _paid_for(game: Game, proposals: Sequence[Proposal]) -> Flow[list[Proposal]]:
    paid = []
    for each in proposals:
        if not cannot_pay(game, each):
            paid.append(each)
            yield from _pay(each.seat, tolls_on(game, each))
    return paid


def _pay(seat: int, tolls: Sequence[tuple[Toll, Use]]) -> Flow[None]:
    for toll, use in tolls:
        yield from perform(use.but(seat=seat, paying=True), PayLP(toll.lp))


def pay_price(game: Game, deed: Proposal, price: Flow[object]) -> Flow[None]:
    """The price of a deed does not spare its toll, though it takes the card that asks for that off the field."""
    owed = tolls_on(game, deed)
    yield from price
    standing = [use.piece for _, use in tolls_on(game, deed)] if owed else []
    yield from _pay(deed.seat, [it for it in owed if it[1].piece not in standing])


def go_ahead(game: Game, proposals: Sequence[Proposal], commit: Commit) -> Flow[list[Event]]:
    """The second half, for what can no longer be stopped, but only amended."""
    events: list[Event] = []
    if proposals and proposals[0].kind in game.in_force.replacements:
        proposals = yield from replacing.amend(game, proposals, events)
    if proposals:
        events += yield from commit(game, proposals)
    emit(game, events)
    return events


def emit(game: Game, events: Sequence[Event]) -> None:
    """The last stage. A commit with a response window in it gets here by itself."""
    if len(events) == 1:
        game.emit(events[0])
    else:
        for _, alike in groupby(events, _KIND):
            game.emit(*alike)
