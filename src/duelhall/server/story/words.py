"""Sentences for one viewer: "You" for their own seat, and no name for a card that they may not know."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Phase, Piece, Where
from duelhall.engine.play.view.vantage import Vantage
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

_SLOT = re.compile(r"(\{\{|\}\}|\{(?:(?:whose )?(?:\d+|all)|seat|other|s|es|is)\})")
_MOST_LISTED = 6
_IRREGULAR = {"is": "are", "has": "have", "was": "were"}


def seat_name(game: Game, seat: int, viewer: int | None, opening: bool = False) -> str:
    name = "You" if seat == viewer else game.state.seats[seat].name
    return name if opening or not (seat == viewer or name.startswith("The ")) else name[0].lower() + name[1:]


def possessive(game: Game, seat: int, viewer: int | None, opening: bool = False) -> str:
    if seat == viewer:
        return "Your" if opening else "your"
    return f"{seat_name(game, seat, viewer, opening)}’s"


def shares_turns(game: Game) -> bool:
    return game.rules.is_turn_of(game, 0) and game.rules.is_turn_of(game, 1)


def has_company(game: Game) -> bool:
    """Whether several people could be playing, so that a sentence must say whose card it means."""
    return len(game.state.seats) > 2 or shares_turns(game)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def addressed(words: str) -> str:
    """A note's words for the seat that it is about: "{seat} declares" is "You declare"."""

    def agreeing(found: re.Match[str]) -> str:
        verb = found[1]
        stem = re.sub(r"(?<=ss|sh|ch)es$|(?<=o)es$|(?<!s)s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
        return f"{{seat}} {_IRREGULAR.get(verb, stem)}"

    return re.sub(r"^\{seat\} (\w+s)\b(?!\{)", agreeing, words)


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


@dataclass(frozen=True, slots=True)
class Phrasing:
    game: Game
    vantage: Vantage

    def __call__(
        self,
        words: str,
        *pieces: Piece,
        seat: int = 0,
        other: int = 0,
        group: Sequence[Piece] = (),
        known: Collection[Piece] = (),
    ) -> list[Span]:
        """Fills in a `Note`'s slots, and more: `{s}` or `{es}` ends the seat's verb, and `{is}` agrees with `{all}`.

        `{all}` lists the `group`, or else the pieces. `known` are hidden now, but were seen a moment ago.
        `{other}` is a second seat. In company, `{whose 0}` and `{whose all}` name the cards' controller too.
        A doubled brace is a brace, and a slot that has no piece stays as it is written.
        """
        group = group or pieces
        spans: list[Span] = []
        for index, written in enumerate(_SLOT.split(words)):
            part = written[1:-1]
            if index % 2 == 0:
                spans += [Span(written)] if written else []
            elif not part:
                spans.append(Span(written[0]))
            elif (slot := part.removeprefix("whose ")).isdigit() and int(slot) >= len(pieces):
                spans.append(Span(written))
            elif part == "all":
                spans += self._listed(group, known)
            elif part.startswith("whose "):
                spans += self._owned(group if part == "whose all" else [pieces[int(part[6:])]], known, not spans)
            elif part in ("seat", "other"):
                meant = seat if part == "seat" else other
                spans.append(Span(seat_name(self.game, meant, self.vantage.viewer, opening=not spans)))
            elif part in ("s", "es"):
                spans.append(Span(part * (seat != self.vantage.viewer)))
            elif part == "is":
                spans.append(Span("is" if len(group) == 1 else "are"))
            else:
                spans.append(self.name(pieces[int(part)], known))
        if spans and not spans[0].card and not words.startswith("{seat}"):
            spans[0] = Span(spans[0].text[:1].upper() + spans[0].text[1:])
        return joined(spans)

    def name(self, piece: Piece, known: Collection[Piece] = ()) -> Span:
        if piece in known or self.vantage.knows(piece):
            return Span(piece.card.name, self.vantage.meet(piece.card))
        if piece.place == "monsters":
            return Span("a face-down monster")
        return Span(f"a {piece.role.title() or 'card'}")

    def _owned(self, pieces: Sequence[Piece], known: Collection[Piece], opening: bool) -> list[Span]:
        first, *rest = self._listed(pieces, known)
        if not has_company(self.game) or len({piece.controller for piece in pieces}) > 1:
            return [first, *rest]
        whose = possessive(self.game, pieces[0].controller, self.vantage.viewer, opening)
        return [Span(f"{whose} "), first if first.card else Span(first.text.removeprefix("a ")), *rest]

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
