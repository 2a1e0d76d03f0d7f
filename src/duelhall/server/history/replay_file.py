"""A replay as one file: gzip, of a line that gives its version and then its JSON."""

import gzip
import re
import zlib
from collections.abc import Iterator, Sized
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.start import MOST_PLAYERS
from duelhall.server.changes import Frame, Scenes
from duelhall.server.history import unreeling
from duelhall.server.history.messages import FinishedGame, Replay
from duelhall.server.messages import Beat, Scene

VERSION = 2
SUFFIX = ".duelhall-replay"
MOST_PACKED = 4_000_000
MOST_UNPACKED = 32_000_000

_HEAD = re.compile(rb"duelhall replay (\d{1,6})\n")
_GZIP = b"\x1f\x8b"
_REPLAY, _VERSION_1 = TypeAdapter(Replay), TypeAdapter(unreeling.Version1)
_MOST_SEATS = MOST_PLAYERS + 1
_MOST_SCRY_TURNS = 100
_LONGEST_WORDS = 1000
_LAST_DATE = 32_000_000_000
_DAMAGED = "This replay is damaged: {}. Ask for the file again."
_FOREIGN = f"This is not a replay. A replay’s name ends in {SUFFIX}, and it is exported from History."


class ReplayError(DuelhallError):
    pass


def pack(replay: Replay) -> bytes:
    return gzip.compress(b"duelhall replay %d\n" % VERSION + _REPLAY.dump_json(replay, exclude_defaults=True), mtime=0)


def unpack(data: bytes, most: int | None = MOST_UNPACKED) -> Replay:
    """`most` is None for a file that this Duelhall wrote itself."""
    if not data.startswith(_GZIP):
        raise ReplayError(_FOREIGN if data else "This file is empty, so it is not a replay.")
    inflater = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    try:
        text = inflater.decompress(data, 0 if most is None else most + 1)
    except zlib.error as error:
        raise ReplayError(_DAMAGED.format("it does not unpack")) from error
    head, too_large = _HEAD.match(text), most is not None and len(text) > most
    if head and int(head[1]) > VERSION:
        raise ReplayError(f"This replay was made by a newer Duelhall (version {int(head[1])}). Upgrade to open it.")
    if not inflater.eof and not too_large:
        raise ReplayError(_DAMAGED.format("it is cut off"))
    if not head:
        raise ReplayError(_FOREIGN)
    if too_large:
        raise ReplayError(f"This is too large to be a replay: the limit is {MOST_UNPACKED // 10**6} MB unpacked.")
    try:
        stored = (_VERSION_1 if int(head[1]) == 1 else _REPLAY).validate_json(text[head.end() :])
    except ValidationError as error:
        raise ReplayError(_DAMAGED.format("part of it is missing or of the wrong kind")) from error
    if fault := _fault(stored.game) if stored.frames else "it shows nothing":
        raise ReplayError(_DAMAGED.format(fault))
    beats = unreeling.beats(stored.frames) if isinstance(stored, Replay) else stored.beats()
    return Replay(stored.game, stored.cards, stored.log, _frames(beats, len(stored.frames), stored.game))


def for_the_page(replay: Replay) -> bytes:
    frames = _REPLAY.dump_python(replay, include={"frames"}, exclude_defaults=True)
    return to_json(_REPLAY.dump_python(replay, exclude={"frames"}) | frames)


def _frames(beats: Iterator[Beat], count: int, game: FinishedGame) -> list[Frame]:
    """Made afresh, so that the page is sent only what has been checked, in today's shapes."""
    scenes, frames = Scenes(), []
    with suppress(ValueError):
        for beat in beats:
            if not _fits(beat.scene, _seats(game), is_scry=game.kind == "scry"):
                break
            frames.append(scenes.frame(beat))
    if len(frames) < count:
        raise ReplayError(_DAMAGED.format(f"its frame {len(frames) + 1} does not fit its table"))
    return frames


def _seats(game: FinishedGame) -> range:
    return range(len(game.players) + (game.kind != "scry"))


def _fault(game: FinishedGame) -> str | None:
    """What the table takes on trust from a live game."""
    seats = _seats(game)
    if not 2 <= len(seats) <= _MOST_SEATS or not {game.viewer or 0, *game.result.winners} <= {*seats}:
        return "its players do not add up"
    if not 0 <= game.finished_at <= _LAST_DATE:
        return "its date is impossible"
    if len("".join([*game.players, game.deck, game.horde, game.difficulty])) > _LONGEST_WORDS:
        return "its names are too long"
    return None


def _fits(scene: Scene, seats: range, is_scry: bool) -> bool:
    view, horde, scry = scene.view, scene.horde, scene.scry
    if (horde is None, scry is not None) != (is_scry, is_scry):
        return False
    by_seat: list[Sized] = [view.seats, scry.phases, scry.ranks, scry.allies] if scry else [view.seats]
    named = [view.acting, view.viewer or 0, *(link.seat for link in view.chain)]
    return (
        all(len(each) == len(seats) for each in by_seat)
        and all(seat in seats for seat in named)
        and (horde is None or horde.seat == seats[-1])
        and (scry is None or 0 < scry.turns <= _MOST_SCRY_TURNS)
    )
