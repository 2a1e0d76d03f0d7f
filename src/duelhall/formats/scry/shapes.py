"""What everyone sees of a game of SCRY, beyond its seats."""

from dataclasses import dataclass

from duelhall.engine.model.state import Phase


@dataclass(slots=True)
class OfferView:
    by: int
    to: int


@dataclass(slots=True)
class ScryView:
    """Its lists are by seat, unless they say otherwise. `View.acting` is whose action it is."""

    turns: int
    """How many the game has; `View.turn` is the present one."""
    opener: int
    in_actions: bool
    """False in the shared Draw, Standby and End Phases, when it is nobody's action."""
    point: bool
    """Whether the acting player still has their action point."""
    phases: list[Phase]
    ranks: list[int]
    """From 1, by LP, or by the team's total. Equals share a rank."""
    allies: list[int | None]
    parting: list[int]
    """The seats whose alliance ends with this turn."""
    offer: OfferView | None
    """An alliance that waits for its answer."""
    teams: bool
    orichalcos: bool
    """If so, zones 10 to 13 are columns 0 to 3 of the other row: the back for a monster, else the front."""
