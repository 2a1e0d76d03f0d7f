"""What is true of every game at every question, whatever its cards."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace

from duelhall.effects.actions import TakeControl
from duelhall.engine.model.game import Game
from duelhall.engine.model.reach import Reach
from duelhall.engine.model.state import EXTRA_MONSTER_ZONES, FIELD_ZONE, Lingering, Piece, Seat, State
from duelhall.engine.play import position
from duelhall.engine.play.moves import card_moves
from duelhall.engine.play.view.keys import card_key
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rows import COLUMNS, OTHER_ROW
from duelhall.formats.scry.rules import Scry
from duelhall.text import compile_card


class BrokenInvariantError(AssertionError):
    pass


def check_invariants(game: Game) -> None:
    if faults := list(broken_invariants(game)):
        raise BrokenInvariantError("; ".join(faults))


def check_position(state: State) -> None:
    """A quiet point comes back from JSON as it was."""
    stored = json.loads(json.dumps(position.dump(state, compile_card)))
    cards = {card_key(piece.card): piece.card for piece in state.pieces}
    restored = position.load(stored, cards, compile_card, type(state.memory) if state.memory else None)
    check_same(state, restored.state, "a stored position")


def check_same(state: State, other: State, what: str) -> None:
    mine, theirs = facts(state), facts(other)
    if changed := [name for name in mine | theirs if mine.get(name) != theirs.get(name)]:
        raise BrokenInvariantError(
            f"{what} differs in {changed[0]}: {mine.get(changed[0])} became {theirs.get(changed[0])}"
        )


def facts(state: State) -> dict[str, object]:
    """All of a state that must outlast a copy or a save, by name. It does not rest on the code that stores one."""
    found = _fields_of(state, "", ("seats", "pieces"))
    # Moments are counted afresh from each quiet point, and a borrowed playbook is lent again there.
    found["history"] = [replace(event, moment=0) for event in state.history]
    for piece in state.pieces:
        found |= _fields_of(piece, f"card {piece.id}'s ", ("book",))
    for number, seat in enumerate(state.seats):
        found |= _fields_of(seat, f"seat {number}'s ", ("piles",))
        found |= {f"seat {number}'s {place}": [piece.id for piece in pile] for place, pile in seat.piles.items()}
    # A change of control that will run out is the same, whichever words made it.
    found["lingering"] = [
        _fields_of(it, "", ("term",)) if isinstance(it.term, TakeControl) else it for it in state.lingering
    ]
    return found


def _fields_of(thing: State | Seat | Piece | Lingering, prefix: str, without: tuple[str, ...]) -> dict[str, object]:
    return {prefix + it.name: getattr(thing, it.name) for it in fields(thing) if it.compare and it.name not in without}


def broken_invariants(game: Game) -> Iterator[str]:
    state = game.state
    yield from _places(state)
    yield from _scry(game, game.rules) if isinstance(game.rules, Scry) else _zones(state)
    for piece in state.pieces:
        if piece.host is not None or piece.place not in ("deck", "grave", "hand"):
            yield from _how_it_lies(game, piece)
        elif piece.controller != piece.owner and piece.place != "hand":
            yield f"{piece} is not with its owner"
        if "token" in piece.card.kinds and piece.place in ("hand", "deck", "extra", "grave", "banished", "materials"):
            yield f"{piece} is a Token off the field"
        if piece.place != "deck" or piece.counters or piece.face_up:
            yield from _what_it_is(game, piece)
    if game.question and game.question.kind == "move":
        yield from _at_rest(game)
        yield from _stale(game)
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


def _what_it_is(game: Game, piece: Piece) -> Iterator[str]:
    card, place = piece.card, piece.place
    if place == "monsters":
        now = game.now(piece)
        if "monster" not in now.kinds:
            yield f"{piece} is no monster"
        if now.atk < 0 or now.defense < 0 or now.size < 0:
            yield f"{piece} has a stat below 0"
        if not piece.face_up and not card.kinds.isdisjoint(("link", "token")):
            yield f"{piece} cannot be face-down"
    elif place == "hand" and card.in_extra_deck:
        yield f"{piece} belongs in the Extra Deck"
    elif place == "extra" and not ("pendulum" in card.kinds if piece.face_up else card.in_extra_deck):
        yield f"{piece} does not belong in the Extra Deck that way up"
    elif place in ("grave", "materials") and not piece.face_up:
        yield f"{piece} is face-down"
    if piece.counters and not (piece.on_field and piece.face_up):
        yield f"{piece} has counters, and is not face-up on the field"


def _stale(game: Game) -> Iterator[str]:
    """What has been kept from before the last change is what would be worked out afresh."""

    def worked_out() -> tuple[object, object]:
        moves = [option.key for option in card_moves(game, game.state.acting)]
        return {it.id: now for it in game.state.pieces if (now := game.now(it)) != it.book.printed}, moves

    kept, unsettled = worked_out(), game.unsettled
    game.changed()
    game.reach = Reach(game.state.pieces, game.waiting.hastens_traps)
    for what, old, new in zip(("the cards as they are now", "the moves"), kept, worked_out(), strict=True):
        if old != new:
            yield f"{what} are stale: {old} should be {new}"
    game.unsettled = unsettled


def _at_rest(game: Game) -> Iterator[str]:
    """When a player is asked for a move."""
    if game.chain or game.battle:
        yield "a move is asked for in the middle of a chain or a battle"
    for seat in game.state.seats:
        for piece in seat.piles["spells"]:
            is_equip_spell = "equip" in piece.card.kinds and piece.book.script.automatic
            if piece.face_up and is_equip_spell and piece.host is None:
                yield f"{piece} is equipped to nothing"
            if piece.host is not None and not game.state.pieces[piece.host].face_up:
                yield f"{piece} is equipped to a face-down monster"
        for piece in seat.piles["aside"]:
            if piece.role == "arriving":
                yield f"{piece} never arrived"


def _is_under_way(game: Game, piece: Piece, host: Piece) -> bool:
    question = game.question
    # An Equip Card outlasts its monster until the Summon or effect that took the monster is done.
    if piece.place == "spells":
        return question is None or question.kind not in ("move", "chain")
    # An Xyz Monster has its materials already while its place is chosen, and while its Summon waits to be negated.
    return host.role == "arriving" or (question is not None and question.about is host)


def _question(game: Game) -> Iterator[str]:
    question = game.question
    if (question is None) == (game.outcome is None):
        yield "a game has either a question or an outcome"
    if question and question.kind != "number" and not question.least <= min(question.most, len(question.options)):
        yield f"the question {question.purpose!r} has no legal answer"
    if question and question.kind == "cards":
        offered = [option.piece for option in question.options if option.piece]
        if len(set(offered)) < len(offered) or any(piece.place == "nowhere" for piece in offered):
            yield f"the question {question.purpose!r} offers a card twice, or one that is gone"
