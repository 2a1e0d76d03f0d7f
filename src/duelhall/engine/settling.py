"""What happens by itself, with no chain, as soon as it can: after each action, Summon and step of a battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.effects.chains import OpenHand
from duelhall.effects.statics import Mark, SelfDestruct
from duelhall.effects.zones import AtOnce, OtherSortsGo
from duelhall.engine import lingering, moving, zones
from duelhall.engine.destruction import destroy
from duelhall.engine.events import Event
from duelhall.engine.in_force import controllers, holding, rivals
from duelhall.engine.meaning import fits, has_traits, holds
from duelhall.engine.questions import Flow, ask_cards
from duelhall.engine.sorts import send_the_odd_ones
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import perform

if TYPE_CHECKING:
    from duelhall.engine.game import Game

MOST_ROUNDS = 50
_BEFORE_THE_BLOW = ("before damage calculation", "damage calculation")


def settle(game: Game) -> Flow[None]:
    for _ in range(MOST_ROUNDS):
        if not (game.unsettled or game.waiting.due):
            return
        game.unsettled = False
        while game.waiting.due:
            use, action = game.waiting.due.pop(0)
            use.resolving = True
            yield from perform(use, action)
        if game.state.lingering:
            lingering.drop_orphans(game)
        drop_stranded_equips(game)
        for monster, seat in _under_the_wrong_control(game):
            yield from change_control(game, monster, seat)
        if not game.in_force.marked.isdisjoint(("turned to attack", "turned to defense")):
            _keep_positions(game)
        if game.waiting.opens_hands:
            _open_hands(game)
        # A monster that an attack turns over fights first.
        if game.waiting.unique and not (game.battle and game.battle.step in _BEFORE_THE_BLOW):
            yield from _destroy_seconds(game)
        if game.in_force.others:
            yield from _enforce(game)


def _enforce(game: Game) -> Flow[None]:
    for static, use, _pieces in game.in_force.others:
        if isinstance(static, SelfDestruct):
            if use.piece.life == use.life and not _is_calculating(game) and holds(use, static.condition):
                yield from destroy(use, [use.piece])
        elif isinstance(static, AtOnce) and not use.piece.noted("done at once"):
            use.piece.note("done at once")
            yield from perform(use.but(resolving=True), static.action)
        elif isinstance(static, OtherSortsGo):
            yield from send_the_odd_ones(game)


def _is_calculating(game: Game) -> bool:
    """A monster that an attack turned face-up fights before it can destroy itself."""
    return game.battle is not None and game.battle.step in ("before damage calculation", "damage calculation")


def drop_stranded_equips(game: Game) -> None:
    equips = [piece for seat in game.state.seats for piece in seat.piles["spells"] if piece.host is not None]
    if stranded := [piece for piece in equips if not _has_its_monster(game, piece)]:
        moving.send(game, stranded, "grave", game.state.acting, ("destroyed", "lost its monster"))


def _has_its_monster(game: Game, equip: Piece) -> bool:
    assert equip.host is not None
    monster = game.state.pieces[equip.host]
    if monster.place != "monsters" or not monster.face_up or monster.stay > equip.stamp:
        return False
    only = equip.book.equips_only
    # It does not fall off for having taken control of the monster.
    statics = (static for effect in equip.book.continuous for static in effect.statics)
    controls = any(isinstance(static, Mark) and static.rule == "controlled" for static in statics)
    return only is None or (has_traits if controls else fits)(Use.of(game, equip), monster, only)


def _destroy_seconds(game: Game) -> Flow[None]:
    """Where there may be only one, the latest to come goes. Of two that came in one turn, their player picks."""
    for piece in sorted(game.waiting.unique, key=lambda each: -each.stamp):
        if piece.on_field and piece.face_up and (others := rivals(game, piece.controller, piece)):
            equals = [*(each for each in others if each.arrived == piece.arrived and not game.battle), piece]
            lost = yield from ask_cards(piece.controller, "destroy", equals)
            moving.send(game, lost, "grave", piece.controller, ("destroyed",))


def _open_hands(game: Game) -> None:
    seats = {seat for static, use, _ in holding(game, OpenHand) for seat in use.players(static.player)}
    for seat in game.round_from(0):
        for piece in game.pile(seat, "hand"):
            piece.revealed = seat in seats


def _keep_positions(game: Game) -> None:
    for number, now in list(game.in_force.current.items()):
        piece = game.state.pieces[number]
        rules = [mark.rule for mark, _ in now.marks if mark.rule.startswith("turned to")]
        movable = rules and piece.place == "monsters" and piece.face_up and "link" not in now.kinds
        if movable and piece.defending != (rules[-1] == "turned to defense"):
            moving.turn_to(game, [piece], ["attack" if piece.defending else "defense"], ("by effect",))


def _under_the_wrong_control(game: Game) -> list[tuple[Piece, int]]:
    """Monsters, each with the seat that should control it."""
    state = game.state
    taken = controllers(game)
    return [
        (monster, seat)
        for player in state.seats
        for monster in player.piles["monsters"]
        if (seat := taken.get(monster.bond, monster.keeper) if taken else monster.keeper) != monster.controller
    ]


def change_control(game: Game, monster: Piece, seat: int) -> Flow[None]:
    """A monster with no zone to go to is destroyed."""
    if free := game.rules.main_monster_zones(game, seat):
        moving.hand_over(game, monster, seat, (yield from zones.choose(game, seat, seat, "monsters", free, monster)))
        game.emit(Event("control changed", seat, monster.id))
    else:
        moving.send(game, [monster], "grave", seat, ("destroyed",))
