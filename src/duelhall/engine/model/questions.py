"""The one open question of a game, and the ways in which rules ask it."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal, TypeVar

from duelhall.cards.archetypes import Archetypes
from duelhall.engine.model.state import Piece
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from duelhall.engine.model.use import Use

T = TypeVar("T")

OptionKey = tuple[str, int | None, int | None, str | int]

LONGEST_NAME = 200


class IllegalAnswerError(DuelhallError):
    """The answer does not fit the open question, which is still open."""


@dataclass(slots=True)
class Option:
    verb: str
    piece: Piece | None = None
    seat: int | None = None
    value: str | int = ""
    """What tells apart options of one verb and piece: an effect's text, a zone, a position, a label."""
    use: Use | None = None
    """For `activate`: the effect, ready to go."""
    by_hand: bool = False

    @property
    def key(self) -> OptionKey:
        """Names the option in a way that outlasts the order of the list."""
        return self.verb, self.piece.id if self.piece else None, self.seat, self.value


class PlainMoves(dict[tuple[str, Piece | None], Option]):
    """By verb and card. Most are offered again and again, and each is made once."""

    def __missing__(self, key: tuple[str, Piece | None]) -> Option:
        option = self[key] = Option(*key)
        return option


class Named(tuple[int, ...]):
    """An answer that picks no option, but says a card's name. So the engine needs no list of every card."""

    name: str

    @classmethod
    def of(cls, name: str) -> Named:
        answer = cls()
        answer.name = name
        return answer


@dataclass(slots=True)
class Question:
    """Answered with `least` to `most` indexes of options; a `number` question, with one number in that range."""

    kind: Literal["move", "chain", "cards", "zone", "choice", "number", "tools"]
    seat: int
    purpose: str
    """Why it is asked, as a short phrase: "target", "attack", "position", "destroy", "trigger"."""
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    about: Piece | None = None
    use: Use | None = None
    """The effect that is asking."""
    chosen: Sequence[Piece] = ()
    cancellable: bool = False
    """True while the move that led here has shown nothing and could be taken back."""
    any_name: bool = False
    """It takes a `Named` too. Its options are only the names that the seat knows to be in the game."""
    archetype: str = ""
    """Of which that name must be."""

    def takes(self, name: str) -> bool:
        return not self.archetype or Archetypes().include(name, self.archetype)

    def check(self, picks: Sequence[int]) -> None:
        if len(picks) == 1 and self.least <= 1 <= self.most and 0 <= picks[0] < len(self.options):
            return
        if isinstance(picks, Named):
            if not self.any_name:
                raise IllegalAnswerError("No name is being asked for.")
            if not (picks.name.strip() and picks.name.isprintable() and len(picks.name) <= LONGEST_NAME):
                raise IllegalAnswerError(f"A card’s name is one line of 1 to {LONGEST_NAME} characters.")
            if not self.takes(picks.name):
                raise IllegalAnswerError(f"Declare the name of a card of the “{self.archetype}” archetype.")
        elif self.kind == "number":
            if len(picks) != 1 or not self.least <= picks[0] <= self.most:
                raise IllegalAnswerError(f"The answer must be one number from {self.least} to {self.most}.")
        elif len(set(picks)) != len(picks) or not all(0 <= pick < len(self.options) for pick in picks):
            raise IllegalAnswerError("That is not one of the choices.")
        elif not self.least <= len(picks) <= self.most:
            wanted = self.least if self.least == self.most else f"{self.least} to {self.most}"
            raise IllegalAnswerError(f"Choose {wanted}, not {len(picks)}.")


Flow = Generator[Question, Sequence[int], T]
"""A rule in progress: it yields questions, is sent their answers, and returns its result."""


def nothing(result: T) -> Flow[T]:
    """A flow with nothing to ask."""
    yield from ()
    return result


def ask_one(question: Question) -> Flow[Option]:
    if len(question.options) == 1:
        return question.options[0]
    return question.options[(yield question)[0]]


