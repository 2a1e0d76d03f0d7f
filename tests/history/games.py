"""Finished games for History to keep."""

from random import Random

from pydantic import TypeAdapter

from duelhall.cards import builtin
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.history.archive import Archive
from duelhall.server.history.messages import Replay
from duelhall.server.history.unreeling import beats
from tests.server.sitting import any_picks, dealt, monster, staged, words


def archive(home):
    return Archive(home, SavedGames(home))


def watched(home, game_id):
    """Its replay, as the page is sent it."""
    return TypeAdapter(Replay).validate_json(archive(home).replay(game_id))


def play(sitter, seed, moves, undoing=False):
    """At random, and then concedes if it is not over. Returns the scenes that the page came to rest on."""
    random, scenes = Random(seed), []
    for _ in range(moves):
        if sitter.update.result:
            return scenes
        if undoing and sitter.update.can_undo and random.random() < 0.1:
            sitter.command("undo")
        else:
            sitter.answer(*any_picks(sitter.prompt, random))
            if not (sitter.prompt and sitter.prompt.can_cancel):
                scenes.append(sitter.update.scene)
    if not sitter.update.result:
        sitter.command("concede")
    return scenes


def begun(home, seed=1, deck=0, horde=0, **settings):
    return dealt(home, builtin.decks()[deck].deck, builtin.hordes()[horde].deck, seed, **settings)


def won(home):
    """In one blow, with invented cards."""
    sitter = staged(home, field=[monster("Champion", 3000)], hand=[monster("Squire")])
    sitter.pick("battle")
    sitter.pick("attack", "Champion")
    while not sitter.update.result:
        sitter.answer(0)
    return sitter


def scenes_of(replay):
    return [beat.scene for beat in beats(replay.frames)]


def seats_of(replay):
    return [seat for scene in scenes_of(replay) for seat in scene.view.seats]


def log_of(replay):
    return [words(line.spans) for line in (*replay.log, *(it.line for it in replay.frames if it.line))]
