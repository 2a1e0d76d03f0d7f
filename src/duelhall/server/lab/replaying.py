"""A simulated game as a replay. Its seed plays it again, and this time it is told."""

import time
from dataclasses import replace

from duelhall.engine.model.game import Game
from duelhall.formats.solitaire.horde import SHIELD, aside
from duelhall.lab.playing import play_out
from duelhall.lab.solitaire import Match
from duelhall.server.facts import card_info
from duelhall.server.games.solitaire import PLAYER, SolitaireMatch
from duelhall.server.games.story import Progress, Story
from duelhall.server.history.messages import FinishedGame, GameKind, Replay
from duelhall.server.history.reel import Reel, note
from duelhall.server.messages import NewGame, Result, Span


def replay_of(match: Match, seed: str) -> Replay:
    """As the first seat saw it. A game that failed, or was cut off, is shown as far as it went."""
    names = [deck.name for deck in match.decks]
    table = SolitaireMatch(NewGame("", "", match.settings.as_dict()), match.deck.name, match.horde.name, len(names))
    story, reel = Story(table, PLAYER, b"lab", Progress()), Reel()

    def film(game: Game) -> None:
        for beat in story.take(game):
            reel.add(beat)

    game = match.start(seed, story.narrator)
    film(game)
    try:
        play_out(game, match.bots(seed), match.last_turn, film, story.narrator.answering)
        stopped = "The lab cut this game off, as neither side could end it."
    except Exception:
        stopped = "This game stopped here, through a fault of Duelhall’s own."
    broken = match.settings.shields - len(aside(game, SHIELD))
    result = table.result(game, PLAYER, story.told.beaten) or Result(
        False, stopped, game.state.turn, broken, story.told.beaten, []
    )
    reel.add(note(story.scene(game), [Span(result.reason)]))
    cards = {key: replace(card_info(card), key=key) for key, card in story.viewer.vantage.met.items()}
    kind: GameKind = "solitaire" if table.alone else "team"
    cover = reel.champion(cards, PLAYER)
    played = FinishedGame(kind, time.time(), names, PLAYER, match.deck.name, match.horde.name, "", result, None, cover)
    return Replay(played, [*cards.values()], [], reel.frames)
