"""All that a table needs to know of a team's puzzle."""

from dataclasses import dataclass

from duelhall.server.games.solitaire import SolitaireMatch


@dataclass
class TeamPuzzle(SolitaireMatch):
    solver: int = 0
    """Whoever's turn it begins on. Bots play the others."""

    format = "team puzzle"

    @property
    def only_person(self) -> int:
        return self.solver
