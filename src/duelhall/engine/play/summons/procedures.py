"""A monster's own way to Special Summon itself, which starts no chain."""

from dataclasses import replace

from duelhall.effects.actions import Discard
from duelhall.effects.group_rules import Total
from duelhall.effects.script import Procedure
from duelhall.effects.terms import kinds_in
from duelhall.engine.model.events import Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, ask_label, ask_player
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import costs, limits, moving
from duelhall.engine.operations.arrival import choose_position, may_special_summon
from duelhall.engine.operations.field_limits import rivals
from duelhall.engine.operations.oaths import has_broken, swear
from duelhall.engine.operations.pipeline import pay_price
from duelhall.engine.play.summons import inherent
from duelhall.engine.query import holds
from duelhall.engine.query.chains import cannot_be_taken_from_the_grave
from duelhall.engine.query.columns import zones_fitting


def can_follow(game: Game, piece: Piece, procedure: Procedure) -> bool:
    if procedure.to == "both":
        return bool(_to_each_field(game, piece, procedure))
    use = Use.of(game, piece)
    return (
        holds(use, procedure.condition)
        and limits.allow(use, procedure, procedure.limits)
        and may_special_summon(game, use.seat, piece, "procedure", side=use.player(procedure.to))
        and not cannot_be_taken_from_the_grave(game, piece)
        and not any(has_broken(use, oath) for oath in procedure.oaths)
        and costs.affordable(use, procedure.cost, lambda: _has_room(use, procedure), _kept_back(use, procedure))
    )


def _to_each_field(game: Game, piece: Piece, procedure: Procedure) -> dict[str, Procedure]:
    """Of one that goes "to either field": the ways that are open."""
    ways = {"Your field": replace(procedure, to="you"), "Your opponent's field": replace(procedure, to="opponent")}
    return {field: way for field, way in ways.items() if can_follow(game, piece, way)}


def _has_room(use: Use, procedure: Procedure) -> bool:
    return bool(_sides(use, procedure))


def _sides(use: Use, procedure: Procedure) -> list[int]:
    """The fields that it could come to."""
    sides = use.players("both") if procedure.to == "both" else (use.player(procedure.to),)
    return [side for side in sides if _has_room_on(use, procedure, side)]


def _has_room_on(use: Use, procedure: Procedure, side: int) -> bool:
    game = use.game
    # A player may make way for an "only 1" card on their own field, but not on another's.
    alone = all(rival in use.leaving and side == use.seat for rival in rivals(game, side, use.piece))
    free = game.rules.monster_zones(game, side, use.piece, use.leaving)
    return alone and bool(set(free).difference(_barred(use, procedure, side)))


def _barred(use: Use, procedure: Procedure, side: int) -> set[int]:
    if procedure.zone is None:
        return set()
    game = use.game
    free = game.rules.monster_zones(game, side, use.piece, use.leaving)
    return set(free).difference(zones_fitting(use, use.piece, side, free, procedure.zone))


def _kept_back(use: Use, procedure: Procedure) -> tuple[Piece, ...]:
    """A monster is no part of its own price, unless it can be discarded and come from the GY all the same."""
    game, piece = use.game, use.piece
    if isinstance(procedure.cost, Discard) and "grave" in procedure.places and Total in kinds_in(procedure):
        discard = Proposal("moved", use.seat, piece, piece, ("discarded", "as cost"), 0, "grave")
        if moving.counts_as(game, piece, moving.destination(game, discard), "grave"):
            return ()
    return (piece,)


def follow(game: Game, piece: Piece, procedure: Procedure) -> Flow[None]:
    use = Use.of(game, piece)
    if procedure.to == "both":
        ways = _to_each_field(game, piece, procedure)
        procedure = [*ways.values()][(yield from ask_label(use.seat, "option", [*ways], about=piece))]
    limits.spend(use, procedure, procedure.limits)
    price = costs.pay(use, procedure.cost, lambda: _has_room(use, procedure), _kept_back(use, procedure))
    yield from pay_price(game, Proposal("summoned", use.seat, piece, None, ("special",)), price)
    swear(use, procedure.oaths)
    position = procedure.position or (yield from choose_position(use.seat, piece))
    side = use.player(procedure.to)
    if procedure.to == "both" and (sides := _sides(use, procedure)):
        side = yield from ask_player(use.seat, "whose field", sides, use)
    arrivals = yield from inherent.plan_arrival(game, use.seat, piece, position, side, _barred(use, procedure, side))
    if not (yield from inherent.summon(game, use.seat, arrivals, ("special",), piece, use.spent)):
        # A Summon that was negated is not one of those that the limit counts.
        limits.spend(use, procedure, [it for it in procedure.limits if it.by_name], times=-1)
