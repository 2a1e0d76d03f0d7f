"""Cards changing place and position."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from duelhall.effects.script import Script
from duelhall.effects.terms import Position
from duelhall.effects.triggers import Tag
from duelhall.engine import last_known
from duelhall.engine.events import Departure, Event
from duelhall.engine.in_force import marked, marks
from duelhall.engine.playbook import playbook
from duelhall.engine.protection import may_banish
from duelhall.engine.state import Piece, State, Where

if TYPE_CHECKING:
    from duelhall.engine.game import Game

_PUBLIC: tuple[Where, ...] = ("grave", "banished", "materials")


def create(state: State, script: Script, owner: int, place: Where) -> Piece:
    """A new card, on top of one of its owner's piles."""
    piece = Piece(len(state.pieces), script.card, playbook(script), owner, owner, place, keeper=owner)
    piece.face_up = place in _PUBLIC
    state.pieces.append(piece)
    state.seats[owner].piles[place].append(piece)
    return piece


def departure(piece: Piece) -> Departure:
    return Departure(piece.place, piece.controller, piece.zone, piece.face_up, piece.defending, piece.life)


def relocate(
    game: Game,
    piece: Piece,
    place: Where,
    seat: int | None = None,
    zone: int = 0,
    *,
    face_up: bool | None = None,
    host: Piece | None = None,
    role: str = "",
    bottom: bool = False,
) -> None:
    """Puts a card somewhere as a new one, with no event. Off the field, it goes to its owner."""
    state = game.state
    origin, was_on_field = piece.place, piece.on_field
    pile = game.pile(piece.controller, origin)
    del pile[-1 if pile[-1] is piece else pile.index(piece)]
    if piece.place != "aside":
        piece.came_from = piece.place
    piece.last_host = piece.host if piece.place == "spells" else None
    piece.controller = piece.keeper = piece.owner if seat is None else seat
    piece.place, piece.zone, piece.role = place, zone, role
    piece.host = host.id if host else None
    piece.face_up = place in _PUBLIC if face_up is None else face_up
    piece.life = piece.stay = piece.stamp = state.tick()
    piece.defending = piece.revealed = False
    piece.last_counters = piece.counters
    piece.counters = piece.attacked = ()
    piece.arrived = piece.turned = piece.moved_on = -1
    # A card's last effects may ask how it was Summoned, and what it was tied to.
    if not was_on_field or piece.on_field:
        piece.ways = piece.ties = piece.notes = piece.made_of = ()
    if place in ("hand", "deck") or (place == "extra" and not piece.face_up):
        piece.hidings += 1
        piece.properly_summoned = False
    _insert(game, piece, bottom)
    game.card_moved(origin, place)


def _insert(game: Game, piece: Piece, bottom: bool = False) -> None:
    pile = game.pile(piece.controller, piece.place)
    pile.insert(0 if bottom else len(pile), piece)
    if piece.on_field:
        pile.sort(key=attrgetter("zone"))


def send(
    game: Game,
    pieces: Sequence[Piece],
    to: Where,
    seat: int,
    tags: tuple[Tag, ...] = (),
    cause: Piece | None = None,
    *,
    face_up: bool | None = None,
    host: Piece | None = None,
    bottom: bool = False,
) -> list[Event]:
    """Takes cards off the field, or from pile to pile, all at once. `seat` and `cause` are what did it."""
    events = depart(game, pieces, to, seat, tags, cause, face_up=face_up, host=host, bottom=bottom)
    game.emit(*events)
    return events


def depart(
    game: Game,
    pieces: Sequence[Piece],
    to: Where,
    seat: int,
    tags: tuple[Tag, ...] = (),
    cause: Piece | None = None,
    *,
    face_up: bool | None = None,
    host: Piece | None = None,
    bottom: bool = False,
) -> list[Event]:
    """`send`, but for announcing it: the caller emits these events along with others."""
    # Settled for all before any moves, since one of them may be what redirects the rest.
    places = [destination(game, piece, to, pieces) for piece in pieces]
    last_known.remember_monsters(game, pieces)
    events = []
    for piece, place in zip(pieces, places, strict=True):
        events.append(Event("moved", seat, piece.id, cause.id if cause else None, tags, 0, departure(piece), place))
        had_a_zone = piece.place == "monsters"
        shown = face_up if place == to else True if (place, to) == ("extra", "grave") else None
        holder = host if place == to else None
        relocate(game, piece, place, holder.controller if holder else None, face_up=shown, host=holder, bottom=bottom)
        piece.moved_on, piece.moved_by, piece.moved_how = game.state.turn, seat, tags
        piece.departures += 1
        if had_a_zone:
            events += drop_what_it_held(game, piece, seat)
    game.rules.after_moving(game, pieces, to)
    return events


