"""The forecast of Solitaire learns from sketched games that it plays itself, with the real decks and Hordes."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import numpy as np

from duelhall.bots.lookahead.forecast import Network
from duelhall.bots.lookahead.sketch.battles import Battle, battles
from duelhall.bots.lookahead.sketch.fight import NO_STORM, Fighter, Ground, Part, Recruit, Sketch
from duelhall.bots.lookahead.sketch.hordes_turn import hordes_turn
from duelhall.bots.lookahead.sketch.parts import part_of
from duelhall.bots.lookahead.sketch.reading import bosses
from duelhall.bots.lookahead.sketch.rows import row
from duelhall.cards import builtin
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.solitaire.difficulty import DEFAULT
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card
from networks import Array, Learner
from samples import deck_names, sample_deck
from sketch_turns import Play, Turn

SIZES, DECAY, STEP, BATCH = (48, 16), 1e-5, 2e-3, 256
GAMES_A_LESSON, LESSONS_KEPT, REPLAYS = 100, 60, 12
TRACE, HASTE, CURIOSITY = 0.6, 0.99, 0.12
"""TD(λ); what a win is worth for each turn that it is put off; and the chance of an odd turn."""
VARIANTS: tuple[tuple[str, str], ...] = (
    ("procedure", "siege-only"), ("procedure", "swarm-then-siege"), ("procedure", "siege-then-swarm"),
    ("siege_boost", "off"), ("storm", "off"), ("deck_out", "recycle"), ("deck_out", "horde-loses"),
    ("deck_out", "player-loses"),
)  # fmt: skip
A_TOKEN = Part("body")


@cache
def decks() -> list[tuple[list[Part], list[Part]]]:
    real = [*map(sample_deck, deck_names()), *(it.deck for it in builtin.decks())]
    return [([part_of(compile_card(card)) for card in it.main], bosses(map(compile_card, it.extra))) for it in real]


@cache
def hordes() -> dict[str, list[Recruit]]:
    return {it.id: [Recruit.of(card) for card in it.deck.main if card.is_monster] for it in builtin.hordes()}


def opening(random: Random) -> tuple[Sketch, list[Part]]:
    """With the player's Deck. Many begin as real games come to stand, which sketched cards seldom lead to."""
    is_usual = random.random() < 0.7
    stock = hordes()[DEFAULT.horde if is_usual else random.choice([*hordes()])]
    settings = Settings.parse(dict(random.sample(VARIANTS, 0 if is_usual else random.choice((0, 1, 1, 2)))))
    main, extra = random.choice([it for it in decks() if len(it[0]) >= 30])
    deck = random.sample(main, len(main))
    hand = tuple(deck.pop() for _ in range(OPENING_HAND))
    sketch = Sketch(Ground(settings, stock, main, extra), 8000, (), (), 5, (), hand, len(deck), 100, NO_STORM)
    if random.random() < 0.5:
        pool = [it for it in (*main, *extra, *extra, A_TOKEN) if it.atk or it is A_TOKEN]
        board = random.choices(pool, k=random.choice((1, 2, 2, 3, 3, 4, 5)))
        mine = tuple(sorted(Fighter(True, it.atk, it.atk, it.defense, False, "") for it in board))
        sketch = sketch._replace(mine=mine, hand=hand[: random.randint(1, 5)], hidden_shields=random.randint(1, 6))
    if random.random() < 0.3:
        del deck[random.randint(2, 30) :]
        sketch = sketch._replace(deck=len(deck), hordes_deck=random.randint(5, 100), lp=random.randint(5, 100) * 100)
    return sketch, deck


