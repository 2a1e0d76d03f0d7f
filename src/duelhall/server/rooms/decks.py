"""A seat's deck: built from its picks, or brought."""

from collections import Counter
from collections.abc import Callable, Sequence

from duelhall import draft
from duelhall.cards.builtin import Theme
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.cards.lists import to_ydk, to_ydke
from duelhall.draft.building import EXTRA_DECK_SIZE
from duelhall.draft.shape import most_wanted
from duelhall.draft.slots import slot
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.formats.duel import OPENING_HAND
from duelhall.server.rooms.limits import LARGEST_DECK
from duelhall.server.rooms.messages import BuildingView, CurveView
from duelhall.server.rooms.state import RoomState

_HIGHEST_BAR = 7
_MOST_NAMED = 5


def picks_of(deck: Deck) -> tuple[Card, ...]:
    return deck.main + deck.extra + deck.side


def rearranged(deck: Deck, keys: Sequence[str]) -> Deck:
    """It need not be legal yet."""
    spare = {card_key(card): card for card in picks_of(deck)}
    if len(set(keys)) < len(keys) or not all(key in spare for key in keys):
        raise DuelhallError("A deck can hold only your own picks, each once.")
    chosen = [spare.pop(key) for key in keys]
    main = tuple(card for card in chosen if not card.in_extra_deck)
    return Deck(deck.name, main, tuple(card for card in chosen if card.in_extra_deck), tuple(spare.values()))


def suggested(deck: Deck, themes: Sequence[Theme]) -> Deck:
    return draft.suggest(picks_of(deck), deck.name, themes)


def playable(deck: Deck) -> Deck:
    """Every choice stands, but for the least that the rules demand: the best spare picks fill a short Main Deck."""
    main, spare = list(deck.main), [card for card in deck.side if not card.in_extra_deck]
    size = draft.minimum(picks_of(deck)).size
    while len(main) < size:
        main.append(most_wanted(spare, Counter(map(slot, main)), size))
        spare.remove(main[-1])
    best = sorted(deck.extra, key=draft.strength, reverse=True)[:EXTRA_DECK_SIZE]
    return Deck(deck.name, tuple(main), tuple(card for card in deck.extra if card in best))


def as_played(state: RoomState) -> list[Deck]:
    """By seat, once everyone has one."""
    chosen = [chair.deck for chair in state.chairs if chair.deck]
    return chosen if state.settings.decks == "brought" else [*map(playable, chosen)]


def mending(deck: Deck) -> str | None:
    """What `playable` does to it, as the end of a sentence."""
    played = playable(deck)
    added, dropped = played.main[len(deck.main) :], [card for card in deck.extra if card not in played.extra]
    return " and ".join(f"{verb} {_named(it)}" for verb, it in (("adds", added), ("leaves out", dropped)) if it) or None


def _named(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards) if len(cards) <= _MOST_NAMED else f"{len(cards)} of your picks"


def fault(deck: Deck) -> str | None:
    """Why these picks, arranged so, cannot be played."""
    try:
        draft.build(picks_of(deck), [card.passcode for card in deck.main + deck.extra])
    except DuelhallError as error:
        return str(error)
    return None


def brought(deck: Deck) -> Deck:
    if len(deck.main) < OPENING_HAND:
        raise DuelhallError(
            f"A deck needs {OPENING_HAND} Main Deck cards to fill a hand, and this has {len(deck.main)}."
        )
    if (size := len(deck.main + deck.extra)) > LARGEST_DECK:
        raise DuelhallError(f"A deck in a room has at most {LARGEST_DECK} cards, and this one has {size}.")
    return Deck(deck.name, deck.main, deck.extra)


def curve_view(cards: Sequence[Card]) -> CurveView:
    curve, bars = draft.curve(cards), [0] * _HIGHEST_BAR
    for level, count in curve.levels.items():
        bars[min(max(level, 1), _HIGHEST_BAR) - 1] += count
    return CurveView(bars, curve.monsters, curve.spells, curve.traps, curve.extra)


def building_view(deck: Deck, editable: bool, meet: Callable[[Card], str]) -> BuildingView:
    return BuildingView(
        name=deck.name,
        deck=[*map(meet, deck.main + deck.extra)],
        spare=[*map(meet, deck.side)],
        editable=editable,
        curve=curve_view(deck.main + deck.extra),
        least=draft.minimum(picks_of(deck)).size if editable else OPENING_HAND,
        fault=fault(deck) if editable else None,
        if_started=f"If the game starts now, it {change}." if editable and (change := mending(deck)) else None,
        ydk=to_ydk(deck),
        ydke=to_ydke(deck),
    )
