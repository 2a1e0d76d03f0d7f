"""What a forecast of SCRY reads: one row of numbers for each seat."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from duelhall.bots.lookahead.scry.board import Monster, Side, has_flip_effect, reserves, side_of, talent, top, tricks
from duelhall.draft.strength import of_deeds
from duelhall.effects.script import Script
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Phase
from duelhall.formats.scry.actions import phase_of
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rules import Scry

_A_NEWCOMER = 1900
"""The ATK of a monster that has yet to be Summoned."""
_KEEPING_LP = ("gain LP", "shelter")


class Board(NamedTuple):
    """At the start of someone's action."""

    sides: list[Side]
    phases: list[Phase]
    allies: list[int | None]
    teams: bool
    acting: int
    turns_left: int


def board_of(game: Game, rules: Scry) -> Board:
    state, seats = game.state, range(len(game.state.seats))
    return Board(
        [side_of(game, seat) for seat in seats],
        [phase_of(game, seat) for seat in seats],
        list(memory(game).allies),
        rules.settings.teams == "on",
        state.acting,
        rules.settings.turns - state.turn,
    )


def rows(board: Board) -> list[list[float]]:
    blows = [_blows(side, phase) for side, phase in zip(board.sides, board.phases, strict=True)]
    return [_row(board, seat, blows) for seat in range(len(board.sides))]


def _blows(side: Side, phase: Phase) -> list[int]:
    """The ATK of each attack that a seat may yet make this turn."""
    if phase == "main2":
        return []
    early = phase == "main1"
    blows = [it.atk for it in side.monsters if it.may_attack and (not it.defending or (early and it.may_turn))]
    if early:
        newcomers = [it.card.atk or 0 for it in side.hand if it.card.is_monster and it.card.level <= 4]
        blows += sorted(newcomers, reverse=True)[: max(4 - len(side.monsters), 0)]
    return sorted((atk for atk in blows if atk >= 1000), reverse=True)


def _row(board: Board, seat: int, blows: Sequence[list[int]]) -> list[float]:
    side, phase, left, ally = board.sides[seat], board.phases[seat], board.turns_left, board.allies[seat]
    opponents = [other for other in range(len(board.sides)) if other not in (seat, ally)]
    foes = [board.sides[other] for other in opponents]
    incoming = sorted((atk for other in opponents for atk in blows[other]), reverse=True)
    monsters, standing, knacks = side.monsters, _standing(board, seat), tricks(side.hand + side.set_cards)
    return [
        min(left, 6) / 5, left == 0, left == 1, len(opponents) / 3, ally is not None,
        phase == "main1", phase == "main2", (seat - board.acting) % len(board.sides) / len(board.sides),
        sum(board.phases[other] != "main2" for other in opponents) / 3,
        *standing,
        len(monsters) == 0, len(monsters) == 1, len(monsters) / 3,
        *top([it.atk for it in monsters], 3, 2000), *top([it.stat for it in monsters], 2, 2000),
        sum(not it.face_up for it in monsters), sum(not it.defending for it in monsters) / 2,
        sum(talent(it.script) for it in monsters), sum(it.survives_battle for it in monsters),
        sum(not it.face_up and has_flip_effect(it.script) for it in monsters),
        *_danger(monsters, incoming, foes),
        *_chances(blows[seat], foes),
        *reserves(side.hand), min(len(side.hand), 3) / 2, len(side.hand) / 3,
        *knacks, len(side.set_cards) / 2, len(side.face_up_cards),
        sum("trap" in it.card.kinds for it in side.set_cards),
        # LP count for more, and cards for less, as the turns run out.
        standing[0] / (1 + left), standing[1] / (1 + left),
        *(min(left, 3) / 3 * it for it in (len(monsters) / 3, sum(it.atk for it in monsters) / 4000, knacks[-1])),
        *_talents(side, left),
    ]  # fmt: skip