def ask_cards(
    seat: int,
    purpose: str,
    pieces: Sequence[Piece],
    least: int = 1,
    most: int = 1,
    use: Use | None = None,
    about: Piece | None = None,
) -> Flow[list[Piece]]:
    if len(pieces) <= least:
        return list(pieces)
    if most == 0:
        return []
    options = _card_options(seat, pieces, use)
    picks = yield Question("cards", seat, purpose, options, least, min(most, len(options)), about, use)
    return [piece for pick in picks if (piece := options[pick].piece)]


def ask_group(
    seat: int,
    purpose: str,
    groups: Sequence[Sequence[Piece]],
    about: Piece | None,
    use: Use | None = None,
    containing: Callable[[Sequence[Piece]], Iterable[Sequence[Piece]]] | None = None,
) -> Flow[list[Piece]]:
    """One of several allowed groups, asked for a card at a time so that only cards that lead to one are offered.

    Where there may be too many groups to list, `containing` looks for those that have the cards chosen so far.
    """
    # An effect's own card, if it must be one of many materials, goes without asking.
    chosen = [use.piece] if use and containing and not use.paying and all(use.piece in it for it in groups) else []
    while len(groups) > 1:
        complete = any(len(group) == len(chosen) for group in groups)
        left = {piece: None for group in groups for piece in group if piece not in chosen}
        if not left or not (piece := (yield from ask_next_card(seat, purpose, [*left], chosen, complete, about, use))):
            return chosen
        chosen.append(piece)
        groups = list(containing(chosen)) if containing else [group for group in groups if piece in group]
    return list(groups[0])


def ask_next_card(
    seat: int,
    purpose: str,
    pieces: Sequence[Piece],
    chosen: Sequence[Piece],
    may_stop: bool,
    about: Piece | None,
    use: Use | None,
) -> Flow[Piece | None]:
    """One more for a group."""
    options = _card_options(seat, pieces, use)
    picks = yield Question("cards", seat, purpose, options, int(not may_stop), 1, about, use, tuple(chosen))
    return options[picks[0]].piece if picks else None


def ask_label(
    seat: int, purpose: str, labels: Sequence[str], use: Use | None = None, about: Piece | None = None
) -> Flow[int]:
    """The index of the chosen label."""
    if len(labels) == 1:
        return 0
    options = [Option("pick", value=label) for label in labels]
    return (yield Question("choice", seat, purpose, options, about=about, use=use))[0]


def ask_name(seat: int, purpose: str, known: Sequence[str], use: Use, archetype: str = "") -> Flow[str]:
    options = [Option("pick", value=name) for name in known]
    picks = yield Question("choice", seat, purpose, options, use=use, any_name=True, archetype=archetype)
    return picks.name if isinstance(picks, Named) else known[picks[0]]


def ask_yes(seat: int, purpose: str, use: Use | None = None, about: Piece | None = None) -> Flow[bool]:
    return (yield Question("choice", seat, purpose, [Option("yes"), Option("no")], about=about, use=use))[0] == 0


def ask_number(seat: int, purpose: str, least: int, most: int, use: Use | None = None) -> Flow[int]:
    if least == most:
        return least
    return (yield Question("number", seat, purpose, (), least, most, use=use))[0]


def ask_player(seat: int, purpose: str, seats: Sequence[int], use: Use | None = None) -> Flow[int]:
    if len(seats) == 1:
        return seats[0]
    return seats[(yield Question("cards", seat, purpose, [Option("player", seat=each) for each in seats], use=use))[0]]


def _card_options(seat: int, pieces: Sequence[Piece], use: Use | None) -> list[Option]:
    """Their order shows neither that of a Deck, nor which card came last into another's hand."""
    plain, own_deck, mixed = list[Piece](), list[Piece](), list[Piece]()
    for piece in pieces:
        if piece.controller == seat:
            (own_deck if piece.place == "deck" else plain).append(piece)
        else:
            (mixed if piece.is_among_others else plain).append(piece)
    own_deck.sort(key=lambda piece: (piece.card.name, piece.id))
    mixed.sort(key=lambda piece: piece.id)
    if use and len(mixed) > 1:
        # From no stream, so that a question changes none of the luck to come.
        Random(f"{use.game.state.seed}/order/{use.game.state.clock}").shuffle(mixed)
    return [Option("card", piece) for piece in (*plain, *own_deck, *mixed)]
