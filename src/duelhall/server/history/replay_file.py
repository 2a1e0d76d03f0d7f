"""A replay as one file: gzip, of a line that gives its version and then its JSON."""

import gzip
import re
import zlib
from collections.abc import Sized

from pydantic import TypeAdapter, ValidationError

from duelhall.errors import DuelhallError
from duelhall.server.history.messages import Replay, ReplayFrame

VERSION = 1
SUFFIX = ".duelhall-replay"
MOST_PACKED = 4_000_000
MOST_UNPACKED = 32_000_000

_HEAD = re.compile(rb"duelhall replay (\d{1,6})\n")
_GZIP = b"\x1f\x8b"
_REPLAY = TypeAdapter(Replay)
_MOST_SEATS = 12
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
        replay = _REPLAY.validate_json(text[head.end() :])
    except ValidationError as error:
        raise ReplayError(_DAMAGED.format("part of it is missing or of the wrong kind")) from error
    if fault := _fault(replay):
        raise ReplayError(_DAMAGED.format(fault))
    return replay


def _fault(replay: Replay) -> str | None:
    """What the table takes on trust from a live game."""
    game = replay.game
    seats = range(len(game.players) + (game.kind != "scry"))
    if not replay.frames:
        return "it shows nothing"
    if not 2 <= len(seats) <= _MOST_SEATS or not {game.viewer or 0, *game.result.winners} <= {*seats}:
        return "its players do not add up"
    if not 0 <= game.finished_at <= _LAST_DATE:
        return "its date is impossible"
    if len("".join([*game.players, game.deck, game.horde, game.difficulty])) > _LONGEST_WORDS:
        return "its names are too long"
    for number, frame in enumerate(replay.frames, 1):
        if not _fits(frame, seats, len(replay.seats), is_scry=game.kind == "scry"):
            return f"its frame {number} does not fit its table"
    return None


def _fits(frame: ReplayFrame, seats: range, views: int, is_scry: bool) -> bool:
    scene = frame.beat.scene
    view, horde, scry = scene.view, scene.horde, scene.scry
    if (horde is None, scry is not None) != (is_scry, is_scry):
        return False
    by_seat: list[Sized] = [frame.seats, scry.phases, scry.ranks, scry.allies] if scry else [frame.seats]
    named = [view.acting, view.viewer or 0, *(link.seat for link in view.chain)]
    return (
        all(len(each) == len(seats) for each in by_seat)
        and all(0 <= index < views for index in frame.seats)
        and all(seat in seats for seat in named)
        and (horde is None or horde.seat == seats[-1])
        and (scry is None or 0 < scry.turns <= _MOST_SCRY_TURNS)
    )
