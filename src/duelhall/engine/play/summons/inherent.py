"""Summons that start no chain, and so may be negated."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from duelhall.effects.selections import This
from duelhall.effects.summons import SafeSummon
from duelhall.effects.terms import Position, SummonWay
from duelhall.engine.model.events import Event, Proposal
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving
from duelhall.engine.operations.arrival import announce, carry_changes, put_on_field
from duelhall.engine.operations.pipeline import screen
from duelhall.engine.operations.placing import choose_zone
from duelhall.engine.operations.settling import settle
from duelhall.engine.play import chain
from duelhall.engine.query.event_patterns import would_answer


@dataclass(frozen=True, slots=True)
class Arrival:
    piece: Piece
    side: int
    zone: int
    position: Position


def plan_arrival(
    game: Game, seat: int, piece: Piece, position: Position, side: int | None = None, barred: Collection[int] = ()
) -> Flow[list[Arrival]]:
    """Empty if there is no zone after all."""
    side = seat if side is None else side
    free = [zone for zone in game.rules.monster_zones(game, side, piece) if zone not in barred]
    if not free:
        return []
    return [Arrival(piece, side, (yield from choose_zone(game, seat, side, "monsters", free, piece)), position)]


def summon(
    game: Game,
    seat: int,
    arrivals: Sequence[Arrival],
    ways: tuple[SummonWay, ...],
    cause: Piece | None = None,
    made_of: Sequence[Piece] = (),
) -> Flow[list[Piece]]:
    """Returns the monsters that arrived. The caller opens the window that follows."""
    summoned = yield from arrive(game, seat, arrivals, ways)
    announce(game, seat, summoned, cause, made_of)
    return summoned


def arrive(
    game: Game, seat: int, arrivals: Sequence[Arrival], ways: tuple[SummonWay, ...], safe: bool = False
) -> Flow[list[Piece]]:
    """`summon`, but for the announcement."""
    game.declaring = False
    yield from settle(game)
    game.next_moment()
    proposals = [Proposal("summoned", seat, arrival.piece, None, ways) for arrival in arrivals]
    going_ahead = [each.card for each in (yield from screen(game, proposals, permitted=True))]
    arrivals = [arrival for arrival in arrivals if arrival.piece in going_ahead]
    exposed = arrivals if not safe and could_be_negated(game) else ()
    if at_risk := [it for it in exposed if not _is_safe(game, seat, it.piece, ways)]:
        for arrival in at_risk:
            stay = arrival.piece.stay
            moving.relocate(game, arrival.piece, "aside", arrival.side, face_up=True, role="arriving")
            carry_changes(game, arrival.piece, stay)
        standing = yield from survive_negation(game, seat, [arrival.piece for arrival in at_risk], ways)
        arrivals = [arrival for arrival in arrivals if arrival.piece in standing or arrival not in at_risk]
    for arrival in arrivals:
        put_on_field(game, arrival.piece, arrival.side, arrival.zone, arrival.position, ways)
        arrival.piece.properly_summoned |= "special" in ways and "pendulum" not in ways
    return [arrival.piece for arrival in arrivals]


def _is_safe(game: Game, seat: int, monster: Piece, ways: tuple[SummonWay, ...]) -> bool:
    """What a monster says of its own Summon holds before it is on the field."""
    rules = [(rule, use) for rule, use, _ in game.in_force.all(SafeSummon)]
    if SafeSummon in monster.book.kinds:
        own = (it for effect in monster.book.continuous for it in effect.statics if isinstance(it, SafeSummon))
        rules += ((rule, Use.of(game, monster)) for rule in own if rule.on.card == This())
    return any(would_answer(use, rule.on, Proposal("summoned", seat, monster, None, ways)) for rule, use in rules)


def could_be_negated(game: Game) -> bool:
    """Wherever such a card is: a window that came only once it was drawn would give it away.

    A Summon that follows Chain Link 1 comes after the chain. One that follows a later link is within it, and is safe.
    """
    if len(game.chain) > 1 or (game.chain and not game.chain[0].resolving):
        return False
    return game.state.every_summon_waits or bool(game.waiting.summon_negators)


def survive_negation(game: Game, seat: int, pieces: Sequence[Piece], ways: tuple[SummonWay, ...]) -> Flow[list[Piece]]:
    lives = [piece.life for piece in pieces]
    for piece in pieces:
        piece.ways = ways
    earlier, game.recent = game.recent, []
    _put_in_doubt(game, [piece for piece in pieces if piece.on_field])
    game.emit(*(Event("would be summoned", seat, piece.id, tags=ways) for piece in pieces))
    resolved, game.chain = game.chain, []
    yield from chain.negation_window(game, seat)
    game.chain = resolved
    _put_in_doubt(game, ())
    game.recent = earlier + game.recent
    standing = [piece for piece, life in zip(pieces, lives, strict=True) if piece.life == life and piece.ways]
    if standing:  # Otherwise the negation was the last thing to happen.
        game.next_moment()
    else:
        game.waiting.triggered = list(filterfalse(_is_of_being_material, game.waiting.triggered))
    negated = [piece for piece in pieces if piece not in standing and piece.place == "aside"]
    yield from moving.send(game, negated, "grave", seat)
    return standing


def _put_in_doubt(game: Game, pieces: Sequence[Piece]) -> None:
    if pieces or game.in_doubt:
        game.in_doubt = pieces
        game.changed()


def _is_of_being_material(use: Use) -> bool:
    """A Summon that is negated has had no materials."""
    return use.ability is not None and all("material" in on.tags for on in use.ability.effect.triggers)
