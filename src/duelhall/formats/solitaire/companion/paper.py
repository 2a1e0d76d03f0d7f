"""A Horde that is itself on paper: its pieces stand for cards that the player names as they turn them up."""

from collections.abc import Iterable

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.model.playbook import playbook
from duelhall.engine.model.state import Piece, State
from duelhall.engine.operations import handling, moving
from duelhall.formats.solitaire.companion.cards import UNNAMED, script_of
from duelhall.formats.solitaire.horde import horde_seat, memory
from duelhall.formats.solitaire.trap_monsters import as_horde_card


def lose_track(state: State, pieces: Iterable[Piece]) -> None:
    """A shuffle by hand leaves them in an order that only the paper knows."""
    state.memory.unseen = sorted({*state.memory.unseen, *(piece.id for piece in pieces)})


def name(game: Game, piece: Piece, card: Card | None) -> None:
    if any(lingering.source[0] == piece.id for lingering in game.state.lingering):
        # A position finds a lingering effect's clause in some piece's card, so this one's must stay in the game.
        moving.create(game.state, script_of(piece.card), piece.owner, "nowhere")
    script = as_horde_card(script_of(card or UNNAMED))
    piece.card, piece.book = script.card, playbook(script)
    memory(game).unseen.remove(piece.id)
    game.reindex()
    game.changed()


def recount(game: Game, cards: int) -> None:
    """The difference is made up at the bottom of the Deck."""
    seat = horde_seat(game)
    deck = game.pile(seat, "deck")
    for piece in deck[: max(len(deck) - cards, 0)]:
        handling.put(game, piece, "nowhere")
    for _ in range(cards - len(deck)):
        piece = moving.create(game.state, script_of(UNNAMED), seat, "nowhere")
        handling.put(game, piece, "deck", bottom=True)
        memory(game).unseen.append(piece.id)


def siege_so_far(game: Game) -> tuple[Piece, int]:
    """The monster that is taking cards, and how many it has taken."""
    seat = horde_seat(game)
    monster = max(game.pile(seat, "monsters"), key=lambda piece: piece.life)
    return monster, sum(piece.life > monster.life for piece in (*game.pile(seat, "aside"), *game.pile(seat, "grave")))
