"""Which cards mattered.

A card that is drawn at all is drawn more in long games, and would get the credit for their length. So only the
shuffle is used: it alone decides which cards come early, which makes each study a fair trial of every card.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from duelhall.cards.deck import Deck
from duelhall.engine.model.game import Game
from duelhall.lab.estimates import Estimate, gap, rate, stand_out

EARLY_IN_A_DECK = 10
EARLY_IN_A_HORDE = 20

_FEWEST_GAMES = 10

Held = tuple[int, str]
"""A seat, and a card's name."""


@dataclass(frozen=True, slots=True)
class CardInfluence:
    name: str
    seat: int
    """The Horde's is the last."""
    early: int
    """The games in which it came early."""
    change: Estimate
    """The win rate in those, less that in the rest."""
    clear: bool
    """It stands out even among so many cards."""


def early_cards(game: Game) -> tuple[Held, ...]:
    """Of a game that has just been dealt. Hands and Shields count."""
    found: dict[Held, None] = {}
    for seat in (seats := range(len(game.state.seats))):
        in_order = (*game.pile(seat, "hand"), *game.pile(seat, "aside"), *reversed(game.pile(seat, "deck")))
        for piece in in_order[: EARLY_IN_A_HORDE if seat == seats[-1] else EARLY_IN_A_DECK]:
            found[seat, piece.card.name] = None
    return tuple(found)


@dataclass(slots=True)
class CardTally:
    games: int = 0
    wins: int = 0
    early: Counter[Held] = field(default_factory=Counter)
    early_wins: Counter[Held] = field(default_factory=Counter)

    def add(self, early: Sequence[Held], won: bool) -> None:
        self.games += 1
        self.early.update(early)
        if won:
            self.wins += 1
            self.early_wins.update(early)

    def influences(self, lists: Sequence[Deck]) -> list[CardInfluence]:
        """The most helpful first. A card that was hardly ever early, or hardly ever late, is left out."""
        held = dict.fromkeys((seat, card.name) for seat, deck in enumerate(lists) for card in deck.main)
        changes = {it: self._change(it) for it in held if _FEWEST_GAMES <= self.early[it] <= self.games - _FEWEST_GAMES}
        found = [
            CardInfluence(name, seat, self.early[seat, name], change, clear)
            for ((seat, name), change), clear in zip(changes.items(), stand_out([*changes.values()]), strict=True)
        ]
        return sorted(found, key=lambda it: -it.change.value)

    def _change(self, held: Held) -> Estimate:
        games, wins = self.early[held], self.early_wins[held]
        return gap(rate(wins, games), rate(self.wins - wins, self.games - games))
