"""Taking cards from the Horde's Deck, and what happens when there are none."""

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.operations import handling, moving
from duelhall.formats.solitaire.horde import SHIELD, Need, aside, horde_seat, look_at, memory
from duelhall.formats.solitaire.settings import Settings


def top_card(game: Game, settings: Settings, need: Need) -> Flow[Piece | None]:
    """The card that the Horde must take next, which the caller moves. None if it idles."""
    seat = horde_seat(game)
    deck = game.pile(seat, "deck")
    # A paper Deck may prove to be empty when it is looked at.
    if deck:
        yield from look_at(game, deck[-1], need)
    if not deck:
        _run_out(game, settings)
        if deck:
            yield from look_at(game, deck[-1], need)
    if not deck:
        game.tell("note", seat, "The Horde's Deck is empty.")
        return None
    if deck[-1].card.is_monster:
        memory(game).barren = False
    return deck[-1]


def _run_out(game: Game, settings: Settings) -> None:
    seat = horde_seat(game)
    if settings.deck_out == "horde-loses":
        game.end(game.rules.side_of(game, 0), "horde deck out")
    if settings.deck_out == "player-loses":
        game.end([seat], "horde deck out")
    if settings.deck_out != "idle" and _can_recycle(game, settings):
        _recycle(game, settings)


def _can_recycle(game: Game, settings: Settings) -> bool:
    remembered = memory(game)
    if remembered.barren or (settings.recycle_limit is not None and remembered.recycles >= settings.recycle_limit):
        return False
    return bool(game.pile(horde_seat(game), "grave")) and (settings.deck_out == "recycle" or bool(aside(game, SHIELD)))


def _recycle(game: Game, settings: Settings) -> None:
    seat, remembered = horde_seat(game), memory(game)
    if settings.deck_out == "recycle-for-shield":
        shield = game.state.random("horde").choice(aside(game, SHIELD))
        handling.put(game, shield, "grave")
        game.tell("shield-broken", seat, "The Horde gives up a Shield, {0}, to recycle.", shield)
    for piece in list(game.pile(seat, "grave")):
        handling.put(game, piece, "deck")
    moving.shuffle(game, seat)
    remembered.recycles += 1
    remembered.barren = True
    game.tell("recycle", seat, "The Horde shuffles its GY into a new Deck.")
