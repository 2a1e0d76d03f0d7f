"""A puzzle as a link: a position and its settings, which need no server to be understood."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists.packing import pack, unpack
from duelhall.engine.model.state import State
from duelhall.engine.play.position import Json, NewerPositionError, PositionError
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import MOST_PLAYERS
from duelhall.server.campaign.match import FightMatch
from duelhall.server.games import rereading
from duelhall.server.games.situation import Situation
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.messages import NewGame
from duelhall.server.puzzles.match import TeamPuzzle

VERSION = 2
"""Version 1 could not hold a team."""

_DAMAGED = "This puzzle is cut off or damaged. Ask for the whole of it again."


@dataclass(frozen=True, slots=True)
class _Body:
    settings: dict[str, Value]
    cards: dict[str, int | Card]
    """By the position's keys. A printed card is only its passcode."""
    position: Json
    of_a_run: bool = False
    players: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] = 1


_BODY = TypeAdapter(_Body)


def write_link(puzzle: Situation) -> str:
    """What follows `#/puzzle/`."""
    match, used = puzzle.read_match(), {piece["card"] for piece in puzzle.position["pieces"]}
    cards = {
        key: card.passcode if card.passcode and card.origin == "printed" and "token" not in card.kinds else card
        for key, card in puzzle.cards.items()
        if key in used
    }
    body = _Body(match.choices.settings, cards, puzzle.position, isinstance(match, FightMatch), match.players)
    return f"{VERSION}/{pack(_BODY.dump_json(body, exclude_defaults=True))}"


def read_link(link: str, catalog: Catalog) -> tuple[SolitaireMatch, State]:
    version, _, code = link.partition("/")
    if version not in ("1", str(VERSION)):
        is_newer = version.isdecimal()
        raise DuelhallError("This puzzle was made by a newer Duelhall. Upgrade to open it." if is_newer else _DAMAGED)
    try:
        body = _BODY.validate_json(unpack(code))
    except ValueError as error:
        raise DuelhallError(_DAMAGED) from error
    choices = NewGame("", "", Settings.parse(body.settings).as_dict())
    kind = TeamPuzzle if body.players > 1 else FightMatch if body.of_a_run else SolitaireMatch
    match = kind(choices, "", "", body.players)
    try:
        state = rereading.load_for(match, body.position, _found(body.cards, catalog.as_printed())).state
    except NewerPositionError:
        raise
    except (PositionError, ValueError) as error:
        raise DuelhallError(_DAMAGED) from error
    if len(state.seats) != body.players + 1 or state.acting >= body.players:
        raise DuelhallError(_DAMAGED)
    if isinstance(match, TeamPuzzle):
        match.solver = state.acting
    return match, state


def _found(cards: dict[str, int | Card], catalog: Catalog) -> dict[str, Card]:
    found = {
        key: card for key, it in cards.items() if (card := it if isinstance(it, Card) else catalog.by_passcode(it))
    }
    if missing := len(cards) - len(found):
        raise DuelhallError(
            f"Your Duelhall lacks {missing} of this puzzle’s cards. Download or update the cards on the Cards page."
        )
    return found
