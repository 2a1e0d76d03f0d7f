"""The stored positions that each have a lingering effect in force, and how to see that it is."""

import gzip
import json
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.card import Card


def samples(version):
    """Each has a position, some moves, and what the release that stored it `showed` after them only for the effect."""
    stored = json.loads(gzip.decompress((Path(__file__).with_name("positions") / f"{version}.json.gz").read_bytes()))
    return TypeAdapter(dict[str, Card]).validate_python(stored["cards"]), stored["samples"]


def seen_after(table, moves):
    for number, (method, *arguments) in enumerate(moves):
        try:
            getattr(table, method)(*arguments)
        except AssertionError:
            return {"moves made": number}
    table.wait()
    seen = {
        "moves made": len(moves),
        "lp": [table.lp(0), table.lp(1)],
        "asked": [table.question.seat, table.question.least],
    }
    for name in {piece.card.name for piece in table.game.state.pieces}:
        piece = table.piece(name)
        now = table.game.now(piece)
        seen[name] = [piece.controller, piece.place, piece.defending, now.atk, now.defense, now.size, now.attribute]
    return seen
