"""Which negations and immunities are in force, given that each may undo another.

They are taken in by age, and after each the others are put right until none is at odds with the rest. So one that
depends on another gives way to it whichever came first, and time decides only between those that depend on each other.
"""

from collections.abc import Sequence

from duelhall.effects.statics import Negate, Prohibit
from duelhall.engine.continuous.prohibiting import concerns
from duelhall.engine.continuous.sources import Source
from duelhall.engine.model.events import Proposal
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use

_TRIES_FOR_EACH = 4
"""Three that negate one another in a ring never come to rest."""


def in_force_among(sources: Sequence[Source]) -> list[Source]:
    """Each has its `found`."""
    if len(sources) == 1 or not any(isinstance(each.static, Negate) for each in sources):
        return list(sources)
    standing: set[Source] = set()
    for count, newcomer in enumerate(sources, 1):
        standing.add(newcomer)
        for _ in range(_TRIES_FOR_EACH * count):
            at_odds = (it for it in reversed(sources[:count]) if _is_negated(it, standing) == (it in standing))
            if (source := next(at_odds, None)) is None:
                break
            standing ^= {source}
    return [each for each in sources if each in standing]


def _is_negated(source: Source, standing: set[Source]) -> bool:
    """An immunity counts in its own defence, and a card's negation does not undo that card's."""
    piece, immunity = source.use.piece, isinstance(source.static, Prohibit)
    return source.negatable and any(
        other.is_bound or not _is_immune(piece, other.use, standing | {source})
        for other in standing
        if isinstance(other.static, Negate) and other.found and piece in other.found.cards
        if immunity or other.use.piece is not piece or other.lingering
    )


def _is_immune(piece: Piece, use: Use, standing: set[Source]) -> bool:
    affected = Proposal("affected", use.seat, piece, use.piece)
    return piece is not use.piece and any(
        concerns(each.static, each.use, each.found.cards, affected)
        for each in standing
        if isinstance(each.static, Prohibit) and each.found
    )
