"""Sentences for one viewer: "You" for their own seat, and no name for a card that they may not know."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from duelhall.engine.game import Game
from duelhall.engine.state import Phase, Piece, Where
from duelhall.engine.view.sight import Sight
from duelhall.server.messages import Span

PHASES: dict[Phase, str] = {
    "draw": "Draw Phase", "standby": "Standby Phase", "main1": "Main Phase", "battle": "Battle Phase",
    "main2": "Main Phase 2", "end": "End Phase",
}  # fmt: skip
PLACES: dict[Where, str] = {
    "hand": "the hand", "deck": "the Deck", "extra": "the Extra Deck", "grave": "the GY",
    "banished": "banishment", "monsters": "the field", "spells": "the field", "materials": "the materials",
    "aside": "the side", "nowhere": "nowhere",
}  # fmt: skip

_SLOT = re.compile(r"\{(\d+|all|seat|s|es|is)\}")
_MOST_LISTED = 6


def seat_name(game: Game, seat: int, viewer: int | None, opening: bool = False) -> str:
    name = "You" if seat == viewer else game.state.seats[seat].name
    return name if opening or not (seat == viewer or name.startswith("The ")) else name[0].lower() + name[1:]


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


@dataclass(frozen=True, slots=True)
class Phrasing:
    game: Game
    sight: Sight

    def __call__(
        self, words: str, *pieces: Piece, seat: int = 0, group: Sequence[Piece] = (), known: Collection[Piece] = ()
    ) -> list[Span]:
        """Fills in a `Note`'s slots, and more: `{s}` or `{es}` ends the seat's verb, and `{is}` agrees with `{all}`.

        `{all}` lists the `group`, or else the pieces. `known` are hidden now, but were seen a moment ago.
        """
        group = group or pieces
        spans: list[Span] = []
        for index, part in enumerate(_SLOT.split(words)):
            if index % 2 == 0:
                spans += [Span(part)] if part else []
            elif part == "all":
                spans += self._listed(group, known)
            elif part == "seat":
                spans.append(Span(seat_name(self.game, seat, self.sight.viewer, opening=not spans)))
            elif part in ("s", "es"):
                spans.append(Span(part * (seat != self.sight.viewer)))
            elif part == "is":
                spans.append(Span("is" if len(group) == 1 else "are"))
            else:
                spans.append(self.name(pieces[int(part)], known))
        if spans and not spans[0].card:
            spans[0] = Span(spans[0].text[:1].upper() + spans[0].text[1:])
        return joined(spans)

    def name(self, piece: Piece, known: Collection[Piece] = ()) -> Span:
        if piece in known or self.sight.knows(piece):
            return Span(piece.card.name, self.sight.meet(piece.card))
        if piece.place == "monsters":
            return Span("a face-down monster")
        return Span(f"a {piece.role.title() or 'card'}")

    def _listed(self, pieces: Sequence[Piece], known: Collection[Piece]) -> list[Span]:
        counts = Counter((span.text, span.card) for span in (self.name(piece, known) for piece in pieces))
        if len(counts) > _MOST_LISTED:
            return [Span(f"{len(pieces)} cards")]
        spans = []
        for index, ((text, card), copies) in enumerate(counts.items()):
            if index:
                spans.append(Span(" and " if index == len(counts) - 1 else ", "))
            if copies == 1:
                spans.append(Span(text, card))
            elif card:
                spans += [Span(f"{copies} copies of "), Span(text, card)]
            else:
                spans.append(Span(f"{copies} {text.removeprefix('a ')}s"))
        return spans


def joined(spans: Iterable[Span]) -> list[Span]:
    """With each run of plain words as one span."""
    result: list[Span] = []
    for span in spans:
        if result and not (span.card or span.shout or result[-1].card or result[-1].shout):
            result[-1] = replace(span, text=result[-1].text + span.text)
        elif span.text:
            result.append(span)
    return result


def shouting(spans: Iterable[Span], word: str) -> list[Span]:
    result = []
    for span in spans:
        before, found, after = span.text.partition(word)
        result += [Span(before), Span(word, shout=True), Span(after)] if found and not span.card else [span]
    return joined(result)
