"""The player's Battle Phases that are worth comparing: each number of kills, and then each number of Shields."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from duelhall.bots.lookahead.sketch.fight import ZONES, Fighter, Foe, Sketch

_LEAST_ODDS, _A_CERTAINTY = 0.12, 0.9
"""Of breaking a hidden Shield."""


class Ready(NamedTuple):
    """A monster, and what it can still do this turn."""

    fighter: Fighter
    attacks: int
    may_turn: bool
    more_on_monsters: int = 0
    stays: bool = True
    gets_past: bool = False


class Strike(NamedTuple):
    attacker: int
    foe: int | None = None
    held_shield: int | None = None
    """Its toughness. With neither, it is at a hidden Shield, or the last blow."""


class Battle(NamedTuple):
    """Monsters go by their places in the lists."""

    strikes: tuple[Strike, ...]
    stances: tuple[Fighter, ...]
    outcomes: list[tuple[float, Sketch | None]]
    """Each with its chance. None is a win."""


_Blow = tuple[int, bool, int]
"""Its ATK, whether it could be at a Shield, and whose it is."""


def battles(sketch: Sketch, team: Sequence[Ready]) -> Iterator[Battle]:
    """The sketch's own `mine` is not read."""
    foes = sketch.foes
    blows = [
        (it.fighter.atk, number < it.attacks, at)
        for at, it in enumerate(team)
        for number in range(it.attacks + it.more_on_monsters)
    ]
    blows.sort(reverse=True)
    stats = [it.defense if it.defending else it.atk for it in foes]
    prey = _prey(blows, foes, stats)
    for count in range(len(prey) + 1):
        # Those that attack stay in Attack Position, where the strongest risk least.
        dying = sorted(prey[:count], key=stats.__getitem__, reverse=True)
        strikes = tuple(Strike(blow[2], foe) for blow, foe in zip(blows, dying, strict=False))
        left = tuple(it for at, it in enumerate(foes) if at not in dying)
        for stances in _stances(team, strikes):
            yield Battle(strikes, stances, [(1, _after(sketch, team, stances, left, *sketch[4:6]))])
        if left and (spare := [it for it in blows[count:] if team[it[2]].gets_past]):
            yield from _on_the_shields(sketch._replace(foes=left), team, [*strikes], spare[::-1])
    if len(team) >= ZONES and blows:
        yield from _making_room(sketch, team, blows[-1])
    if len(prey) == len(foes) < len(blows):
        # The weakest that can, clear the field.
        clearing, spare = [], blows[::-1]
        for foe in sorted(prey, key=stats.__getitem__, reverse=True):
            spare.remove(blow := next(it for it in spare if it[0] > stats[foe]))
            clearing.append(Strike(blow[2], foe))
        yield from _on_the_shields(sketch._replace(foes=()), team, clearing, spare)


def _making_room(sketch: Sketch, team: Sequence[Ready], weakest: _Blow) -> Iterator[Battle]:
    """On a full field, it falls to the foe that will cost the fewest LP."""
    atk, _, at = weakest
    if stronger := [(it.atk, foe) for foe, it in enumerate(sketch.foes) if it.atk > atk and not it.defending]:
        theirs, foe = min(stronger)
        stances, hurt = _stances(team, [Strike(at, foe)])[-1], sketch._replace(lp=sketch.lp + atk - theirs)
        yield Battle((Strike(at, foe),), stances, [(1, _after(hurt, team, stances, *sketch[3:6], fallen=(at,)))])


def _prey(blows: Sequence[_Blow], foes: Sequence[Foe], stats: Sequence[int]) -> list[int]:
    """As many as can be beaten, the most dangerous first."""
    found: list[int] = []
    beaten: list[int] = []
    for at in sorted(range(len(foes)), key=lambda it: (foes[it].may_attack, foes[it]), reverse=True):
        more = sorted([*beaten, stats[at]], reverse=True)
        if len(more) <= len(blows) and all(stat < blow[0] for stat, blow in zip(more, blows, strict=False)):
            found.append(at)
            beaten = more
    return found


