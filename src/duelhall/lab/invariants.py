"""What is true of every game at every question, whatever its cards."""

from collections import Counter
from collections.abc import Iterator

from duelhall.engine.game import Game
from duelhall.engine.state import EXTRA_MONSTER_ZONES, FIELD_ZONE, Piece, State
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rows import COLUMNS, OTHER_ROW
from duelhall.formats.scry.rules import Scry


class BrokenInvariantError(AssertionError):
    pass


def check_invariants(game: Game) -> None:
    if faults := list(broken_invariants(game)):
        raise BrokenInvariantError("; ".join(faults))


def broken_invariants(game: Game) -> Iterator[str]:
    state = game.state
    yield from _places(state)
    yield from _scry(game, game.rules) if isinstance(game.rules, Scry) else _zones(state)
    for piece in state.pieces:
        if piece.host is not None or piece.place not in ("deck", "grave", "hand"):
            yield from _how_it_lies(game, piece)
        elif piece.controller != piece.owner:
            yield f"{piece} is not with its owner"
        if "token" in piece.card.kinds and piece.place in ("hand", "deck", "extra", "grave", "banished", "materials"):
            yield f"{piece} is a Token off the field"
    for seat in state.seats:
        if seat.lp < 0:
            yield f"{seat.name} has {seat.lp} LP"
    yield from _question(game)


def _places(state: State) -> Iterator[str]:
    found = [0] * len(state.pieces)
    for number, seat in enumerate(state.seats):
        for place, pile in seat.piles.items():
            for piece in pile:
                found[piece.id] += 1
                if piece.place != place or piece.controller != number or state.pieces[piece.id] is not piece:
                    yield f"{piece} lies in seat {number}'s {place}"
    for piece, count in zip(state.pieces, found, strict=True):
        if count != 1:
            yield f"{piece} is in {count} places"


def _zones(state: State) -> Iterator[str]:
    for seat in state.seats:
        for pile, last in ((seat.piles["monsters"], EXTRA_MONSTER_ZONES[-1]), (seat.piles["spells"], FIELD_ZONE)):
            for zone, count in Counter(piece.zone for piece in pile).items():
                if count > 1 or not 0 <= zone <= last:
                    yield f"zone {zone} holds {[piece for piece in pile if piece.zone == zone]}"


def _scry(game: Game, rules: Scry) -> Iterator[str]:
    state, allies = game.state, memory(game).allies
    for number, seat in enumerate(state.seats):
        taken = set()
        for piece in seat.piles["monsters"] + seat.piles["spells"]:
            other_row, column = divmod(piece.zone, OTHER_ROW)
            spot = (piece.place == "monsters") != other_row, column
            if spot in taken or column not in COLUMNS or other_row > (rules.settings.orichalcos == "on"):
                yield f"zone {piece.zone} cannot hold {piece}"
            taken.add(spot)
        if (ally := allies[number]) is not None and (allies[ally] != number or not rules.opponents(game, number)):
            yield f"{seat.name}'s alliance is one-sided, or leaves no opponent"
        if game.question and game.question.kind == "move" and seat.lp == 0:
            yield f"play goes on though {seat.name} has no LP"
    if state.turn > rules.settings.turns:
        yield f"turn {state.turn} is after the last"


def _how_it_lies(game: Game, piece: Piece) -> Iterator[str]:
    if piece.place == "monsters" and not piece.face_up and not piece.defending:
        yield f"{piece} is face-down in Attack Position"
    if piece.place == "monsters" and "link" in piece.card.kinds and piece.defending:
        yield f"{piece} is a Link Monster in Defense Position"
    if piece.host is None:
        if piece.place == "materials":
            yield f"{piece} is the material of nothing"
    elif piece.place not in ("materials", "spells", "aside"):
        yield f"{piece} has a host"
    elif (host := game.state.pieces[piece.host]).place != "monsters" and not _is_under_way(game, piece, host):
        yield f"{piece} is held by {host}"


def _is_under_way(game: Game, piece: Piece, host: Piece) -> bool:
    question = game.question
    # An Equip Card outlasts its monster until the Summon or effect that took the monster is done.
    if piece.place == "spells":
        return question is None or question.kind not in ("move", "chain")
    # An Xyz Monster has its materials already while its zone is chosen, and while its Summon waits to be negated.
    return host.role == "arriving" or (question is not None and question.kind == "zone" and question.about is host)


def _question(game: Game) -> Iterator[str]:
    question = game.question
    if (question is None) == (game.outcome is None):
        yield "a game has either a question or an outcome"
    if question and question.kind != "number" and not question.least <= min(question.most, len(question.options)):
        yield f"the question {question.purpose!r} has no legal answer"
