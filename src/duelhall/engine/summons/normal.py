"""Normal, Tribute and Flip Summons, and Setting a monster."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from duelhall.effects.statics import PlayerRule
from duelhall.effects.terms import SummonWay
from duelhall.effects.triggers import Tag
from duelhall.effects.zones import NoFaceDownMonsters, SummonInDefense
from duelhall.engine import moving
from duelhall.engine.events import Event
from duelhall.engine.in_force import decreed, holding, marked, rivals
from duelhall.engine.meaning.summons import SUMMONED_AGAIN
from duelhall.engine.questions import Flow
from duelhall.engine.sorts import is_out_of_place
from duelhall.engine.state import Piece
from duelhall.engine.summons import inherent, tributes
from duelhall.engine.summons.arrival import announce, choose_position, forbids, put_on_field

if TYPE_CHECKING:
    from duelhall.engine.game import Game

_BANS: dict[str, PlayerRule] = {"normal": "cannot normal summon", "set": "cannot set", "flip": "cannot flip summon"}


def ways_to_come(game: Game, seat: int, piece: Piece) -> Sequence[bool]:
    """Each `face_down` with which it can be Normal Summoned or Set."""
    book, in_force = piece.book, game.in_force
    if book.summon_limits or book.tribute_rules or game.waiting.unique or in_force.decrees or in_force.others:
        return [face_down for face_down in (False, True) if can_normal_summon(game, seat, piece, face_down)]
    return (False, True) if can_normal_summon(game, seat, piece, face_down=True) else ()


def can_normal_summon(game: Game, seat: int, piece: Piece, face_down: bool) -> bool:
    """Whether the card allows it, and there are Tributes and a zone. How often a player may is the format's rule."""
    if not may_normal_summon(game, seat, piece, face_down):
        return False
    if piece.on_field:
        return not face_down and piece.face_up and piece.book.is_gemini and not piece.noted(SUMMONED_AGAIN)
    if not piece.book.tribute_rules:
        if game.now(piece).level <= 4:
            return bool(game.rules.monster_zones(game, seat, piece))
        if not (game.pile(seat, "monsters") or game.in_force.marked or game.in_force.others):
            return False
    return tributes.can_be_paid(game, seat, piece, face_down)


def may_normal_summon(game: Game, seat: int, piece: Piece, face_down: bool) -> bool:
    """Tributes and zones aside."""
    card = piece.card
    if not card.is_monster or "ritual" in card.kinds or card.in_extra_deck:
        return False
    return _is_allowed(game, seat, piece, "set" if face_down else "normal")


def _is_allowed(game: Game, seat: int, piece: Piece, way: Literal["normal", "set", "flip"]) -> bool:
    for limit in piece.book.summon_limits:
        if forbids(game, seat, piece, limit, way):
            return False
    if decreed(game, seat, _BANS[way], piece):
        return False
    if way == "set":
        return not holding(game, NoFaceDownMonsters)
    return not (rivals(game, seat, piece) or is_out_of_place(game, seat, piece))


def normal_summon(game: Game, seat: int, piece: Piece, face_down: bool, least_tributes: int = 0) -> Flow[None]:
    if piece.on_field:
        return (yield from _summon_again(game, seat, piece))
    need, offered = yield from tributes.choose(game, seat, piece, face_down, least_tributes)
    return (yield from bring_out(game, seat, piece, face_down, offered, piece if need.by is piece else None))


def bring_out(
    game: Game, seat: int, piece: Piece, face_down: bool, offered: Sequence[Piece] = (), cause: Piece | None = None
) -> Flow[None]:
    """The Summon or Set itself, once its Tributes are chosen."""
    positions = ("attack", "defense") if holding(game, SummonInDefense) else game.rules.normal_summon_positions
    position = "set" if face_down else (yield from choose_position(seat, piece, positions))
    ways: tuple[SummonWay, ...] = ("normal", "tribute") if offered else ("normal",)
    tags: tuple[Tag, ...] = ("tributed", "material", "tribute")
    moving.send(game, offered, "grave", seat, tags if face_down else (*tags, "normal"), piece)
    arrivals = yield from inherent.plan_arrival(game, seat, piece, position)
    if not face_down:
        yield from inherent.summon(game, seat, arrivals, ways, cause, offered)
    elif arrivals:
        game.next_moment()
        put_on_field(game, piece, seat, arrivals[0].zone, "set", ways)
        announce(game, seat, [piece], cause, offered)


def _summon_again(game: Game, seat: int, gemini: Piece) -> Flow[None]:
    game.declaring = False
    if (
        not game.chain
        and inherent.could_be_negated(game)
        and not (yield from inherent.survive_negation(game, seat, [gemini], ("normal",)))
    ):
        return
    gemini.ways, gemini.arrived = ("normal",), game.state.turn
    gemini.note(SUMMONED_AGAIN)
    game.emit(Event("summoned", seat, gemini.id, tags=gemini.ways))


def can_change_position(game: Game, piece: Piece) -> bool:
    turn = game.state.turn
    if turn in (piece.arrived, piece.turned) or piece.attacked or "link" in piece.card.kinds:
        return False
    if not piece.face_up and not _is_allowed(game, piece.controller, piece, "flip"):
        return False
    return not marked(game, piece, "cannot change position")


def change_position(game: Game, piece: Piece) -> Flow[None]:
    """A face-down monster is Flip Summoned."""
    seat = piece.controller
    piece.turned = game.state.turn
    if piece.face_up:
        moving.turn_to(game, [piece], ["attack" if piece.defending else "defense"])
        return
    moving.turn_face_up(game, piece)
    piece.defending = False
    earlier = piece.ways
    game.declaring = False
    if inherent.could_be_negated(game) and not (yield from inherent.survive_negation(game, seat, [piece], ("flip",))):
        return
    piece.ways = (*(way for way in earlier if way != "flip"), "flip")
    game.emit(Event("flipped", seat, piece.id, tags=("flip",)))
    game.emit(Event("position changed", seat, piece.id, tags=("to attack", "flip")))
    game.emit(Event("summoned", seat, piece.id, tags=("flip",)))
