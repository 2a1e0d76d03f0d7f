"""What SCRY adds to the state of a game."""

from dataclasses import dataclass, field

from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Phase


@dataclass(slots=True)
class ScryState:
    opener: int = 0
    phases: list[Phase] = field(default_factory=list)
    """Each player's own, and whether its start has been played out."""
    begun: list[bool] = field(default_factory=list)
    rounds: int = 0
    round_stirred: bool = False
    """Someone has spent a point or changed phase in this round."""

    point: bool = True
    attacker: int | None = None
    """The monster that this action's point was spent on, which may go on attacking."""
    activations: int = 0
    has_offered: bool = False
    spell_in_front: bool = False
    """Under the Seal of Orichalcos: the row chosen for the Spell or Trap being played."""
    live_until: int = 0
    """The clock when the last action ended: cards Set before then are live."""

    allies: list[int | None] = field(default_factory=list)
    parting: list[int] = field(default_factory=list)
    """Seats whose alliance ends with this turn."""


def memory(game: Game) -> ScryState:
    remembered: ScryState = game.state.memory
    return remembered
