"""Several players against one Horde."""

from duelhall.engine.model.game import Game
from duelhall.engine.operations import handling
from duelhall.formats.solitaire.horde import horde_seat, memory, players


def judge(game: Game) -> None:
    for seat in game.state.seats:
        if seat.lp == 0 or seat.decked_out:
            _let_the_losers_go(game)
            return


def _let_the_losers_go(game: Game) -> None:
    """A player who loses leaves with their cards, and the team loses with its last."""
    seats = game.state.seats
    losers = [seat for seat in players(game) if seats[seat].lp == 0 or seats[seat].decked_out]
    if losers and losers == players(game):
        game.end([horde_seat(game)], "life points" if seats[losers[0]].lp == 0 else "deck out")
    for seat in losers:
        memory(game).out.append(seat)
        _take_cards_away(game, seat)
        game.changed()
        game.tell("out", seat, "{seat} is out. The team fights on.")


def _take_cards_away(game: Game, seat: int) -> None:
    for piece in game.state.pieces:
        if piece.place != "nowhere" and seat in (piece.owner, piece.controller):
            held = [*game.hosted(piece, "materials"), *game.hosted(piece, "aside")] if piece.place == "monsters" else []
            for each in (piece, *held):
                handling.put(game, each, "nowhere" if each.owner == seat or "token" in each.card.kinds else "grave")


def next_seat(game: Game) -> int:
    return next(seat for seat in game.round_from(game.state.acting + 1) if seat not in memory(game).out)
