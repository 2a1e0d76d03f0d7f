"""Which groups of cards can be offered for a Ritual Summon."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from duelhall.effects.summons import WholeTribute
from duelhall.effects.terms import Stat
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations.materials import MOST_GROUPS_TRIED, Group, will_do_for
from duelhall.engine.query import has_traits


def ritual_groups(
    game: Game,
    seat: int,
    monster: Piece,
    pool: Sequence[Piece],
    levels: int,
    exactly: bool,
    stat: Stat = "level",
    most: int | None = None,
) -> Iterator[Group]:
    """Tributes that reach the Levels, or so much of another stat, with none to spare."""
    usable = (piece for piece in pool if piece is not monster and will_do_for(game, monster, piece))
    worth = {piece: level for piece in usable if (level := game.now(piece).stat(stat))}
    enough = ((piece,) for piece in worth if is_whole_tribute(game, piece, monster))
    for group in chain(enough, islice(adding_up(worth, levels, exactly, most), MOST_GROUPS_TRIED)):
        if game.rules.monster_zones(game, seat, monster, group):
            yield group


def is_whole_tribute(game: Game, piece: Piece, monster: Piece) -> bool:
    rules = (rule for rule in piece.book.effects(WholeTribute) if piece.on_field or not rule.on_field)
    return any(has_traits(Use.of(game, piece), monster, rule.monster) for rule in rules)


def adding_up(worth: Mapping[Piece, int], total: int, exactly: bool, most: int | None = None) -> Iterator[Group]:
    """Each in the order of the cards. The greatest are taken first, so that a group that reaches has none to spare."""
    cards = sorted(worth, key=worth.__getitem__, reverse=True)
    # The sums that the cards from each place on can come to, so that no dead end is entered.
    sums = [{0}]
    for piece in reversed(cards):
        sums.insert(0, sums[0] | {it + worth[piece] for it in sums[0]})

    def groups(start: int, lacking: int, taken: Group) -> Iterator[Group]:
        if lacking <= 0:
            yield tuple(piece for piece in worth if piece in taken)
            return
        for at, piece in enumerate(cards[start:] if len(taken) != most else (), start + 1):
            left = lacking - worth[piece]
            if left in sums[at] if exactly else left <= max(sums[at]):
                yield from groups(at, left, (*taken, piece))

    return groups(0, total, ()) if total > 0 else iter(())
