"""One flipped bit: the same game, an earlier point of it with a word of why, or a file that is set aside and named."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.deeds import ChangeLP
from duelhall.server.companion import paper_game
from duelhall.server.companion.desk import Desk
from duelhall.server.games import resuming
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.saves.file import GameFile
from tests.companion.phone import Phone
from tests.server.sitting import Sitter, any_picks, dealt, staged

COPIES = 300
SAMPLES = Path(__file__).with_name("version-1")


def at_the_table(home, game_id):
    table = SavedGames(home).open(game_id)
    with closing(table.save):
        update = table.welcome(0).to(set())
        steps = [table.save.step(number) for number in range(table.save.step().number + 1)]
    return update.notice, (update.scene, update.log), (update.prompt, update.cards, steps)


def on_paper(home, game_id):
    standing = Desk(home, None, None).standing(game_id)
    return standing.notice, (standing.scene, standing.log), standing


def flipped(path, look, copies=COPIES):
    """What each damaged copy opens as. A refusal is checked here, and left out."""
    whole, random, home = path.read_bytes(), Random(1), path.parents[1]
    # Most of a small file is empty pages' zeros, where nothing would be proved.
    places = [*range(100), *(place for place, byte in enumerate(whole) if byte)]
    for place in [*random.sample(range(100), 20), *random.sample(places, copies)]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << random.randrange(8)
        for stale in path.parent.iterdir():
            stale.unlink()
        path.write_bytes(damaged)
        try:
            yield look(home, path.stem)
        except DuelhallError as error:
            aside = path.with_suffix(".damaged")
            if "newer Duelhall" not in str(error):
                assert str(error) == f"The saved game {path} is damaged. It has been set aside as {aside}."
            assert (aside if aside.exists() else path).read_bytes() == damaged


def check(path, look, earlier, stepped_back):
    whole = look(path.parents[1], path.stem)
    opened = list(flipped(path, look))
    assert [it for it in opened if it != whole and not (it[0] == stepped_back and it[1] in earlier)] == []
    assert {it[0] for it in opened} == {None, stepped_back}
    assert len(opened) < COPIES / 2


def test_a_game(home):
    you, random, earlier = dealt(home, builtin.decks()[0].deck, builtin.hordes()[0].deck, 1), Random(1), []
    for _ in range(6):
        earlier.append((you.update.scene, you.lines))
        you.answer(*any_picks(you.prompt, random))
    you.table.save.close()
    check(you.table.save.path, at_the_table, earlier, resuming.STEPPED_BACK)


def test_a_companion_game(home):
    game, earlier = Phone(home).add(1500), []
    for _ in range(2):
        earlier.append((game.now.scene, game.now.log))
        game.say(ChangeLP(-100))
    check(game.path, on_paper, earlier, paper_game.STEPPED_BACK)


@pytest.mark.parametrize(("name", "look"), [("games/by-hand", at_the_table), ("companion/paper", on_paper)])
def test_a_file_of_version_1_opens_or_is_set_aside(home, name, look):
    """It has no checksums, so not all damage can be known."""
    (path := home / f"{name}.sqlite").parent.mkdir()
    shutil.copy(SAMPLES / f"{name}.sqlite", path)
    assert 0 < len(list(flipped(path, look, 100))) < 100


@pytest.mark.parametrize(("name", "look"), [("games/by-hand", at_the_table), ("companion/paper", on_paper)])
def test_a_file_of_version_1_gains_its_checksums_when_first_opened(home, name, look):
    (path := home / f"{name}.sqlite").parent.mkdir()
    shutil.copy(SAMPLES / f"{name}.sqlite", path)
    first = look(home, path.stem)
    assert look(home, path.stem) == first
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (2,)


def test_a_file_of_version_1_plays_on_and_undoes_to_its_start(home):
    shutil.copytree(SAMPLES / "games", home / "games")
    you = Sitter(home, "by-hand")
    before = you.pick("done").scene, you.log
    assert (you.reopen().scene, you.log) == before
    while you.update.can_undo:
        assert you.command("undo").notice is None
    assert you.log == []


def test_each_move_is_in_the_file_itself_and_waits_for_the_disk(home, tmp_path):
    you = staged(home)
    you.pick("end")
    (tmp_path / "games").mkdir()
    shutil.copy(you.table.save.path, tmp_path / "games")
    assert Sitter(tmp_path, you.id).log == you.log != []
    with closing(GameFile(you.table.save.path, "", None)) as file:
        assert [file._sql.execute(f"PRAGMA {it}").fetchone() for it in ("synchronous", "fullfsync")] == [(2,), (1,)]
