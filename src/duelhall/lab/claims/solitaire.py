"""Each claim of Solitaire's rules that something makes the game easier or harder."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab.estimates import Estimate
from duelhall.lab.solitaire import Match, Result, Tally, play
from duelhall.lab.spreading import each_seed
from duelhall.lab.study import Pairing

Says = Literal["easier", "harder", "longer"]
Verdict = Literal["holds", "reversed", "no effect", "cannot be told"]

NEGLIGIBLE = 0.02


@dataclass(frozen=True, slots=True)
class Arm:
    horde: str
    """A built-in Horde's id, or one of `_altered`."""
    settings: Settings


@dataclass(frozen=True, slots=True)
class Claim:
    change: str
    says: Says
    than: str
    arm: Arm
    control: Arm


@dataclass(frozen=True, slots=True)
class Tested:
    change: str
    says: Says
    than: str
    horde: str
    games: int
    errors: int
    win_rate: Estimate
    control_win_rate: Estimate
    difference: Estimate
    """Of the win rate, or for `longer` of the turns."""
    verdict: Verdict


def _setting(key: str, value: str, says: Says, than: str, horde: str = "wild") -> Claim:
    arm, control = (Arm(horde, Settings.parse({key: each})) for each in (value, than))
    return Claim(f"{key}={value}", says, than, arm, control)


def _cards(change: str, horde: str, says: Says, than: str, control: str, deck_out: str = "idle") -> Claim:
    settings = Settings.parse({"deck_out": deck_out})
    return Claim(change, says, than, Arm(horde, settings), Arm(control, settings))


CLAIMS = (
    _setting("procedure", "siege-only", "easier", "adaptive"),
    _setting("procedure", "siege-only", "longer", "adaptive"),
    _setting("procedure", "swarm-then-siege", "harder", "adaptive"),
    # Against the usual Horde all three are nearly always lost, which would hide their order.
    _setting("procedure", "siege-then-swarm", "harder", "swarm-then-siege", "rabble"),
    _setting("procedure", "siege-swarm", "harder", "siege-then-swarm", "rabble"),
    _setting("siege_boost", "off", "easier", "on"),
    _setting("siege_boost", "effects", "harder", "on", "wildfire"),
    _setting("storm", "off", "easier", "on"),
    _setting("storm", "matched", "easier", "on"),
    _setting("shield_damage", "on", "harder", "off"),
    _setting("shield_effects", "on", "harder", "off", "wildfire"),
    # A whole Horde seldom runs out before the game is decided.
    _setting("deck_out", "idle", "easier", "recycle", "half"),
    _setting("deck_out", "horde-loses", "easier", "recycle", "half"),
    _setting("deck_out", "recycle-for-shield", "harder", "idle", "half"),
    _setting("deck_out", "player-loses", "harder", "recycle", "half"),
    _cards("One Attribute", "dark", "harder", "three", "wild"),
    _cards("Every Level one higher", "taller", "harder", "as printed", "wild"),
    _cards("Twice the cards, with deck_out=idle", "doubled", "harder", "half", "half"),
    _cards("Twice the cards, with deck_out=horde-loses", "doubled", "harder", "half", "half", "horde-loses"),
    _cards("Twice the cards, with deck_out=player-loses", "doubled", "easier", "half", "half", "player-loses"),
)


@cache
def _hordes() -> dict[str, Deck]:
    hordes = {it.id: it.deck for it in builtin.hordes()}
    return hordes | _altered(hordes["wild"])


def _altered(horde: Deck) -> dict[str, Deck]:
    """Each differs from its control in one thing alone, which no two real Hordes do."""
    half = horde.main[::2]
    return {
        "half": Deck(f"Half of {horde.name}", half),
        "doubled": Deck(f"Half of {horde.name}, twice", half * 2),
        "dark": Deck(f"{horde.name}, all DARK", tuple(replace(it, attribute="DARK") for it in horde.main)),
        "taller": Deck(f"{horde.name}, a Level up", tuple(replace(it, size=it.size + 1) for it in horde.main)),
    }


_ARMS = tuple(dict.fromkeys(arm for claim in CLAIMS for arm in (claim.arm, claim.control)))


def examine(
    games: int, seed: str, bot: str, jobs: int | None = None, progress: Callable[[float], None] = lambda done: None
) -> list[Tested]:
    """Every arm plays the same seeds, and the built-in decks take turns."""
    tallies, pairings = {arm: Tally() for arm in _ARMS}, {claim: Pairing() for claim in CLAIMS}
    for played, found in enumerate(each_seed(_play_arms, bot, seed, games, jobs), 1):
        results = dict(zip(_ARMS, found, strict=True))
        for arm, result in results.items():
            tallies[arm].add(result)
        for claim, pairing in pairings.items():
            pairing.add(results[claim.arm], results[claim.control])
        progress(played / games)
    return [_tested(it, tallies[it.arm], tallies[it.control], pairings[it]) for it in CLAIMS]


def _play_arms(bot: str, seed: str) -> list[Result]:
    decks = builtin.decks()
    deck = decks[int(seed.rpartition("/")[2]) % len(decks)].deck
    return [play(Match(deck, _hordes()[arm.horde], arm.settings, bot), seed) for arm in _ARMS]


def _tested(claim: Claim, tally: Tally, control: Tally, pairing: Pairing) -> Tested:
    contrast = pairing.contrast()
    difference = contrast.turns if claim.says == "longer" else contrast.win_rate
    return Tested(
        claim.change,
        claim.says,
        claim.than,
        _hordes()[claim.control.horde].name,
        tally.games,
        tally.ends["error"] + control.ends["error"],
        tally.win_rate,
        control.win_rate,
        difference,
        verdict(claim.says, difference),
    )


def verdict(says: Says, difference: Estimate) -> Verdict:
    if difference.sign:
        return "holds" if (difference.sign < 0) == (says == "harder") else "reversed"
    return "no effect" if max(-difference.low, difference.high) <= NEGLIGIBLE else "cannot be told"