def _stances(team: Sequence[Ready], strikes: Sequence[Strike]) -> list[tuple[Fighter, ...]]:
    """The idle ones show their better stat; or they all defend."""
    busy = [it.attacker for it in strikes]
    bold, wary = [], []
    for at, (fighter, _, may_turn, *_) in enumerate(team):
        is_idle = at not in busy
        bold.append(fighter.turned(is_idle and fighter.atk <= fighter.defense) if may_turn else fighter)
        wary.append(fighter.turned(is_idle) if may_turn else fighter)
    return [tuple(bold)] if bold == wary else [tuple(bold), tuple(wary)]


def _after(
    sketch: Sketch,
    team: Sequence[Ready],
    stances: Sequence[Fighter],
    foes: tuple[Foe, ...],
    hidden: int,
    held: tuple[int, ...],
    fallen: tuple[int, ...] = (),
) -> Sketch:
    mine = tuple(sorted([it for at, it in enumerate(stances) if team[at].stays and at not in fallen]))
    return Sketch(sketch.ground, sketch.lp, mine, foes, hidden, held, *sketch[6:])


_Row = tuple[int, tuple[int, ...], tuple[int, ...]]
"""The hidden Shields, the held ones, and the attackers that have fallen to them."""


def _on_the_shields(
    sketch: Sketch, team: Sequence[Ready], strikes: list[Strike], spare: list[_Blow]
) -> Iterator[Battle]:
    """With the spare blows, from the weakest up. The strongest go at the hidden ones first."""
    ground, kills = sketch.ground, len(strikes)
    spare, held = [it for it in spare if it[1]], list(sketch.held_shields)
    for toughness in reversed(sketch.held_shields):
        if able := [it for it in spare if it[0] >= toughness]:
            spare.remove(able[0])
            held.remove(toughness)
            strikes.append(Strike(able[0][2], None, toughness))
    rows: dict[_Row | None, float] = {(sketch.hidden_shields, tuple(held), ()): 1}
    for atk, _, at in reversed(spare):
        is_last_blow = any(row and not row[0] and not row[1] for row in rows)
        is_futile = ground.breaks(atk) < _LEAST_ODDS and len(team) < ZONES
        if not is_last_blow and (is_futile or not any(row and row[0] for row in rows)):
            break
        if ground.breaks(atk) < _A_CERTAINTY and len(strikes) > kills:
            yield _shield_battle(sketch, team, strikes, rows)
        strikes.append(Strike(at))
        rows = _struck(sketch, rows, atk, at)
    if len(strikes) > kills:
        yield _shield_battle(sketch, team, strikes, rows)


def _struck(sketch: Sketch, rows: dict[_Row | None, float], atk: int, at: int) -> dict[_Row | None, float]:
    ground, after = sketch.ground, defaultdict["_Row | None", float](float)
    breaks = 1 if ground.breaks(atk) >= _A_CERTAINTY else ground.breaks(atk)
    for row, odds in rows.items():
        if row is None or not row[0]:
            after[row if row and row[1] else None] += odds
            continue
        hidden, held, fallen = row
        if breaks:
            after[hidden - 1, held, fallen] += odds * breaks
        if breaks < 1:
            toughness = ground.toughnesses[int((1 + breaks) / 2 * len(ground.stock))]
            falls = ground.kills(atk) > (1 - breaks) / 2
            after[hidden - 1, tuple(sorted((*held, toughness))), fallen + (at,) * falls] += odds * (1 - breaks)
    return after


def _shield_battle(
    sketch: Sketch, team: Sequence[Ready], strikes: Sequence[Strike], rows: dict[_Row | None, float]
) -> Battle:
    stances = _stances(team, strikes)[-1]
    outcomes = [(odds, _after(sketch, team, stances, sketch.foes, *row) if row else None) for row, odds in rows.items()]
    return Battle(tuple(strikes), stances, outcomes)
