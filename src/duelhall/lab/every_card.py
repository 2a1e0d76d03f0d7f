"""Each automatic card in short random games of both formats, to find faults and to see which effects resolve."""

import re
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol
from zlib import crc32

from duelhall.bots import HeuristicBot, consult
from duelhall.cards.card import Card
from duelhall.effects.script import Activated, Script
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, Question
from duelhall.engine.model.rules import Rules
from duelhall.engine.model.state import State
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.lab.invariants import BrokenInvariantError, check_invariants, check_position, check_same
from duelhall.lab.staging import Cast, stage
from duelhall.lab.stand_ins import STAND_IN
from duelhall.text import compile_card

MOST_ANSWERS = 70
MOST_NEWS_AN_ANSWER = 5000
RETRIES = 7
"""For each effect that has not resolved."""
INSPECTED = 12
"""One game in so many is also copied, stored, shown to the audience and put to the heuristic bot."""

_WEIGHTS = {"attack": 4, "battle": 2, "activate": 2, "yes": 6, "end": 0.2, "pass": 0.2, "ally": 0.05, "part": 0.05}


class Audience(Protocol):
    """Whatever is made of a game for people, such as its log."""

    def hear(self, game: Game, news: Sequence[Event] | Note) -> None: ...

    def answering(self, game: Game, picks: Sequence[int]) -> None: ...


@dataclass(frozen=True, slots=True)
class Trial:
    """With the card, all that decides a game."""

    format: str
    focus: int
    """Which of the card's effects the table is laid for."""
    attempt: int
    """The first of a round is a rough game, and the others leave the card in peace."""

    def __str__(self) -> str:
        return f"{self.format}/{self.focus}/{self.attempt}"

    @classmethod
    def parse(cls, written: str) -> "Trial":
        if not (found := re.fullmatch(r"(solitaire|scry)/(\d+)/(\d+)", written)):
            raise ValueError(f"{written!r} is no seed, such as scry/0/1")
        return cls(found[1], int(found[2]), int(found[3]))


@dataclass(frozen=True, slots=True)
class Fault:
    kind: str
    """The same for one fault, whichever card met it."""
    card: str
    trial: Trial
    under_way: str
    """The effect that was being activated or resolved, which may be another card's."""
    traceback: str


@dataclass(slots=True)
class Report:
    """On one card."""

    card: str
    effects: list[tuple[str, str]]
    """The kind and the text of each that starts a chain link and does something."""
    resolved: set[str] = field(default_factory=set)
    games: int = 0
    answers: int = 0
    faults: list[Fault] = field(default_factory=list)

    @property
    def unresolved(self) -> list[tuple[str, str]]:
        return [(kind, text) for kind, text in self.effects if text not in self.resolved]


@dataclass(frozen=True, slots=True)
class Soak:
    cast: Cast
    audience: Callable[[Rules, State], Audience] | None = None
    say: Callable[[str], None] | None = None
    """Is told of each answer and event."""
    first_attempt: int = 0

    def try_card(self, card: Card, only: Trial | None = None) -> Report:
        """One game of each format, and more for the effects that those left unused."""
        star = compile_card(card)
        effects = _effects(star)
        report, first = Report(card.name, [(it.kind, it.text) for it in effects]), self.first_attempt
        for trial in [only] if only else [Trial("solitaire", 0, first), Trial("scry", max(len(effects) - 1, 0), first)]:
            self._play(star, trial, report)
        for attempt in () if only else range(first + 1, first + 1 + RETRIES):
            for focus, effect in enumerate(effects):
                if effect.text not in report.resolved and not report.faults:
                    self._play(star, Trial("solitaire" if attempt % 3 == 2 else "scry", focus, attempt), report)
        return report

    def _play(self, star: Script, trial: Trial, report: Report) -> None:
        bout = _Bout(self, star, trial)
        try:
            bout.play()
        except Exception as error:
            # One fault must not hide the others.
            report.faults.append(Fault(_kind_of(error), report.card, trial, bout.under_way, traceback.format_exc()))
        report.games += 1
        report.answers += bout.answers
        report.resolved |= bout.resolved


def _effects(script: Script) -> list[Activated]:
    activated = (it for it in script.effects if isinstance(it, Activated) and any(plan.action for plan in it.plans))
    return list({effect.text: effect for effect in activated}.values())


def _kind_of(error: Exception) -> str:
    if isinstance(error, BrokenInvariantError):
        complaint = re.split("; |: ", re.sub(r"\[<.*?>\]|<\d.*?>", "a card", str(error)))[0]
        return "Broken invariant: " + re.sub(r"\d+", "N", complaint)
    frames = traceback.extract_tb(error.__traceback__)
    where = next((it for it in reversed(frames) if "duelhall" in it.filename), frames[-1])
    # Where a recursion runs out of room is chance.
    place = "" if isinstance(error, RecursionError) else f" in {where.name}, line {where.lineno}"
    return type(error).__name__ + place


