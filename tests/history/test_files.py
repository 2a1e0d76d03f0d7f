"""Replays as files, opened on another Duelhall."""

import gzip
import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from duelhall.errors import DuelhallError
from duelhall.server.history.replay_file import MOST_UNPACKED, pack, unpack
from duelhall.server.history.unreeling import beats
from duelhall.server.messages import Beat
from tests.history.games import archive, log_of, watched, won

SAMPLE = Path(__file__).with_name("version-1.duelhall-replay").read_bytes()
VERSION_2 = (Path(__file__).parents[1] / "stored/version-2/won.duelhall-replay").read_bytes()
HEAD = b"duelhall replay 1\n"


def edited(change, sample=SAMPLE):
    head, stored = gzip.decompress(sample).split(b"\n", 1)
    change(replay := json.loads(stored))
    return gzip.compress(head + b"\n" + json.dumps(replay).encode())


def changing(*change):
    return edited(lambda it: it["frames"][1].update(changes=[change]), VERSION_2)


def test_an_export_opens_where_its_cards_are_unknown_and_counts_for_nothing_there(home, tmp_path):
    sitter, friend = won(home), archive(tmp_path)
    _, data = archive(home).packed(sitter.id)
    entry = friend.bring(data)
    assert watched(tmp_path, entry.id) == watched(home, sitter.id)
    assert {card.name: card.atk for card in watched(tmp_path, entry.id).cards}["Champion"] == 3000
    assert friend.bring(data).id == entry.id
    history = friend.history()
    assert ([it.imported for it in history.entries], history.by_deck, entry.has_challenge) == ([True], [], False)


def test_a_file_of_version_1_keeps_every_beat_and_scene():
    stored = json.loads(gzip.decompress(SAMPLE).removeprefix(HEAD))
    for frame in stored["frames"]:
        frame["beat"]["scene"]["view"]["seats"] = [stored["seats"][it] for it in frame["seats"]]
    whole = TypeAdapter(list[Beat]).validate_python([frame["beat"] for frame in stored["frames"]])
    assert [*beats(unpack(pack(unpack(SAMPLE))).frames)] == whole


@pytest.mark.parametrize("sample", [SAMPLE, VERSION_2], ids=["1", "2"])
def test_a_file_of_each_version_opens(sample):
    replay = unpack(sample)
    assert replay.game.result.won
    assert any("Champion" in line for line in log_of(replay))


BAD = {
    "empty": (lambda: b"", "empty"),
    "a deck": (lambda: b"#main\n123\n", "not a replay"),
    "other gzip": (lambda: gzip.compress(b"{}"), "not a replay"),
    "cut off": (lambda: SAMPLE[:-30], "cut off"),
    "garbled": (lambda: SAMPLE[:-6] + b"??????", "does not unpack"),
    "newer": (lambda: gzip.compress(b"duelhall replay 3\n?"), "newer Duelhall"),
    "huge": (lambda: gzip.compress(HEAD + b" " * MOST_UNPACKED, 1), "too large"),
    "deep": (lambda: gzip.compress(HEAD + b"[" * 100_000), "damaged"),
    "no cards": (lambda: edited(lambda it: it.pop("cards")), "missing"),
    "no frames": (lambda: edited(lambda it: it.update(frames=[])), "shows nothing"),
    "no seats": (lambda: edited(lambda it: it.update(seats=[])), "frame 1 does not fit"),
    "no first scene": (lambda: edited(lambda it: it["frames"][0].pop("changes"), VERSION_2), "frame 1 does not fit"),
    "no such field": (lambda: changing("/view/__proto__", 1), "frame 2 does not fit"),
    "no such seat": (lambda: changing("/view/seats/7/lp", 1), "frame 2 does not fit"),
    "a change of the wrong kind": (lambda: changing("/view/seats/0/lp", "much"), "frame 2 does not fit"),
    "a seat taken out": (lambda: changing("/view/seats", 0, 1, []), "frame 2 does not fit"),
    "no list": (lambda: changing("/view/turn", 0, 1, []), "frame 2 does not fit"),
    "an endless list": (lambda: changing("/horde/out", 0, 0, [0] * 30_000), "frame 2 does not fit"),
    "other format": (lambda: edited(lambda it: it["game"].update(kind="scry")), "damaged"),
    "no such viewer": (lambda: edited(lambda it: it["game"].update(viewer=7)), "players"),
    "endless name": (lambda: edited(lambda it: it["game"].update(deck="x" * 5000)), "too long"),
    "no such date": (lambda: edited(lambda it: it["game"].update(finished_at=1e99)), "date"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_with_its_cause(home, case):
    make, cause = BAD[case]
    with pytest.raises(DuelhallError, match=cause):
        archive(home).bring(make())
    assert archive(home).history().entries == []
