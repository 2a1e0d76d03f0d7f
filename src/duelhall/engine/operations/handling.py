"""What is done to cards and LP in no card's name, as to the Horde's Shields. It asks no one, and triggers nothing."""

from duelhall.engine.model.events import Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece, Where
from duelhall.engine.operations import moving
from duelhall.engine.operations.pipeline import foresee


def put(
    game: Game,
    piece: Piece,
    place: Where,
    seat: int | None = None,
    zone: int = 0,
    *,
    face_up: bool | None = None,
    host: Piece | None = None,
    role: str = "",
    bottom: bool = False,
) -> None:
    for proposal in foresee(game, Proposal("handled", piece.controller, piece, host, destination=place)):
        if proposal.destination == place:
            moving.relocate(game, piece, place, seat, zone, face_up=face_up, host=host, role=role, bottom=bottom)
        elif proposal.destination:
            moving.relocate(game, piece, proposal.destination)


def move_lp(game: Game, seat: int, by: int) -> int:
    """With no damage, gain or payment. Returns the change."""
    player = game.state.seats[seat]
    before = player.lp
    for proposal in foresee(game, Proposal("handled", seat, amount=by)):
        player.lp = max(player.lp + proposal.amount, 0)
    return player.lp - before


def turn(game: Game, monster: Piece) -> bool:
    """To its other position. False if it stays as it is."""
    turns = bool(foresee(game, Proposal("handled", monster.controller, monster)))
    if turns:
        monster.defending = not monster.defending
        game.changed()
    return turns
