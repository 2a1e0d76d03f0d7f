"""Random games over all settings, with the invariants checked after every answer."""

from collections.abc import Iterator, Sequence
from random import Random

from duelhall.cards.deck import Deck
from duelhall.draft import Packs
from duelhall.formats.options import Description, Value
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.lab import scry
from duelhall.lab.invariants import check_invariants
from duelhall.lab.solitaire import Match, Result, play

_THIN_HORDE = 24


def random_settings(descriptions: Sequence[Description], random: Random) -> dict[str, Value]:
    return {each.key: random.choice(each.choices).value for each in descriptions}


def soak(
    decks: Sequence[Deck], hordes: Sequence[Deck], seeds: Sequence[int], bot: str = "random"
) -> Iterator[tuple[Match, Result]]:
    """The decks take turns, so that a run with as many games as decks plays them all."""
    for seed in seeds:
        match = _random_match(Random(f"soak/{seed}"), decks[seed % len(decks)], hordes, bot)
        yield match, play(match, f"soak/{seed}", check_invariants)


def _random_match(random: Random, deck: Deck, hordes: Sequence[Deck], bot: str) -> Match:
    settings = Settings.parse(random_settings(DESCRIPTIONS, random))
    horde = random.choice(hordes)
    # Few random games last until a whole Horde has run out, and `deck_out` must be tried too.
    if random.random() < 0.4:
        horde = Deck(f"{_THIN_HORDE} of {horde.name}", tuple(random.choices(horde.main, k=_THIN_HORDE)))
    return Match(deck, horde, settings, bot)


def soak_scry(cubes: Sequence[Deck], seeds: Sequence[int]) -> Iterator[tuple[scry.Match, scry.Result]]:
    """The player counts take turns. One seat in three is the random bot, which tries what the other never would."""
    for seed in seeds:
        match = _random_table(Random(f"soak/{seed}"), 2 + seed % 5, cubes)
        yield match, scry.play(match, f"soak/{seed}", check_invariants)


def _random_table(random: Random, seats: int, cubes: Sequence[Deck]) -> scry.Match:
    chosen = random_settings(scry_settings.DESCRIPTIONS, random)
    settings = scry_settings.Settings.parse(chosen if seats in (4, 6) else chosen | {"teams": "off"})
    cube = random.choice(cubes)
    cards = tuple(card for card in cube.main if settings.extra_deck == "on" or not card.in_extra_deck)
    # Small packs make decks that run out.
    packs = Packs(3, min(random.choice((4, 15, 15, 15)), len(cards) // seats // 3))
    bots = tuple(random.choice(("heuristic", "heuristic", "random")) for _ in range(seats))
    return scry.Match(Deck(cube.name, cards), bots, settings, packs)
