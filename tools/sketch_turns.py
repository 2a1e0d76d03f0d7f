"""The player's turn in a sketch of Solitaire. At a real table the engine plays this part, with the real cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from duelhall.bots.lookahead.sketch.battles import Ready
from duelhall.bots.lookahead.sketch.fight import ZONES, Fighter, Foe, Part, Sketch
from duelhall.bots.lookahead.sketch.parts import DRAW, OTHER

USABLE = {"body": 0.55, "removal": 0.85, "sweep": 0.9, "wipe": 0.95, "boost": 0.8, "snare": 0.3, "draw": 0.75}
"""The chance in each turn that a card's conditions are met, and its cost can be paid."""
A_REMOVER, ON_ENTERING, A_BOSS = 0.45, 0.75, 0.55
A_BOOST, A_MONSTER = 600, Part("monster", 1500, 1200)
WINDFALLS = (Part("parry"), Part("boost"), Part("removal"), Part("body", 1600, 1200), DRAW, *[OTHER] * 9)
"""What a card that has no part in a sketch may turn out to do."""
A_COMBO = 2.2
"""Times the share of a Deck that brings monsters: the chance that a turn brings one more, and again."""
TRIBUTES = {"monster": 0, "tribute": 1, "tributes": 2}


@dataclass(slots=True)
class MainPhase:
    team: list[Ready]
    foes: list[Foe]
    hand: list[Part]
    may_attack: bool

    def copy(self) -> "MainPhase":
        return replace(self, team=self.team[:], foes=self.foes[:], hand=self.hand[:])

    def remove(self) -> None:
        if self.foes:
            self.foes.remove(max(self.foes))

    def place(self, part: Part, face_up: bool = True, defending: bool = False) -> None:
        is_spent = part.knack in ("enters", "brings") or (part.knack == "ambushes" and face_up)
        stat = part.defense if defending else part.atk
        fighter = Fighter(face_up, stat, part.atk, part.defense, defending, "" if is_spent else part.knack)
        self.team.append(Ready(fighter, self.may_attack and not defending, False))

    def give_up(self, count: int) -> None:
        self.team = sorted(self.team, key=lambda it: it.fighter.atk)[count:]


Play = Callable[[MainPhase], None]


def idle(phase: MainPhase) -> None:
    pass


