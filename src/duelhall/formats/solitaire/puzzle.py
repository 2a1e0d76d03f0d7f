"""One Horde turn from a given position, as `duelhall horde turn` plays it."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, Field

from duelhall.effects.script import Script
from duelhall.effects.terms import Position
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece, Seat, State
from duelhall.engine.play.setup import lay, lay_monster
from duelhall.engine.query.battle import position_of
from duelhall.errors import DuelhallError
from duelhall.formats.options import Given
from duelhall.formats.solitaire.horde import ATTACHED, SHIELD, STORM, SWARM, HordeState, newest
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import HORDE_NAME
from duelhall.formats.solitaire.trap_monsters import as_horde_card

PLAYER, HORDE = 0, 1

Monsters = Annotated[list[Annotated[list[str], Field(min_length=2)]], Field(max_length=5)]
"""Each is a name, a position, and then the names of its attached cards."""


class PlayerSide(BaseModel):
    lp: int = Field(8000, gt=0)
    monsters: Monsters = []


class HordeSide(BaseModel):
    monsters: Monsters = []
    storm: str | None = None
    swarm: str | None = None
    deck: list[str]
    grave: list[str] = []
    shields: list[str] = []


class Puzzle(BaseModel):
    settings: dict[str, Given] = {}
    player: PlayerSide
    horde: HordeSide


class _OneTurn(Solitaire):
    def step(self, game: Game) -> Flow[None]:
        if game.state.acting != HORDE:
            game.end([], "turn over")
        return super().step(game)


def play(puzzle: Puzzle, script: Callable[[str], Script], seed: str = "") -> dict[str, Any]:
    game = Game(
        _OneTurn(Settings.parse(puzzle.settings)),
        _lay_out(puzzle, lambda name: as_horde_card(script(name)), seed),
        rewindable=False,
    )
    while question := game.question:
        game.answer([question.least] if question.kind == "number" else range(question.least))
    assert game.outcome
    if game.outcome.reason != "turn over":
        return {"winner": "horde" if HORDE in game.outcome.winners else "player"}
    player, horde = game.state.seats
    storm, swarm = newest(game, STORM), newest(game, SWARM)
    return {
        "winner": None,
        "player": {
            "lp": player.lp,
            "monsters": sorted([it.card.name, position_of(it)] for it in player.piles["monsters"]),
        },
        "horde": {
            "monsters": sorted(
                [it.card.name, position_of(it), game.now(it).atk, game.now(it).defense]
                for it in horde.piles["monsters"]
            ),
            "storm": storm.card.name if storm else None,
            "swarm": swarm.card.name if swarm else None,
            "deck": len(horde.piles["deck"]),
            "grave": len(horde.piles["grave"]),
        },
    }


def _lay_out(puzzle: Puzzle, script: Callable[[str], Script], seed: str) -> State:
    horde = puzzle.horde
    state = State(seed, [Seat("You", puzzle.player.lp), Seat(HORDE_NAME)], turn=2, acting=HORDE, memory=HordeState())

    def put_aside(role: str, names: list[str], host: Piece | None = None) -> None:
        for piece in lay(state, HORDE, "aside", map(script, names)):
            piece.role, piece.face_up, piece.host = role, role != SHIELD, host.id if host else None

    for seat, monsters in ((PLAYER, puzzle.player.monsters), (HORDE, horde.monsters)):
        for name, position, *attached in monsters:
            if not script(name).card.is_monster:
                raise DuelhallError(f"{name} is not a monster.")
            put_aside(ATTACHED, attached, lay_monster(state, seat, script(name), _read_position(name, position)))
    put_aside(STORM, [horde.storm] if horde.storm else [])
    put_aside(SWARM, [horde.swarm] if horde.swarm else [])
    put_aside(SHIELD, horde.shields)
    lay(state, HORDE, "deck", map(script, horde.deck))
    lay(state, HORDE, "grave", map(script, horde.grave))
    return state


def _read_position(name: str, position: str) -> Position:
    positions: tuple[Position, ...] = ("attack", "defense", "set")
    if position not in positions:
        raise DuelhallError(f"The position of {name} is {position!r}, and must be attack, defense or set.")
    return positions[positions.index(position)]
