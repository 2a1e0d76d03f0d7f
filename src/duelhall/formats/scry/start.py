"""Setting up a game of SCRY."""

from collections.abc import Sequence
from dataclasses import replace

from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.play.setup import Player, deal, seat_players
from duelhall.errors import DuelhallError
from duelhall.formats.scry.memory import ScryState
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.settings import Settings

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
OPENING_HAND = 4


def check_table(players: int, settings: Settings) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise DuelhallError(f"SCRY is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}.")
    if settings.teams == "on" and players not in (4, 6):
        raise DuelhallError(f"Teams need four or six players, not {players}.")


def new_game(
    players: Sequence[Player], settings: Settings, seed: str, watcher: Watcher | None = None, rewindable: bool = True
) -> Game:
    """The players keep their seats, and a die decides who opens."""
    check_table(len(players), settings)
    for player in players:
        if (size := len(player.deck)) < OPENING_HAND:
            raise DuelhallError(
                f"{player.name}'s deck has {size} Main Deck cards, too few for a hand of {OPENING_HAND}."
            )
    rules = Scry(settings)
    state = seat_players(rules, [it if settings.extra_deck == "on" else replace(it, extra=()) for it in players], seed)
    state.acting = state.random("dice").randrange(len(players))
    state.memory = first_memory(len(players), settings, state.acting)
    for seat in range(len(players)):
        deal(state, seat, OPENING_HAND)
    return Game(rules, state, watcher, rewindable)


def first_memory(players: int, settings: Settings, opener: int) -> ScryState:
    opposite = [(seat + players // 2) % players if settings.teams == "on" else None for seat in range(players)]
    return ScryState(opener, ["main1"] * players, [False] * players, allies=opposite)
