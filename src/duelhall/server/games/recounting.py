"""What happens in a situation, in plain text, as one seat sees it."""

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.model.state import Piece
from duelhall.server.games.situation import Situation

ASKS_OTHERWISE = "Here the game asks something else, so the answers that were given no longer fit."


def recount(situation: Situation, seat: int) -> list[str]:
    """The log, and then the table as that leaves it."""
    play, ending = situation.playthrough(), []
    story = play.stories[seat]
    play.stories, story.still = {seat: story}, story.scene(play.game)
    try:
        for given in situation.answers:
            play.give(given)
    except IllegalAnswerError:
        ending = [ASKS_OTHERWISE]
    log = ["".join(span.text for span in line.spans) for line in story.untold(play.game)[0]]
    shown = story.scene(play.game).view.seats
    return [*log, *ending, *(_side(play.game, each, view.lp) for each, view in enumerate(shown))]


def _side(game: Game, seat: int, lp: int | None) -> str:
    side = game.state.seats[seat]
    field = [_card(game, piece) for place in ("monsters", "spells") for piece in side.piles[place]]
    counts = [f"{lp} LP"] * (lp is not None) + [f"{len(side.piles['hand'])} in hand"]
    return f"{side.name}, at the end: {', '.join(counts)}. On the field: {', '.join(field) or 'nothing'}."


def _card(game: Game, piece: Piece) -> str:
    if not piece.face_up:
        return f"{piece.card.name} (Set)"
    now = game.now(piece)
    return f"{piece.card.name} ({now.atk}/{now.defense})" if piece.place == "monsters" else piece.card.name