def drop_what_it_held(game: Game, monster: Piece, seat: int) -> list[Event]:
    for attached in game.hosted(monster, "aside"):
        relocate(game, attached, "grave")
    materials = game.hosted(monster, "materials")
    return depart(game, materials, "grave", seat) if materials else []


def destination(game: Game, piece: Piece, to: Where, along_with: Sequence[Piece] = ()) -> Where:
    """Where a card really goes when it is sent somewhere. A card that goes along with it cannot redirect it."""
    card = piece.card
    if "token" in card.kinds:
        return "nowhere"
    if (piece.on_field and to != "materials" and marked(game, piece, "banished on leaving the field")) or (
        to == "grave"
        and any(use.piece not in along_with for _, use in marks(game, piece, "banished instead of the grave"))
    ):
        to = "banished" if may_banish(game, piece.controller, piece) else to
    if to in ("hand", "deck") and card.in_extra_deck:
        return game.rules.redirect(game, piece, to, "extra")
    if to == "grave" and "pendulum" in card.kinds and piece.on_field:
        return game.rules.redirect(game, piece, to, "extra")
    return game.rules.redirect(game, piece, to, to)


def arrives(game: Game, piece: Piece, to: Where, along_with: Sequence[Piece] = ()) -> bool:
    """Whether sending it there would count as done. A format may have its own place that stands for the usual one."""
    return destination(game, piece, to, along_with) == game.rules.redirect(game, piece, to, to)


def draw(game: Game, seat: int, count: int, cause: Piece | None = None) -> list[Piece]:
    """With no `cause`, it is the turn's normal draw."""
    if count <= 0 or not game.rules.draws(game, seat):
        return []
    deck = game.pile(seat, "deck")
    if len(deck) < count:
        game.state.seats[seat].decked_out = True
    drawn = deck[: -count - 1 : -1]
    tags: tuple[Tag, ...] = ("by effect",) if cause else ()
    send(game, drawn, "hand", seat, ("drawn", *tags), cause)
    game.emit(*(Event("drew", seat, piece.id, cause.id if cause else None, tags) for piece in drawn))
    return drawn


def shuffle(game: Game, seat: int) -> None:
    game.rules.shuffle(game.state, seat)


def turn_to(game: Game, pieces: Sequence[Piece], positions: Sequence[Position], tags: tuple[Tag, ...] = ()) -> None:
    """Changes monsters' battle positions, all at once."""
    changes, flips = [], []
    for piece, position in zip(pieces, positions, strict=True):
        if position == "set":
            turn_face_down(game, piece)
        elif not piece.face_up:
            turn_face_up(game, piece)
            flips.append(Event("flipped", piece.controller, piece.id, tags=tags))
        if piece.defending != (position != "attack") or position == "set":
            way: Tag = "to attack" if position == "attack" else "to defense"
            changes.append(Event("position changed", piece.controller, piece.id, tags=(way, *tags)))
        piece.defending = position != "attack"
        if piece.defending and game.battle and game.battle.attacker is piece:
            game.battle.stopped = True
    game.emit(*changes)
    game.emit(*flips)


def turn_face_up(game: Game, piece: Piece) -> None:
    piece.face_up = True
    piece.stamp = game.state.tick()
    game.changed()


def turn_face_down(game: Game, piece: Piece) -> None:
    piece.face_up = False
    piece.stay = game.state.tick()
    piece.counters = piece.ties = piece.notes = ()
    game.changed()


def hand_over(game: Game, monster: Piece, seat: int, zone: int) -> None:
    """Moves a monster to another player's field as the same card, with all that it holds."""
    for piece in (monster, *game.hosted(monster, "materials")):
        game.pile(piece.controller, piece.place).remove(piece)
        piece.controller = seat
        piece.zone = zone if piece is monster else 0
        _insert(game, piece)
    monster.turned = -1
    game.changed()
