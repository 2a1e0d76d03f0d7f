"""Whether a card is like the others around it."""

from duelhall.effects.kinship import HasNamesake, OfTheOnlyType
from duelhall.engine.current import Current
from duelhall.engine.meaning.asking import TRAITS, each_matching, is_veiled
from duelhall.engine.state import Piece
from duelhall.engine.use import Use


@TRAITS.add
def _has_namesake(trait: HasNamesake, use: Use, piece: Piece, now: Current) -> bool:
    others = (it for it in each_matching(use, trait.among) if it.id != piece.id and not is_veiled(it))
    return any(use.game.now(other).name == now.name for other in others)


@TRAITS.add
def _of_the_only_type(trait: OfTheOnlyType, use: Use, piece: Piece, now: Current) -> bool:
    types = list({each.card.monster_type or "" for each in each_matching(use, trait.of)})
    return len(types) == 1 and use.game.rules.is_of_type(now, types)
