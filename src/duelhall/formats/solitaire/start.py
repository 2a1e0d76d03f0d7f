"""Setting up a game of Solitaire."""

from collections.abc import Sequence

from duelhall.effects.script import Script
from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.model.state import State
from duelhall.engine.play.setup import Player, deal, seat_players
from duelhall.errors import DuelhallError
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.solitaire.horde import SHIELD, HordeState
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.trap_monsters import as_horde_card

HORDE_NAME = "The Horde"
MOST_PLAYERS = 12


def new_game(
    players: Sequence[Player],
    horde: Sequence[Script],
    settings: Settings,
    seed: str,
    watcher: Watcher | None = None,
    rewindable: bool = True,
) -> Game:
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise DuelhallError(f"Solitaire is for 1 to {MOST_PLAYERS} players, not {len(players)}.")
    if (size := min(len(player.deck) for player in players)) < OPENING_HAND:
        raise DuelhallError(f"A deck needs {OPENING_HAND} Main Deck cards to fill a hand, and this one has {size}.")
    rules = Solitaire(settings)
    return Game(rules, lay_out(rules, players, horde, seed), watcher, rewindable)


def lay_out(rules: Solitaire, players: Sequence[Player], horde: Sequence[Script], seed: str) -> State:
    settings = rules.settings
    if len(horde) < settings.shields:
        raise DuelhallError(f"This Horde has {len(horde)} cards, too few for its {settings.shields} Shields.")
    state = seat_players(rules, [*players, Player(HORDE_NAME, [*map(as_horde_card, horde)])], seed)
    state.memory = HordeState()
    for seat, player in enumerate(players):
        deal(state, seat, OPENING_HAND)
        state.seats[seat].by_hand |= player.by_hand and not all(script.automatic for script in horde)
    raise_shields(state, settings.shields)
    return state


def raise_shields(state: State, count: int) -> None:
    for place, shield in enumerate(deal(state, len(state.seats) - 1, count, "aside")):
        shield.role, shield.zone = SHIELD, place
