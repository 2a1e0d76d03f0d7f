"""Materials for the Horde's Xyz Monsters, which are Summoned without any."""

from collections.abc import Sequence

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.operations import handling
from duelhall.formats.solitaire.deck import top_card
from duelhall.formats.solitaire.horde import horde_seat
from duelhall.formats.solitaire.settings import Settings

USUAL_MATERIALS = 2
"""Where the printed number was not understood."""


def supply(
    game: Game, settings: Settings, monster: Piece, besieged: bool, leftovers: Sequence[Piece]
) -> Flow[list[Piece]]:
    """Returns the cards that became its materials."""
    if "xyz" not in monster.card.kinds:
        return []
    supplied = list(leftovers) if settings.xyz_leftovers == "on" else []
    for piece in supplied:
        handling.put(game, piece, "materials", horde_seat(game), host=monster)
    recipe = monster.book.materials
    count = sum(part.count for part in recipe.parts) if recipe else USUAL_MATERIALS
    for _ in range(count if besieged or settings.xyz_when == "always" else 0):
        if (material := (yield from _next_material(game, settings))) is None:
            break
        handling.put(game, material, "materials", horde_seat(game), host=monster)
        supplied.append(material)
    return supplied


def _next_material(game: Game, settings: Settings) -> Flow[Piece | None]:
    if settings.xyz_materials == "deck":
        return (yield from top_card(game, settings, "as material"))
    grave = game.pile(horde_seat(game), "grave")
    return game.state.random("horde").choice(grave) if settings.xyz_materials == "grave" and grave else None
