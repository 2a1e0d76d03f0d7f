"""Which card the engine was busy with when it failed."""

from collections.abc import Iterator
from traceback import walk_tb

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option
from duelhall.engine.model.state import Lingering, Piece, State
from duelhall.engine.model.use import Use

FAULT = "Duelhall could not play that out, through a fault of its own, and has stepped back to just before it."


def culprit(error: BaseException) -> Piece | None:
    """None if no card's text was being followed, so that playing one by hand would mend nothing.

    It is read from the traceback, so that the rules pay nothing for it while they work.
    """
    held = [thing for frame, _ in walk_tb(error.__traceback__) for thing in frame.f_locals.values()][::-1]
    return next((piece for piece in _suspects(held) if piece.book.script.effects), None)


def _suspects(held: list[object]) -> Iterator[Piece]:
    """Innermost first: an effect in use says more than a card that is merely at hand, such as its victim."""
    game = next((it for it in held if isinstance(it, Game)), None)
    state = game.state if game else next((it for it in held if isinstance(it, State)), None)
    for thing in held:
        if isinstance(thing, Use):
            if thing.ability and thing.ability.by_hand:
                return
            yield _author(thing)
    if state:
        yield from (state.pieces[thing.source[0]] for thing in held if isinstance(thing, Lingering))
    yield from (thing.piece for thing in held if isinstance(thing, Option) and thing.use and thing.piece)
    yield from (thing for thing in held if isinstance(thing, Piece))


def _author(use: Use) -> Piece:
    """A monster may be using an effect that another card has lent it."""
    words = use.ability.effect.text.partition(". ")[0] if use.ability else ""
    pieces = (use.piece, *use.game.hosted(use.piece, "aside"), *use.game.hosted(use.piece, "materials"))
    return next((it for it in pieces if words in f"{it.card.pendulum_text} {it.card.text}"), use.piece)
