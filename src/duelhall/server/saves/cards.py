"""The cards of a saved game, which keeps the facts and text that it began with."""

import sqlite3
from collections.abc import Iterator, Mapping

from pydantic import TypeAdapter

from duelhall.cards.card import Card
from duelhall.engine.play.view.keys import card_key
from duelhall.server.saves.file import GameFile, Row

_CARD = TypeAdapter(Card)


def read(file: GameFile) -> dict[str, Card]:
    return {str(key): card for key, card in file.read_all(_CARD, "card").items()}


def put(file: GameFile, cards: Mapping[str, Card]) -> None:
    for key, card in cards.items():
        file.put("card", key, _CARD.dump_json(card, exclude_defaults=True))


def of_version_1(sql: sqlite3.Connection) -> Iterator[Row]:
    """That had no checksums, but a card's key is one of its facts."""
    for key, facts in sql.execute("SELECT key, CAST(facts AS BLOB) FROM cards"):
        if card_key(_CARD.validate_json(facts)) != key:
            raise ValueError("a card does not fit its key")
        yield "card", key, facts
