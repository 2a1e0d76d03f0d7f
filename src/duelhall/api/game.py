"""A game in the hands of a program."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from hashlib import blake2b

from duelhall import bots as built_in
from duelhall.api import moves
from duelhall.api.seeing import Look
from duelhall.api.shapes import Move, Outcome, View
from duelhall.cards.catalog import Catalog
from duelhall.engine.model import game as engine
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.questions import Named
from duelhall.engine.model.state import State
from duelhall.errors import DuelhallError
from duelhall.lab.playing import MOST_ANSWERS_A_TURN

Bot = Callable[[View], Move | str]
"""Is given its seat's view, and returns one of the view's legal moves."""


class Game:
    """Made by `solitaire` or `scry`. One seat at a time is asked, and each move runs on to the next question."""

    def __init__(self, start: Callable[[engine.Watcher], engine.Game], players: int, seed: str) -> None:
        self._players, self._seed = players, seed
        self._chosen: tuple[int, ...] = ()
        self._picks: moves.Picks | None = None
        self._bots: dict[tuple[int, str], built_in.Bot] = {}
        self._shown: frozenset[tuple[int, int, int]] = frozenset()
        """The seat, the piece and its life, for each card revealed since the quiet point `_shown_at`."""
        self._shown_at: State | None = None
        self._game = start(self._hear)

    @property
    def seed(self) -> str:
        """With the same cards, settings and moves, it gives the same game."""
        return self._seed

    @property
    def seat(self) -> int | None:
        """Who is to move. None once the game is over."""
        return self._game.question.seat if self._game.question else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty only once the game is over."""
        return tuple(self._legal())

    def push(self, move: Move | str) -> None:
        """Plays a legal move, or its text. Raises `InvalidMoveError` or `IllegalMoveError` with nothing changed."""
        pick, question = moves.find(self._legal(), move), self._game.question
        assert question
        if isinstance(pick, Named):
            self._answer(pick)
            return
        chosen = self._chosen if pick is None else (*self._chosen, pick)
        if pick is None or question.kind == "number" or len(chosen) == min(question.most, len(question.options)):
            self._answer(chosen)
        else:
            self._chosen, self._picks = chosen, None

    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        outcome = self._game.outcome
        return Outcome(winners=outcome.winners, reason=outcome.reason) if outcome else None

    def view(self, seat: int | None = None) -> View:
        """What a player sees: by default the one who is to move, or at the end the first."""
        seat = (self.seat or 0) if seat is None else seat
        if not isinstance(seat, int) or not 0 <= seat < self._players:
            raise DuelhallError(f"No player has the seat {seat!r}. Their seats are 0 to {self._players - 1}.")
        return self._look(seat).view(self.legal_moves if seat == self.seat else ())

    def copy(self) -> Game:
        """The same game, with the same hidden cards and luck to come. Playing on in one leaves the other alone."""
        twin = object.__new__(Game)
        vars(twin).update(vars(self))
        twin._game, twin._bots = self._game.copy(), deepcopy(self._bots)
        twin._game.watcher = twin._hear
        twin._shown_at = twin._game.quiet if self._shown_at is self._game.quiet else None
        return twin

    def play(self, *bots: Bot | str | None, last_turn: int = 200) -> Outcome | None:
        """Lets bots move: one for all the seats, or one for each. A name is a built-in bot.

        It returns at the end of the game, after `last_turn`, or when a seat that has None is to move.
        """
        seated, turn, made = self._seated(bots), 0, 0
        while (seat := self.seat) is not None and self._game.state.turn <= last_turn:
            turn, made = self._game.state.turn, made + 1 if self._game.state.turn == turn else 0
            if made > MOST_ANSWERS_A_TURN:
                raise DuelhallError(f"The bots have made {MOST_ANSWERS_A_TURN:,} moves without ending turn {turn}.")
            if (bot := seated[seat]) is None:
                break
            if isinstance(bot, str):
                self._answer(self._consult(seat, bot))
            else:
                self.push(bot(self.view()))
        return self.outcome()

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        standing = "over" if self.seat is None else f"seat {self.seat} to move"
        return f"<Game of {type(self._game.rules).__name__}, turn {self._game.state.turn}, {standing}>"

    def _legal(self) -> moves.Picks:
        if self._picks is None:
            if (question := self._game.question) is None:
                return {}
            self._picks = moves.legal_picks(question, self._chosen, self._look(question.seat), _every_name)
        return self._picks

    def _answer(self, picks: Sequence[int]) -> None:
        self._chosen, self._picks = (), None
        self._game.answer(picks)

    def _seated(self, bots: Sequence[Bot | str | None]) -> Sequence[Bot | str | None]:
        if len(bots) not in (1, self._players):
            raise DuelhallError(f"Give one bot for all the seats, or one for each of {self._players}, not {len(bots)}.")
        for bot in bots:
            if not (bot is None or callable(bot) or (isinstance(bot, str) and bot in built_in.BOTS)):
                raise DuelhallError(f"{bot!r} is no function, and no built-in bot: {', '.join(built_in.BOTS)}.")
        return [*bots] * (self._players // len(bots))

    def _consult(self, seat: int, name: str) -> list[int]:
        if (seat, name) not in self._bots:
            self._bots[seat, name] = built_in.BOTS[name](f"{self._seed}/{seat}")
        picks = built_in.consult(self._bots[seat, name], self._game)
        # It may be taking over halfway through a choice of cards.
        return [*dict.fromkeys((*self._chosen, *picks))][: max(len(picks), len(self._chosen))]

    def _look(self, seat: int) -> Look:
        pieces = self._game.state.pieces
        shown = self._shown if self._shown_at is self._game.quiet else ()
        in_place = [pieces[number] for viewer, number, life in shown if viewer == seat and pieces[number].life == life]
        return Look(self._game, seat, blake2b(self._seed.encode(errors="replace")).digest(), in_place)

    def _hear(self, game: engine.Game, news: Sequence[Event] | Note) -> None:
        if not isinstance(news, Note):
            if news[0].kind == "resolved":
                self._shown = frozenset()
        elif news.shown_to:
            earlier = self._shown if self._shown_at is game.quiet else frozenset()
            # The first card of a reveal is the one that does it.
            pieces = news.pieces[news.kind == "reveal" :]
            self._shown = earlier | {(seat, piece.id, piece.life) for seat in news.shown_to for piece in pieces}
            self._shown_at = game.quiet


def _every_name() -> Collection[str]:
    return Catalog.open().names()
