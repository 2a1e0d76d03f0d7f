"""Every printed card, from the folder of other people's data that sits beside the project."""

import os
from pathlib import Path

from duelhall.cards.card import Card
from duelhall.cards.sources.yaml_yugi import read_cards

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))


def printed_cards() -> list[Card]:
    return sorted(read_cards(SHARED / "cards" / "cards.json.gz"), key=lambda card: card.passcode)