class Forecast:
    """One network, and the examples that it has yet to forget."""

    def __init__(self, typical: Array) -> None:
        self.learner = Learner(typical, SIZES, DECAY)
        self._new: list[list[float]] = []
        self._lessons: deque[Array] = deque(maxlen=LESSONS_KEPT)

    def chances(self, sketches: Sequence[Sketch | None]) -> list[float]:
        rows = [row(it) for it in sketches if it and it.lp > 0]
        found = iter((1 / (1 + np.exp(-self.learner.scores(np.array(rows, np.float32))))).tolist() if rows else ())
        return [1 if it is None else next(found) if it.lp > 0 else 0 for it in sketches]

    def note(self, sketch: Sketch, chance: float) -> None:
        self._new.append([*row(sketch), chance])

    def learn(self, step: float, random: np.random.Generator) -> None:
        self._lessons.append(np.array(self._new, np.float32))
        examples = np.concatenate(self._lessons)
        for _ in range(REPLAYS * len(self._new) // BATCH):
            batch = examples[random.integers(len(examples), size=BATCH)]
            chances = 1 / (1 + np.exp(-self.learner.scores(batch[:, :-1])))
            # A game that is nearly won or lost has still to be played well.
            care = 0.4 / (np.sqrt(chances * (1 - chances)) + 0.04)
            self.learner.learn(care * (chances - batch[:, -1]) / BATCH, step)
        self._new = []


class School:
    def __init__(self) -> None:
        self._random = random = Random("sketches")
        starts = [opening(random)[0] for _ in range(500)]
        later = [hordes_turn(it, self._cards(it))[0] for it in starts]
        typical = np.array([row(it) for it in (*starts, *later) if it and it.lp > 0], np.float32)
        self.before_own, self.before_hordes = Forecast(typical), Forecast(typical)

    def play(self) -> bool:
        """Each position is labelled by the best that could follow it, and in part by how much better that went."""
        random = self._random
        sketch, deck = opening(random)
        path: list[tuple[Forecast, Sketch, float, float]] = []
        forecast, is_first = self.before_own.chances([sketch])[0], True
        while deck:
            options = self._options(sketch, deck, is_first)
            best, battle = max(options, key=lambda it: it[0])
            path += [] if is_first else [(self.before_own, sketch, forecast, best)]
            for _, other in random.sample(options, min(len(options), 2)):
                if other is not battle and (untried := other.outcomes[0][1]):
                    self.before_hordes.note(untried, self._hordes_turns(untried, 2)[0])
            battle = random.choice(options)[1] if random.random() < CURIOSITY else battle
            [(_, after)] = random.choices(battle.outcomes, [odds for odds, _ in battle.outcomes])
            if after is None:
                return self._label(path, won=True)
            expected, forecast, following = self._hordes_turns(after, 3)
            path.append((self.before_hordes, after, self.before_hordes.chances([after])[0], expected))
            if following is None or following.lp <= 0:
                return self._label(path, won=following is None)
            sketch, is_first = following, False
        return self._label([*path, (self.before_own, sketch, forecast, 0)], won=False)

    def _label(self, path: Sequence[tuple[Forecast, Sketch, float, float]], won: bool) -> bool:
        surprise = 0.0
        for network, sketch, forecast, expected in reversed(path):
            network.note(sketch, target := expected + TRACE * surprise)
            surprise = target - forecast
        return won

    def _options(self, sketch: Sketch, deck: list[Part], is_first: bool) -> list[tuple[float, Battle]]:
        """Those that were looked at in bettering one choice at a time."""
        turn = Turn(sketch, deck, self._random, is_first)
        plays = [each[0] for each in turn.choices]
        options = self._battles(sketch, turn, plays, len(deck))
        best = max(chance for chance, _ in options)
        for at, choice in enumerate(turn.choices):
            for play in choice[1:]:
                other = [*plays[:at], play, *plays[at + 1 :]]
                options += (found := self._battles(sketch, turn, other, len(deck)))
                if (chance := max(chance for chance, _ in found)) > best:
                    best, plays = chance, other
        return options

    def _battles(self, sketch: Sketch, turn: Turn, plays: Sequence[Play], deck: int) -> list[tuple[float, Battle]]:
        phase = turn.start.copy()
        for play in plays:
            play(phase)
        sketch = sketch._replace(foes=tuple(phase.foes), hand=tuple(sorted(phase.hand)), deck=deck)
        found = [*battles(sketch, phase.team)]
        chances = iter(self.before_hordes.chances([after for it in found for _, after in it.outcomes]))
        return [(sum(odds * next(chances) for odds, _ in it.outcomes), it) for it in found]

    def _hordes_turns(self, sketch: Sketch, count: int) -> tuple[float, float, Sketch | None]:
        """The mean chance after so many, each answered as well as may be; and the last one's chance and ending."""
        turns = [hordes_turn(sketch, self._cards(sketch)) for _ in range(count)]
        chances = iter(self.before_own.chances([it for endings in turns for it in endings]))
        best = [max(((next(chances), it) for it in endings), key=lambda each: each[0]) for endings in turns]
        return HASTE * sum(chance for chance, _ in best) / count, *best[-1]

    def _cards(self, sketch: Sketch) -> Iterator[Recruit]:
        while True:
            yield self._random.choice(sketch.ground.stock)


def fit(games: int) -> dict[str, Network]:
    school, random, lessons, wins = School(), np.random.default_rng(0), games // GAMES_A_LESSON, 0
    for lesson in range(1, lessons + 1):
        wins += sum(school.play() for _ in range(GAMES_A_LESSON))
        for forecast in (school.before_own, school.before_hordes):
            forecast.learn(STEP * (1.02 - lesson / lessons), random)
        if lesson % 20 == 0:
            print(f"{lesson * GAMES_A_LESSON} games: it won {wins / 20 / GAMES_A_LESSON:.0%} of the last", flush=True)
            wins = 0
    return {"own turn": school.before_own.learner.network(), "horde's turn": school.before_hordes.learner.network()}
