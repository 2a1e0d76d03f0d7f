"""The step of the ladder at which a deck, or a team, wins half its games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from time import process_time, time

from duelhall.builder.advice import advise
from duelhall.builder.library import built_in_hordes
from duelhall.builder.words import counted
from duelhall.cards.deck import Deck
from duelhall.engine.model.game import Game
from duelhall.formats.solitaire.ladder import LADDER
from duelhall.lab.belief import Belief
from duelhall.lab.playing import LOOKS_AHEAD
from duelhall.lab.solitaire import Match, Tally, play

HALF_FOR_A_PLANNER = 0.22
"""Where the heuristic bot wins this share of its games, the look-ahead bot wins about half."""
HALF_FOR_PLANNERS = 0.28
"""The same for a team, where each one's plan counts for less. Built-in teams of two to six then won 37 of 82."""

AT_ONCE, WITH_CARE = 2000, 6000
"""In turns. Work is counted and not timed, so that one deck always gets one step."""

_LEAST_CPU_SECONDS = 1.0
"""For games, even on a machine so busy that they take it past a deadline."""
_SLOWNESS = 8
"""The look-ahead bot is given this much less work, since its games take far longer."""
_GIVE_OR_TAKE = 5.0
_BEYOND = 8
_WIDTHS = (2.0, 3.0, 4.5, 7.0)
_TRUST = 25
"""The curve counts as so many games at each step, since a deck may find one step harder than the next."""
_MOST_TURNS = 90
"""A deck of the usual size has run out by then."""
_HOPELESS = 0.1
_LOPSIDED = 0.2
"""Above the share of wins that is wanted."""
_A_STEP = 3
"""In dead cards of one deck."""


@dataclass(frozen=True, slots=True)
class Matched:
    step: int
    """Its place in `LADDER`."""
    trouble: str = ""
    """Why no step is fair: not even the lowest can be won, or even the highest is easy."""


def at_step(decks: Sequence[Deck], step: int, bot: str = "heuristic") -> Match:
    horde = next(it for it in built_in_hordes() if it.id == LADDER[step].horde)
    return Match(decks[0], horde.deck, LADDER[step].settings, bot, _MOST_TURNS, tuple(decks[1:]))


def for_a_bot(decks: Sequence[Deck], bot: str) -> Matched:
    if bot != LOOKS_AHEAD:
        return _Search(decks, bot).play(WITH_CARE).matched()
    search = _Search(decks, bot)
    search.belief.expect(for_a_player(decks).step, _GIVE_OR_TAKE)
    return search.play(WITH_CARE // _SLOWNESS).matched()


def for_a_player(decks: Sequence[Deck], deadline: float | None = None) -> Matched:
    """One as good as the look-ahead bot, whose own games would take a minute. A `deadline` is a `time()`."""
    target = HALF_FOR_A_PLANNER if len(decks) == 1 else HALF_FOR_PLANNERS
    found = _Search(decks, "heuristic", target).play(AT_ONCE, deadline).matched()
    return found if found.trouble else Matched(_liveliest(decks, found.step))


def _liveliest(decks: Sequence[Deck], fairest: int) -> int:
    """The estimate is good only to a step or so, and a deck is more fun where its hand traps have work to do."""
    cards = Deck("", tuple(card for deck in decks for card in deck.main))

    def cost(step: int) -> int:
        match = at_step(decks, step)
        dead = {
            name
            for it in advise(cards, match.horde.main, match.settings)
            if it.verdict == "useless"
            for name in it.cards
        }
        return sum(card.name in dead for card in cards.main) + _A_STEP * len(decks) * abs(step - fairest)

    return min(dict.fromkeys(_on_the_ladder(fairest + off) for off in (0, -1, 1)), key=cost)


class _TimeIsUp(BaseException):
    """It cuts a game short, and is not that game's fault."""


class _Search:
    def __init__(self, decks: Sequence[Deck], bot: str, target: float = 0.5) -> None:
        self._target = target
        self.belief = Belief(target, range(-_BEYOND, len(LADDER) + _BEYOND), _WIDTHS)
        self._matches = [at_step(decks, step, bot) for step in range(len(LADDER))]
        self._tallies = [Tally() for _ in LADDER]

    def play(self, work: int, deadline: float | None = None) -> "_Search":
        """Each game is at the step that seems fairest so far."""
        enough = process_time() + _LEAST_CPU_SECONDS

        def keep_time(_: Game) -> None:
            if deadline and time() > deadline and process_time() > enough:
                raise _TimeIsUp

        self._matches[0].check()
        with suppress(_TimeIsUp):
            for number in count():
                result = play(self._matches[step := self._fairest()], f"matching/{number}", keep_time)
                if result.end != "error":
                    self.belief.learn(step, result.end == "win", 1)
                    self._tallies[step].add(result)
                if (work := work - max(result.turns, 5)) <= 0:
                    break
        return self

    def matched(self) -> Matched:
        lowest, highest = self._tallies[0], self._tallies[-1]
        if lowest.games >= 10 and lowest.win_rate.value < _HOPELESS:
            return Matched(0, _trouble(self._matches[0], lowest))
        if highest.games >= 6 and highest.win_rate.value > self._target + _LOPSIDED:
            won = f"a bot won {highest.ends['win']} of {highest.games} games"
            return Matched(len(LADDER) - 1, f"Even at the hardest step, {won}. Expect to win more often than not.")
        return Matched(self._fairest())

    def _fairest(self) -> int:
        near = dict.fromkeys(_on_the_ladder(self.belief.place() + off) for off in (0, -1, 1, -2, 2))
        return min(near, key=lambda step: abs(self._rate_at(step) - self._target))

    def _rate_at(self, step: int) -> float:
        tally = self._tallies[step]
        return (tally.ends["win"] + _TRUST * self.belief.rate_at(step)) / (tally.games + _TRUST)


def _on_the_ladder(place: float) -> int:
    return min(max(round(place), 0), len(LADDER) - 1)


def _trouble(match: Match, tally: Tally) -> str:
    found = f"Even at the easiest step, a bot won {tally.ends['win']} of {tally.games} games."
    advice = [it for deck in match.decks for it in advise(deck, match.horde.main, match.settings)]
    causes = [it.message for it in advice if it.topic in ("monsters", "burn")]
    if not any(card.is_monster and card.atk for deck in match.decks for card in deck.main):
        causes.insert(0, "Only a direct attack beats the Horde, and there is no monster with ATK to make one.")
    if assisted := len(match.assisted):
        causes.append(f"A bot cannot play assisted cards, and there are {counted(assisted, 'such card')}.")
    return " ".join([found, *dict.fromkeys(causes or ["It seldom gets a monster past the Horde's."])])
