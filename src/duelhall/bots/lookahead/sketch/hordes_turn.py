"""The Horde's turn in a sketch."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from duelhall.bots.lookahead.sketch.fight import ZONES, Fighter, Foe, Part, Recruit, Sketch, without
from duelhall.formats.solitaire.horde import Procedure
from duelhall.formats.solitaire.procedures import called_for

SNARE, BARRAGE, DELUGE, PARRY, SHELTER = Part("snare"), Part("barrage"), Part("deluge"), Part("parry"), Part("shelter")
_A_REPLACEMENT = Fighter(True, 1100, 1300, 1100, True, "")
_MOST_SNARES = 2


class _OutOfCards(Exception):
    pass


def hordes_turn(sketch: Sketch, cards: Iterator[Recruit]) -> list[Sketch | None]:
    """How it ends, for each way of answering it. None is a win."""
    muster = _Muster(sketch, cards)
    try:
        for procedure in called_for(sketch.ground.settings, len(sketch.mine) > len(sketch.foes)):
            muster.run(procedure)
    except _OutOfCards:
        if (deck_out := sketch.ground.settings.deck_out) in ("horde-loses", "player-loses"):
            return [None if deck_out == "horde-loses" else sketch._replace(lp=0)]
    return [*_answered(sketch._replace(foes=muster.standing(), hordes_deck=muster.left, storm=muster.storm))]


class _Muster:
    def __init__(self, sketch: Sketch, cards: Iterator[Recruit]) -> None:
        self._sketch, self._cards, self._settings = sketch, cards, sketch.ground.settings
        self.left, self.storm = sketch.hordes_deck, sketch.storm
        self._foes = [_stormed(it, sketch.storm, -1) for it in sketch.foes]

    def run(self, procedure: Procedure) -> None:
        for _ in range(1 if procedure == "siege" else self._take().size):
            card = self._take()
            if len(self._foes) >= ZONES:
                self.storm = card if self._settings.storm in ("on", "everyone") else self.storm
                return
            atk, defense = card.atk, card.defense
            for _ in range(min(card.size, self.left) * (procedure != "swarm" and self._settings.siege_boost != "off")):
                if (taken := self._take()).attribute == card.attribute:
                    atk, defense = atk + taken.atk, defense + taken.defense
            self._foes.append(Foe(atk, defense, True, card.attribute))

    def _take(self) -> Recruit:
        if not self.left or (card := next(self._cards, None)) is None:
            raise _OutOfCards
        self.left -= not self._settings.deck_out.startswith("recycle")
        return card

    def standing(self) -> tuple[Foe, ...]:
        mine = self._sketch.mine
        mark = mine[0].stat if mine and mine[0].face_up else -1
        foes = []
        for foe in self._foes:
            atk, defense, defending, attribute, may_attack = _stormed(foe, self.storm, 1)
            defending = atk <= mark and (defending or atk < min(mark, defense))
            foes.append(Foe(atk, defense, defending, attribute, may_attack))
        return tuple(sorted(foes))


def _stormed(foe: Foe, storm: Recruit, sign: int) -> Foe:
    if foe.attribute != storm.attribute:
        return foe
    return Foe(max(foe.atk + sign * storm.atk, 0), max(foe.defense + sign * storm.defense, 0), *foe[2:])


def _answered(sketch: Sketch) -> Iterator[Sketch]:
    foes, hand = sketch.foes, sketch.hand
    yield _attacked(sketch, foes, hand)
    if DELUGE in hand:
        yield sketch._replace(mine=(), foes=(), hand=without(hand, DELUGE))
    if not (attackers := [it for it in foes if not it.defending and it.may_attack]):
        return
    if BARRAGE in hand:
        yield sketch._replace(foes=tuple(it for it in foes if it.defending), hand=without(hand, BARRAGE))
    if SHELTER in hand:
        yield sketch._replace(hand=without(hand, SHELTER))
    if PARRY in hand:
        yield _attacked(sketch, foes, without(hand, PARRY), parried=1)
    for attacker in attackers[::-1][: min(hand.count(SNARE), _MOST_SNARES)]:
        at = foes.index(attacker)
        foes, hand = foes[:at] + foes[at + 1 :], without(hand, SNARE)
        yield _attacked(sketch, foes, hand)


def _attacked(sketch: Sketch, foes: tuple[Foe, ...], hand: tuple[Part, ...], parried: int = 0) -> Sketch:
    blows = [it.atk for it in foes if not it.defending and it.may_attack]
    mine, damage, slain = assault(blows[: len(blows) - parried], sketch.mine)
    left = list(foes)
    for atk in slain:
        left.remove(min(left, key=lambda it: abs(it.atk - atk)))
    return sketch._replace(lp=sketch.lp - damage, mine=tuple(mine), foes=tuple(left), hand=hand)


def assault(blows: list[int], mine: Sequence[Fighter]) -> tuple[list[Fighter], int, list[int]]:
    """Who is left standing, the damage, and the ATK of each attacker that falls. Both lists must be in order."""
    standing, waiting, damage, slain = list(mine), blows[:], 0, []
    while waiting and standing:
        face_up, stat, _, _, defending, knack = prey = standing[0]
        if (at := bisect_right(waiting, stat - (not defending)) if face_up else 0) == len(waiting):
            break
        atk = waiting.pop(at)
        if not defending:
            damage += atk - stat
        if knack == "ambushes" and not face_up:
            slain.append(waiting.pop() if waiting else atk)
        elif knack == "avenges" or (atk == stat and not defending):
            slain.append(atk)
        if knack == "endures" or (defending and atk <= stat):
            standing[0] = prey.turned(defending)
        elif knack == "floats":
            standing[0] = _A_REPLACEMENT
        else:
            del standing[0]
            continue
        standing.sort()
    return standing, damage + (0 if standing else sum(waiting)), slain