def _talents(side: Side, turns_left: int) -> list[float]:
    """By the weights that the draft bots learnt. What is in play is worth more with more turns to work in."""
    hidden, time = side.hand + side.set_cards, min(turns_left + 1, 4) / 4
    return [
        _deeds(hidden) / 2, _deeds(hidden, _KEEPING_LP), _deeds(hidden, ("burn",)),
        time * _deeds(side.face_up_cards), time * _deeds(side.face_up_cards, _KEEPING_LP),
        time * _deeds([it.script for it in side.monsters]),
    ]  # fmt: skip


def _deeds(cards: Sequence[Script], only: Collection[str] = ()) -> float:
    return sum(worth for it in cards for deed, worth in of_deeds(it.card).items() if not only or deed in only)


def _standing(board: Board, seat: int) -> list[float]:
    lps = [side.lp for side in board.sides]
    mate = board.allies[seat] if board.teams else None
    totals = [
        (lp + lps[ally]) / 2 if board.teams and ally is not None else lp
        for lp, ally in zip(lps, board.allies, strict=True)
    ]
    rivals = [total for other, total in enumerate(totals) if other not in (seat, mate)]
    lead = totals[seat] - max(rivals)
    weakest = min(lp for other, lp in enumerate(lps) if other != seat)
    return [
        (totals[seat] - sum(rivals) / len(rivals)) / 2500, max(-3, min(lead / 2000, 3)), max(-1, min(lead / 500, 1)),
        min(lps[seat], 12_000) / 8000, max(3000 - lps[seat], 0) / 2000, max(4000 - weakest, 0) / 3000,
    ]  # fmt: skip


def _danger(monsters: Sequence[Monster], incoming: Sequence[int], foes: Sequence[Side]) -> list[float]:
    """From the attacks still to come this turn, and from the monsters that will be there in the next."""
    hardest = incoming[0] if incoming else 0
    strongest = max([_A_NEWCOMER, *(it.atk for foe in foes for it in foe.monsters)])
    upright = [it.atk for it in monsters if not it.defending]
    # The weakest attacker that can, clears each monster away. The others come through.
    through, lost = list(incoming), 0
    for stat in sorted((it.stat for it in monsters), reverse=True):
        if able := [atk for atk in through if atk > stat]:
            through.remove(able[-1])
            lost += 1
    return [
        len(incoming) / 4, hardest / 2000, lost / 2, (lost == len(monsters)) * sum(through) / 5000,
        (not monsters) * sum(incoming) / 5000, sum(max(hardest - atk, 0) for atk in upright) / 1000,
        sum(max(strongest - atk, 0) for atk in upright) / 1000, sum(it.stat >= strongest for it in monsters),
        sum(it.stat >= _A_NEWCOMER for it in monsters) / 2, strongest / 2500,
    ]  # fmt: skip


def _chances(blows: Sequence[int], foes: Sequence[Side]) -> list[float]:
    """Of its own attacks: what they could beat, and the damage that they could do to the leader and to anyone."""
    if not blows:
        return [0] * 6
    damage = [_damage(blows, foe.monsters) for foe in foes]
    leader = max(range(len(foes)), key=lambda index: foes[index].lp)
    prey = sum(it.stat < blows[0] for foe in foes for it in foe.monsters)
    kills = any(harm >= foe.lp for harm, foe in zip(damage, foes, strict=True))
    return [
        len(blows) / 2,
        blows[0] / 2000,
        min(prey, len(blows)) / 2,
        damage[leader] / 2500,
        max(damage) / 2500,
        kills,
    ]


def _damage(blows: Sequence[int], monsters: Sequence[Monster]) -> int:
    left, damage, cleared = list(blows), 0, True
    for monster in sorted(monsters, key=lambda it: -it.stat):
        if able := [atk for atk in left if atk > monster.stat]:
            left.remove(able[-1])
            damage += 0 if monster.defending else able[-1] - monster.atk
        else:
            cleared = False
    return damage + cleared * sum(left)