class _Bout:
    """One game, with a player in every seat who would rather use the star than win."""

    def __init__(self, soak: Soak, star: Script, trial: Trial) -> None:
        self._soak, self._star, self._trial = soak, star, trial
        self._seed = f"{star.card.name}/{trial}"
        self._random = Random(f"answers/{self._seed}")
        self._effects = _effects(star)
        self._focus = self._effects[trial.focus % len(self._effects)] if self._effects else None
        self._audience: Audience | None = None
        self._game: Game | None = None
        self._news = 0
        self.answers = 0
        self.resolved: set[str] = set()

    @property
    def under_way(self) -> str:
        link = self._game.chain[-1] if self._game and self._game.chain else None
        return f"{link.piece.card.name}: {link.ability.effect.text}" if link and link.ability else ""

    @property
    def _is_done(self) -> bool:
        return self._focus is None or self._focus.text in self.resolved

    def play(self) -> None:
        soak, trial = self._soak, self._trial
        rough = trial.attempt % (RETRIES + 1) == 0
        rules, state = stage(soak.cast, self._star, self._focus, self._seed, trial.format == "scry", rough)
        inspected = crc32(self._seed.encode()) % INSPECTED == 0
        self._audience = soak.audience(rules, state) if soak.audience and inspected else None
        if soak.say:
            soak.say(_table(rules, state))
        round_ = len(state.seats) if isinstance(rules, Solitaire) else 1
        first_turn, game = state.turn, Game(rules, state, self._hear, rewindable=inspected)
        while (question := game.question) and self.answers < MOST_ANSWERS:
            # A whole round at least, so that the Horde has its turn and lingering effects run out.
            if state.turn >= first_turn + round_ + (not self._is_done):
                break
            if self._is_done and not rough and question.kind == "move":
                break
            picks = self._picks(question)
            if inspected:
                self._inspect(game, question, picks)
            if soak.say:
                soak.say(f"Seat {question.seat}, {question.purpose}: {_picked(question, picks)}")
            self.answers, self._news = self.answers + 1, 0
            game.answer(picks)
            check_invariants(game)

    def _inspect(self, game: Game, question: Question, picks: Sequence[int]) -> None:
        if self._audience:
            self._audience.answering(game, picks)
        question.check(consult(HeuristicBot(self._seed), game))
        if self.answers % 16 == 11:
            assert game.quiet
            check_position(game.quiet)
            check_same(game.state, game.copy().state, "a copy")

    def _hear(self, game: Game, news: Sequence[Event] | Note) -> None:
        self._game, self._news = game, self._news + 1
        if self._news > MOST_NEWS_AN_ANSWER:
            raise BrokenInvariantError("the game runs on without a question")
        if isinstance(news, Note) and news.kind == "resolve":
            link = game.chain[-1]
            if link.ability and link.piece.card.name == self._star.card.name:
                self.resolved.add(link.ability.effect.text)
        if self._soak.say:
            self._soak.say(f"    {_told(game, news)}")
        if self._audience:
            self._audience.hear(game, news)

    def _picks(self, question: Question) -> list[int]:
        random = self._random
        if question.kind == "number":
            return [random.randint(question.least, question.most)]
        weights = [self._weight(option) for option in question.options]
        if question.kind == "chain" and not question.least:
            # Fast effects are not all to be spent before the star has come out.
            reluctance = 60 if question.purpose == "phase" else 12 if question.purpose == "respond" else 2
            if random.random() * (sum(weights) + reluctance) < reluctance:
                return []
        most = min(question.most, len(weights))
        # Those that draw the highest lots: a weighted sample with no repeats.
        lots = sorted(range(len(weights)), key=lambda index: -(random.random() ** (1 / weights[index])))
        return lots[: random.randint(min(max(question.least, random.random() < 0.9), most), most)]

    def _weight(self, option: Option) -> float:
        weight = _WEIGHTS.get(option.verb, 1)
        if option.piece is None:
            return 4 if option.verb in ("end", "pass") and self._is_done else weight
        if (card := option.piece.card).name != self._star.card.name:
            if option.verb in ("set", "position"):
                return 0.3
            return weight * (4 if STAND_IN in card.name and not self._is_done else 1)
        if option.verb == "activate":
            return 1 if option.value in self.resolved else 500
        return weight * (0.5 if option.verb == "set" or (option.verb == "position" and option.piece.face_up) else 15)


# For whoever looks into a fault


def _table(rules: Rules, state: State) -> str:
    rows = [repr(getattr(rules, "settings", ""))]
    for seat in state.seats:
        piles = ((place, [piece.card.name for piece in pile]) for place, pile in seat.piles.items() if pile)
        rows += [f"{seat.name}, {place}: {'; '.join(names)}" for place, names in piles]
    return "\n".join(rows)


def _picked(question: Question, picks: Sequence[int]) -> str:
    if question.kind == "number":
        return str(picks[0])
    options = [question.options[pick] for pick in picks]
    parts = [(it.verb, it.piece, it.seat, it.value) for it in options]
    return "; ".join(" ".join(str(part) for part in each if part not in (None, "")) for each in parts) or "nothing"


def _told(game: Game, news: Sequence[Event] | Note) -> str:
    if isinstance(news, Note):
        return f"({news.kind}) {news.words} {' '.join(map(repr, news.pieces))}"
    pieces = game.state.pieces
    return "; ".join(f"{it.kind} {'' if it.card is None else pieces[it.card]} {' '.join(it.tags)}" for it in news)
