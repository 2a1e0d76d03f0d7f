"""The Horde's side of the table: its seat, its memory, and the cards that it keeps aside."""

from dataclasses import dataclass, field
from typing import Literal

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece

Procedure = Literal["swarm", "siege", "siege-swarm"]
Need = Literal["to open", "to swarm", "to besiege", "as material", "as a shield"]
"""What a card is being turned up for."""

SHIELD, SWARM, STORM, ATTACHED = "shield", "swarm", "storm", "attached"
"""The roles of `aside` pieces. A Shield's `zone` is its place in the row."""


@dataclass(slots=True)
class HordeState:
    """How far its turn has got. It is part of the state, so a game can be saved between any two Summons."""

    stage: Literal["deciding", "summoning", "fighting"] = "deciding"
    procedures: list[Procedure] = field(default_factory=list)
    """Those still to be opened this turn."""
    swarm_summoned: int = 0
    swarm_due: int = 0
    waves_run: int = 0
    used: list[str] = field(default_factory=list)
    """The effects that it has used this turn, each once."""
    out: list[int] = field(default_factory=list)
    """The team-mates who have lost."""
    recycles: int = 0
    barren: bool = False
    """It has turned up no monster since it last recycled."""
    unseen: list[int] = field(default_factory=list)
    """The pieces that stand for face-down paper cards, which only a player can name."""


def horde_seat(game: Game) -> int:
    return len(game.state.seats) - 1


def memory(game: Game) -> HordeState:
    remembered: HordeState = game.state.memory
    return remembered


def aside(game: Game, role: str) -> list[Piece]:
    """Oldest first."""
    return [piece for piece in game.state.seats[-1].piles["aside"] if piece.role == role]


def newest(game: Game, role: str) -> Piece | None:
    return found[-1] if (found := aside(game, role)) else None


def look_at(game: Game, piece: Piece, need: Need) -> Flow[None]:
    """Comes before any reading of a Deck's top card or a Shield. Whoever answers has given the piece its card."""
    if piece.id in memory(game).unseen:
        yield Question("choice", 0, need, [Option("done")], about=piece)


def players(game: Game) -> list[int]:
    """The seats that are still fighting it."""
    seats, out = range(len(game.state.seats) - 1), game.state.memory.out
    return [seat for seat in seats if seat not in out] if out else list(seats)


def is_a_player(game: Game, seat: int) -> bool:
    return seat < len(game.state.seats) - 1 and seat not in game.state.memory.out


def players_monsters(game: Game) -> list[Piece]:
    return [monster for seat in game.state.seats[:-1] for monster in seat.piles["monsters"]]
