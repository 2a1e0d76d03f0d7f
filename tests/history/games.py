"""Finished games for History to keep."""

from dataclasses import replace
from random import Random

from duelhall.cards import builtin
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.history.archive import Archive
from tests.server.sitting import any_picks, dealt, monster, staged, words


def archive(home):
    return Archive(home, SavedGames(home))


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
    return [
        replace(it.beat.scene, view=replace(it.beat.scene.view, seats=[replay.seats[seat] for seat in it.seats]))
        for it in replay.frames
    ]


def log_of(replay):
    return [words(line.spans) for line in (*replay.log, *(it.beat.line for it in replay.frames if it.beat.line))]
