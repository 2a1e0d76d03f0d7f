"""From a cube to decks: the draft, dealt decks, deck building, and the judgement that bots bring to them."""

from duelhall.draft.advice import advise
from duelhall.draft.building import Curve, Minimum, build, curve, minimum, suggest
from duelhall.draft.dealing import deal
from duelhall.draft.draft import Draft, PickRefusedError
from duelhall.draft.packs import CubeTooSmallError, Packs, Shortage, shortage
from duelhall.draft.picking import best_pick, bot_decks, pick_for
from duelhall.draft.rating import assisted, rate
from duelhall.draft.strength import strength
from duelhall.draft.themes import main_theme

__all__ = [
    "CubeTooSmallError", "Curve", "Draft", "Minimum", "Packs", "PickRefusedError", "Shortage",
    "advise", "assisted", "best_pick", "bot_decks", "build", "curve", "deal", "main_theme", "minimum",
    "pick_for", "rate", "shortage", "strength", "suggest",
]  # fmt: skip