class Turn:
    """Its luck is settled beforehand. Of each list of `choices` one is played, in order, and the first is the usual."""

    def __init__(self, sketch: Sketch, deck: list[Part], random: Random, is_first: bool) -> None:
        self._random, self._deck = random, deck
        hand = [*sketch.hand] + ([] if is_first else [deck.pop()])
        while DRAW in hand and len(deck) > 3 and random.random() < USABLE["draw"]:
            hand.remove(DRAW)
            hand += [deck.pop() for _ in range(1 + (random.random() < 0.35))]
        hand = [random.choice(WINDFALLS) if it.kind == "other" else it for it in hand]
        hand = [it for it in hand if it.kind != "other"]
        team = [Ready(it, it.face_up and not is_first, it.face_up) for it in sketch.mine]
        self.start = MainPhase(team, list(sketch.foes), hand, not is_first)
        self._usable = [it for it in hand if random.random() < USABLE.get(it.kind, 1)]
        self._luck, self._boss = random.random(), random.choice(sketch.ground.bosses or [A_MONSTER])
        self._fetched = random.choice([it for it in sketch.ground.deck if it.kind == "monster"] or [A_MONSTER])
        fluency = sum(it.kind == "body" or it.knack == "brings" for it in sketch.ground.deck) / len(sketch.ground.deck)
        self._followers: list[Part] = []
        while (hand or team) and random.random() < min(A_COMBO * fluency, 0.7):
            self._followers.append(random.choice([self._fetched, self._boss]))
        bodies: list[Play] = [self._bodies, idle] if self._has("body") or self._followers else [idle]
        flips: list[Play] = [self._flip, idle] if any(not it.face_up for it in sketch.mine) else [idle]
        can_merge = random.random() < A_BOSS * min(len(sketch.ground.bosses) / 10, 1)
        self.choices: list[list[Play]] = [
            [idle, *self._removals()] if sketch.foes else [idle],
            flips,
            bodies,
            [*self._summons(), idle],
            [idle, self._merge] if can_merge else [idle],
            [self._finish],
        ]

    def _has(self, kind: str) -> list[Part]:
        return [it for it in self._usable if it.kind == kind]

    def _removals(self) -> list[Play]:
        def spending(*parts: Part) -> Play:
            def play(phase: MainPhase) -> None:
                for part in parts:
                    phase.hand.remove(part)
                    for _ in range(ZONES if part.kind in ("sweep", "wipe") else 1):
                        phase.remove()
                    phase.give_up(len(phase.team) * (part.kind == "wipe"))

            return play

        single = self._has("removal") + self._has("snare")
        groups = (single[:1], single[:2] * (len(single) > 1), self._has("sweep")[:1], self._has("wipe")[:1])
        return [spending(*group) for group in groups if group]

    def _flip(self, phase: MainPhase) -> None:
        for at, (fighter, *_) in enumerate(phase.team):
            if not fighter.face_up and (fighter.atk >= 1000 or fighter.knack == "ambushes"):
                if fighter.knack == "ambushes":
                    phase.remove()
                    fighter = fighter._replace(knack="")
                phase.team[at] = Ready(fighter.turned(False), 1, False)

    def _bodies(self, phase: MainPhase) -> None:
        for part in self._has("body")[: max(ZONES - len(phase.team), 0)]:
            phase.hand.remove(part)
            phase.place(part, defending=part.atk < min(part.defense, 1400))
        for part in self._followers[: max(ZONES - 1 - len(phase.team), 0)]:
            self._enter(phase, part)

    def _summons(self) -> list[Play]:
        small, large = self._has("monster"), self._has("tribute") + self._has("tributes")
        gifted = [it for it in small if it.knack in ("enters", "removes", "brings")]
        upright = [max(each, key=lambda it: it.atk) for each in (small, gifted, large) if each]
        walls = sorted(small, key=lambda it: it.defense + 2000 * (it.knack in ("endures", "ambushes", "floats")))
        ways = [(it, True) for it in dict.fromkeys(upright)] + [(it, False) for it in walls[-1:]]
        return [self._summon(part, face_up) for part, face_up in ways]

    def _summon(self, part: Part, face_up: bool) -> Play:
        def play(phase: MainPhase) -> None:
            if not 0 <= len(phase.team) - TRIBUTES[part.kind] < ZONES:
                return
            phase.give_up(TRIBUTES[part.kind])
            phase.hand.remove(part)
            self._enter(phase, part, face_up)

        return play

    def _enter(self, phase: MainPhase, part: Part, face_up: bool = True) -> None:
        phase.place(part, face_up, not face_up)
        if face_up and part.knack == "enters" and self._luck < ON_ENTERING:
            phase.remove()
        if face_up and part.knack == "brings" and self._luck < ON_ENTERING:
            if self._luck < ON_ENTERING / 2 and len(phase.team) < ZONES:
                phase.place(self._fetched)
            else:
                phase.hand.append(self._fetched)

    def _merge(self, phase: MainPhase) -> None:
        if len(phase.team) >= 2:
            phase.give_up(2)
            self._enter(phase, self._boss)

    def _finish(self, phase: MainPhase) -> None:
        if self._luck < A_REMOVER and any(it.fighter.knack == "removes" and it.fighter.face_up for it in phase.team):
            phase.remove()
        for part in self._has("boost"):
            if upright := [it for it in phase.team if it.fighter.face_up]:
                ready = max(upright, key=lambda it: it.fighter.atk)
                fighter = ready.fighter._replace(atk=ready.fighter.atk + A_BOOST).turned(ready.fighter.defending)
                phase.team[phase.team.index(ready)] = ready._replace(fighter=fighter)
                phase.hand.remove(part)
