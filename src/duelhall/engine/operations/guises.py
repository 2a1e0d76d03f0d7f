"""What a card may be taken for, as material for a monster."""

from duelhall.effects.materials import MaterialWay, PassesFor
from duelhall.engine.model.current import Current
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece
from duelhall.engine.query import has_traits
from duelhall.engine.query.features import taken_to_fit


def looks_of(game: Game, piece: Piece, monster: Piece, way: MaterialWay) -> list[Current]:
    """Besides what it is."""
    if piece.place == "spells":
        return [piece.book.printed]  # Only a monster that a Summon says it may take from there is asked about.
    if PassesFor not in game.in_force.statics:
        return []
    rules = (it for it in game.in_force.on(piece, PassesFor) if it[0].way == way)
    return [
        taken_to_fit(use.but(each=piece), game.now(piece), rule.guise)
        for rule, use in rules
        if has_traits(use, monster, rule.monster)
    ]
