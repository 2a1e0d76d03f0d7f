"""A team's step of the ladder: estimated once for its decks, and moved by its host."""

from zlib import crc32

from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.ladder import LADDER, MATCHED
from duelhall.server.appraising import match_a_team
from duelhall.server.rooms import decks
from duelhall.server.rooms.messages import TeamStep
from duelhall.server.rooms.state import Estimate, RoomState


def is_matched(state: RoomState) -> bool:
    return state.settings.format == "horde" and state.settings.horde == MATCHED


def estimate(state: RoomState) -> bool:
    """Unless it is known for these decks. True if it has just found that they cannot have a fair fight."""
    if not is_matched(state) or _known(state):
        return False
    found = match_a_team(decks.as_played(state))
    state.estimate = Estimate(_checksum(state), found.step, found.trouble)
    return bool(found.trouble)


def team_step(state: RoomState) -> TeamStep | None:
    if (found := _known(state)) is None:
        return None
    step = min(max(found.step + state.steps_moved, 0), len(LADDER) - 1)
    return TeamStep(step, len(LADDER), found.trouble, too_strong=bool(found.trouble and found.step))


def move(state: RoomState, by: int) -> None:
    if (now := team_step(state)) is None or state.estimate is None:
        raise DuelhallError("Only a matched game can be made a step easier or harder.")
    if not 0 <= now.step + by < now.steps:
        raise DuelhallError(f"This is the {'easiest' if by < 0 else 'hardest'} step already.")
    state.steps_moved = now.step + by - state.estimate.step


def _known(state: RoomState) -> Estimate | None:
    found = state.estimate if is_matched(state) and state.stage in ("building", "game") else None
    return found if found and found.decks == _checksum(state) else None


def _checksum(state: RoomState) -> int:
    """Whoever sits where."""
    held = (chair.deck.main + chair.deck.extra for chair in state.chairs if chair.deck)
    return crc32(repr(sorted(sorted(map(card_key, cards)) for cards in held)).encode())
