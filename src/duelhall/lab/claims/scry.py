"""SCRY's advantage by seat, and what each of its settings changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.draft import bot_decks
from duelhall.formats.scry.settings import DESCRIPTIONS, Settings
from duelhall.lab.estimates import Estimate, Mean, rate
from duelhall.lab.scry import Match, Result, play
from duelhall.lab.spreading import each_seed

SEATS = 4
CHANGES = tuple(
    (it.key, choice.value)
    for it in DESCRIPTIONS
    for choice in it.choices
    if choice.value != Settings().as_dict()[it.key]
)

_SEAT_GAMES = 3
"""The seats are told apart by the defaults alone, so each draft plays those so many times."""


@dataclass(frozen=True, slots=True)
class Measures:
    opener_wins: Estimate
    """Its share. A shared win is split."""
    knockouts: Estimate
    """The share of games that end with someone out of LP."""
    turns: Estimate


@dataclass(frozen=True, slots=True)
class SettingEffect:
    change: str
    difference: Measures
    """From the defaults, with the same draft and shuffles."""
    other_winner: Estimate
    """The share of games in which a seat won that did not with the defaults."""


@dataclass(frozen=True, slots=True)
class Examined:
    drafts: int
    errors: int
    seat_games: int
    seats: list[Estimate]
    """Shares of the wins, from the opener on."""
    defaults: Measures
    settings: list[SettingEffect]


class _Means:
    def __init__(self) -> None:
        self._means = (Mean(), Mean(), Mean())

    def add(self, result: Result, less: Result | None = None) -> None:
        for mean, figure, other in zip(self._means, _figures(result), _figures(less), strict=True):
            mean.add(figure - other)

    def measures(self) -> Measures:
        return Measures(*(mean.estimate() for mean in self._means))


def _figures(result: Result | None) -> tuple[float, float, float]:
    return (_share(result, 0), result.reason == "life points", result.turns) if result else (0, 0, 0)


def _share(result: Result, place: int) -> float:
    return ((result.opener + place) % SEATS in result.winners) / max(len(result.winners), 1)


def examine(
    drafts: int, seed: str, bot: str, jobs: int | None = None, progress: Callable[[float], None] = lambda done: None
) -> Examined:
    defaults, effects = _Means(), [_Means() for _ in CHANGES]
    shares, upsets = [0.0] * SEATS, [Mean() for _ in CHANGES]
    errors = seat_games = 0
    for played, (usual, changed) in enumerate(each_seed(_play_draft, bot, seed, drafts, jobs), 1):
        errors += sum(bool(it.error) for it in (*usual, *changed))
        for result in (it for it in usual if not it.error):
            seat_games += 1
            defaults.add(result)
            shares = [share + _share(result, place) for place, share in enumerate(shares)]
        for result, effect, upset in zip(changed, effects, upsets, strict=True):
            if not result.error and not usual[0].error:
                effect.add(result, less=usual[0])
                upset.add(not {*result.winners} & {*usual[0].winners})
        progress(played / drafts)
    settings = [
        SettingEffect(f"{key}={value}", effect.measures(), rate(upset.total, upset.count))
        for (key, value), effect, upset in zip(CHANGES, effects, upsets, strict=True)
    ]
    return Examined(drafts, errors, seat_games, [rate(it, seat_games) for it in shares], defaults.measures(), settings)


def _play_draft(bot: str, seed: str) -> tuple[list[Result], list[Result]]:
    match = Match(Deck("Cube", builtin.cubes()[0].cards), (bot,) * SEATS)
    # The cube has no Extra Deck monsters, so `extra_deck` would have nothing to switch on.
    extra = max((it.deck.extra for it in builtin.decks()), key=len)
    decks = [replace(it, extra=extra) for it in bot_decks(match.cube.main, SEATS, seed)]
    usual = [play(match, f"{seed}/{game}", decks=decks) for game in range(_SEAT_GAMES)]
    changed = [replace(match, settings=Settings.parse({key: value})) for key, value in CHANGES]
    return usual, [play(it, f"{seed}/0", decks=decks) for it in changed]
