"""Which groups of monsters can be the materials of a Summon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import TYPE_CHECKING, Literal

from duelhall.effects.script import Materials, Part
from duelhall.effects.statics import MarkRule
from duelhall.engine.in_force import marked
from duelhall.engine.meaning import are_alike, has_traits
from duelhall.engine.state import Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game

Way = Literal["fusion", "synchro", "xyz", "link"]
Group = tuple[Piece, ...]

MOST_GROUPS_TRIED = 20_000

_BARRED: dict[Way, MarkRule] = {
    "fusion": "cannot be fusion material",
    "synchro": "cannot be synchro material",
    "xyz": "cannot be xyz material",
    "link": "cannot be link material",
}


def material_groups(game: Game, seat: int, monster: Piece, way: Way, pool: Sequence[Piece]) -> Iterator[Group]:
    """Only groups that also leave the monster a zone."""
    recipe = monster.book.materials
    if recipe is None:
        return
    least = sum(part.count for part in recipe.parts)
    if len(pool) < least:
        return
    use = Use(game, monster, seat, monster.life)
    roles = {
        piece: [has_traits(use, piece, part.cards, peek=True) for part in recipe.parts]
        for piece in pool
        if _can_be_material(game, piece, monster, way)
    }
    usable = [piece for piece in roles if any(roles[piece])]
    most = len(usable) if any(part.or_more for part in recipe.parts) else least
    groups = (group for size in range(least, most + 1) for group in combinations(usable, size))
    for group in islice(groups, MOST_GROUPS_TRIED):
        if (
            _adds_up(game, monster, way, group)
            and _fills([roles[piece] for piece in group], recipe.parts, [0] * len(recipe.parts))
            and _agrees(use, recipe, group)
            and game.rules.monster_zones(game, seat, monster, group)
        ):
            yield group


def _can_be_material(game: Game, piece: Piece, monster: Piece, way: Way) -> bool:
    now = game.now(piece)
    if "monster" not in now.kinds or piece is monster or marked(game, piece, _BARRED[way], monster):
        return False
    return not (way == "xyz" and "token" in now.kinds) and not (way == "synchro" and now.level == 0)


def _adds_up(game: Game, monster: Piece, way: Way, group: Group) -> bool:
    if way == "synchro":
        return sum(game.now(piece).level for piece in group) == monster.card.size
    if way == "link":
        totals = {0}
        for piece in group:
            worths = {1, piece.card.size} if "link" in piece.card.kinds else {1}
            totals = {total + worth for total in totals for worth in worths}
        return monster.card.size in totals
    return True


def _fills(roles: Sequence[Sequence[bool]], parts: Sequence[Part], filled: list[int]) -> bool:
    """Whether each material can be given to a part that it fits, so that every part has its count."""
    if not roles:
        return all(count >= part.count for count, part in zip(filled, parts, strict=True))
    for number, part in enumerate(parts):
        if roles[0][number] and (part.or_more or filled[number] < part.count):
            filled[number] += 1
            done = _fills(roles[1:], parts, filled)
            filled[number] -= 1
            if done:
                return True
    return False


def _agrees(use: Use, recipe: Materials, group: Group) -> bool:
    def alike(feature: str) -> list[bool]:
        return [are_alike(use, one, other, feature) for one, other in combinations(group, 2)]

    return (
        (recipe.including is None or any(has_traits(use, piece, recipe.including, peek=True) for piece in group))
        and all(all(alike(feature)) for feature in recipe.alike)
        and all(not any(alike(feature)) for feature in recipe.different)
    )


def ritual_groups(
    game: Game, seat: int, monster: Piece, pool: Sequence[Piece], levels: int, exactly: bool
) -> Iterator[Group]:
    """Tributes that reach the Levels, with none to spare."""
    level_of = {piece: level for piece in pool if piece is not monster and (level := game.now(piece).level)}
    groups = (group for size in range(1, min(len(level_of), levels) + 1) for group in combinations(level_of, size))
    for group in islice(groups, MOST_GROUPS_TRIED):
        each = [level_of[piece] for piece in group]
        reaches = sum(each) == levels if exactly else sum(each) >= levels > sum(each) - min(each)
        if reaches and game.rules.monster_zones(game, seat, monster, group):
            yield group
