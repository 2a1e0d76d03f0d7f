"""The plain two-player duel."""

from collections.abc import Sequence

from duelhall.engine.model.game import Game
from duelhall.engine.play.master_rule import MasterRule
from duelhall.engine.play.setup import Player, deal, seat_players

OPENING_HAND = 5


class Duel(MasterRule):
    """The Master Rule with nothing changed."""


def new_duel(players: Sequence[Player], seed: str, rewindable: bool = True) -> Game:
    rules = Duel()
    state = seat_players(rules, players, seed)
    for seat in range(len(players)):
        deal(state, seat, OPENING_HAND)
    return Game(rules, state, rewindable=rewindable)
