"""Starting a game, from the lists that a program names."""

import secrets
import warnings
from collections.abc import Mapping
from functools import partial
from os import PathLike
from pathlib import Path

from duelhall.api.game import Game
from duelhall.builder.files import read_sheet
from duelhall.builder.sheet import TITLES, ListUse
from duelhall.cards import builtin
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import MOST_BYTES, name_from_file
from duelhall.draft import bot_decks
from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.scry import start as scry_start
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire_start
from duelhall.text import compile_card

Source = str | PathLike[str]
"""A built-in list's name, or a file."""

_Listed = tuple[Deck, Mapping[str, Value]]
"""With its own settings, if it is a Horde."""


def solitaire(
    *decks: Source,
    horde: Source = "wild",
    settings: Mapping[str, str | int | None] | None = None,
    seed: str | int | None = None,
) -> Game:
    """One deck plays alone, and several as a team. They have the first seats, and the Horde has the last."""
    foe, its_settings = _find(horde, "horde")
    chosen, seed = solitaire_settings.Settings.parse({**its_settings, **(settings or {})}), _seed(seed)
    players = _players([_find(deck, "deck")[0] for deck in decks or ["spellcasters"]])
    start = partial(solitaire_start.new_game, players, [*map(compile_card, foe.main)], chosen, seed)
    return Game(start, len(players), seed)


def scry(
    *decks: Source,
    players: int | None = None,
    cube: Source | None = None,
    settings: Mapping[str, str | int | None] | None = None,
    seed: str | int | None = None,
) -> Game:
    """A seat for each deck. With none, bots draft decks from the cube, for four players unless told otherwise."""
    chosen, seed = scry_settings.Settings.parse(settings or {}), _seed(seed)
    if decks and (players is not None or cube is not None):
        raise DuelhallError("Give either the decks, or the players and the cube for a draft, and not both.")
    if decks:
        lists = [_find(deck, "deck")[0] for deck in decks]
    else:
        seats = 4 if players is None else players
        if not isinstance(seats, int):
            raise DuelhallError(f"`players` is a whole number, and not {seats!r}.")
        scry_start.check_table(seats, chosen)
        cards = _find("crossroads" if cube is None else cube, "cube")[0].main
        lists = bot_decks([it for it in cards if chosen.extra_deck == "on" or not it.in_extra_deck], seats, seed)
    return Game(partial(scry_start.new_game, _players(lists), chosen, seed), len(lists), seed)


def _seed(given: str | int | None) -> str:
    return secrets.token_hex(8) if given is None else str(given)


def _players(decks: list[Deck]) -> list[Player]:
    return [
        Player(f"Seat {seat}", [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)])
        for seat, deck in enumerate(decks)
    ]


def _built_in(use: ListUse) -> dict[str, _Listed]:
    if use == "horde":
        return {it.id: (it.deck, it.settings) for it in builtin.hordes()}
    if use == "cube":
        return {it.id: (Deck(it.name, it.cards), {}) for it in builtin.cubes()}
    return {it.id: (it.deck, {}) for it in builtin.decks()}


def _find(source: Source, use: ListUse) -> _Listed:
    """A built-in name wins, so that a program means the same in any folder."""
    built_in = _built_in(use)
    if isinstance(source, str) and source in built_in:
        return built_in[source]
    if not isinstance(source, str | PathLike):
        raise DuelhallError(f"A {TITLES[use]} is given as one name or one path, and not as {source!r}.")
    path, catalog = Path(source), Catalog.open()
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to be refused by.
            reading = read_sheet(file.read(MOST_BYTES + 1), catalog, use, name_from_file(path.name))
    except OSError as error:
        known = f"The built-in {TITLES[use]}s are: {', '.join(built_in)}."
        raise DuelhallError(f"{path} cannot be read: {error.strerror}. {known}") from error
    except DuelhallError as error:
        raise DuelhallError(f"{path}: {error}") from error
    if reading.needs_store:
        raise DuelhallError(f"{path} needs the card store: run `duelhall cards update`.")
    # A program would play on with a card missing, and nobody would read a warning.
    if unknown := [problem.message for problem in reading.problems if problem.kind == "unknown" and problem.copies]:
        raise DuelhallError(f"{path}: {' '.join(unknown[:5])}")
    for problem in reading.problems:
        warnings.warn(f"{path}: {problem.message}", stacklevel=3)
    return reading.sheet.deck(catalog), reading.sheet.settings
