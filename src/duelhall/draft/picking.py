"""How a bot drafts. It sees only its own pack and picks."""

from collections import Counter
from collections.abc import Sequence

from duelhall.cards.builtin import Theme, themes_of
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.draft.building import suggest
from duelhall.draft.draft import Draft
from duelhall.draft.packs import USUAL_PACKS, Packs
from duelhall.draft.shape import most_wanted
from duelhall.draft.slots import Slot, slot
from duelhall.draft.strength import strength
from duelhall.draft.themes import leaning


def likely_shape(picks: Sequence[Card]) -> Counter[Slot]:
    """The weakest third will not be played."""
    return Counter(map(slot, sorted(picks, key=strength)[len(picks) // 3 :]))


def best_pick(pack: Sequence[Card], picks: Sequence[Card], themes: Sequence[Theme] = ()) -> Card:
    held = likely_shape(picks)
    return most_wanted(pack, held, held.total() + 1, leaning(picks, themes))


def pick_for(draft: Draft, seat: int, themes: Sequence[Theme] = ()) -> bool:
    """Makes one pick for a bot, or for someone whose time ran out. False if the seat has no pack."""
    if pack := draft.pack(seat):
        draft.pick(seat, draft.pick_number(seat), best_pick(pack, draft.picks(seat), themes), by_proxy=True)
    return bool(pack)


def bot_decks(cube: Sequence[Card], seats: int, seed: str, packs: Packs = USUAL_PACKS) -> list[Deck]:
    """A whole draft among bots."""
    draft, themes = Draft(cube, seats, seed, packs), themes_of(cube)
    while not draft.done:
        for seat in range(seats):
            pick_for(draft, seat, themes)
    return [suggest(draft.picks(seat), themes=themes) for seat in range(seats)]
