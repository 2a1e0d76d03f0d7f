"""Setting up a game of Solitaire."""

from collections.abc import Sequence

from duelhall.effects.script import Script
from duelhall.engine.game import Game, Watcher
from duelhall.engine.setup import Player, deal, seat_players
from duelhall.engine.state import State
from duelhall.errors import DuelhallError
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.solitaire.horde import SHIELD, Memory
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings

HORDE_NAME = "The Horde"


def new_game(
    players: Sequence[Player],
    horde: Sequence[Script],
    settings: Settings,
    seed: str,
    watcher: Watcher | None = None,
    rewindable: bool = True,
) -> Game:
    if len(players) != 1:
        raise DuelhallError(f"Solitaire is for one player, not {len(players)}.")
    if (size := len(players[0].deck)) < OPENING_HAND:
        raise DuelhallError(f"A deck needs {OPENING_HAND} Main Deck cards to fill a hand, and this one has {size}.")
    if len(horde) < settings.shields:
        raise DuelhallError(f"This Horde has {len(horde)} cards, too few for its {settings.shields} Shields.")
    rules = Solitaire(settings)
    state = seat_players(rules, [*players, Player(HORDE_NAME, horde)], seed)
    state.memory = Memory()
    deal(state, 0, OPENING_HAND)
    raise_shields(state, settings.shields)
    return Game(rules, state, watcher, rewindable)


def raise_shields(state: State, count: int) -> None:
    for place, shield in enumerate(deal(state, len(state.seats) - 1, count, "aside")):
        shield.role, shield.zone = SHIELD, place
