"""A question of the engine as a list of moves. Several cards are chosen one at a time, so the list stays short."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import islice

from duelhall.api.seeing import Look
from duelhall.api.shapes import Card, Move
from duelhall.engine.model.questions import Named, Option, Question
from duelhall.engine.play.summons.special import PENDULUM
from duelhall.errors import DuelhallError

VERBS = (
    "summon", "set", "special-summon", "flip-summon", "change-position", "activate", "attack",
    "battle", "main2", "end", "pass", "ally", "part", "choose", "done", "yes", "no",
)  # fmt: skip
_MOST_LISTED = 60

Pick = int | Named | None
Picks = dict[Move, Pick]
"""For each move, the option, number or name that it picks. None closes the answer as it stands."""


class InvalidMoveError(DuelhallError, ValueError):
    """This is no move, in any game."""


class IllegalMoveError(DuelhallError, ValueError):
    """This is a move, but not one that can be made now."""


def legal_picks(question: Question, chosen: Sequence[int], look: Look, names: Callable[[], Collection[str]]) -> Picks:
    """`chosen` is the part of the answer that has been given so far. `names` gives every card's."""
    if question.any_name:
        every = sorted({*filter(question.takes, names()), *(str(option.value) for option in question.options)})
        return {Move(text=f"choose {name}", verb="choose"): Named.of(name) for name in every}
    if question.kind == "number":
        return {Move(text=f"choose {it}", verb="choose"): it for it in range(question.least, question.most + 1)}
    picks: Picks = {}
    alike: Counter[str] = Counter()
    for index, option in enumerate(question.options):
        move = _move(option, look)
        # Those already chosen are counted too, so that a card keeps its number until the choice is over.
        alike[move.text] += 1
        if index not in chosen and len(chosen) < question.most:
            picks[move if alike[move.text] == 1 else replace(move, text=f"{move} #{alike[move.text]}")] = index
    if len(chosen) >= question.least:
        verb = "pass" if question.kind == "chain" else "done"
        picks[Move(text=verb, verb=verb)] = None
    return picks


def find(picks: Picks, given: object) -> Pick:
    """What a move or its text picks. Letter case and spacing do not count."""
    if isinstance(given, Move) and given in picks:
        return picks[given]
    if not isinstance(given, Move | str):
        raise InvalidMoveError(f"A move is one of `legal_moves` or its text, and not {given!r}.")
    words = str(given).casefold().split()
    if not words or words[0] not in VERBS:
        raise InvalidMoveError(f"{str(given)!r} is no move. A move begins with one of: {', '.join(VERBS)}.")
    for move, pick in picks.items():
        if move.text.casefold().split() == words:
            return pick
    if not picks:
        raise IllegalMoveError(f"{str(given)!r} cannot be played: the game is over.")
    listed = "; ".join(map(str, islice(picks, _MOST_LISTED)))
    more = f"; and {len(picks) - _MOST_LISTED:,} more" * (len(picks) > _MOST_LISTED)
    raise IllegalMoveError(f"{str(given)!r} cannot be played now. The legal moves are: {listed}{more}.")


def _move(option: Option, look: Look) -> Move:
    card = look.offered(option.piece) if option.piece else None
    verb = _verb(option, card)
    effect = str(option.value) if verb in ("activate", "special-summon") else ""
    return Move(
        text=f"{verb} {_object(option, verb, card)}".strip(), verb=verb, card=card, seat=option.seat, effect=effect
    )


def _verb(option: Option, card: Card | None) -> str:
    if option.verb == "position" and card:
        return "change-position" if card.face_up else "flip-summon"
    if option.verb == "special":
        return "special-summon"
    return option.verb if option.verb in VERBS else "choose"


def _object(option: Option, verb: str, card: Card | None) -> str:
    if verb == "special-summon" and option.value == PENDULUM:
        return "by Pendulum"
    if card:
        name = card.name or "a hidden card"
        return f"{name} (seat {card.seat}, {card.place})" if verb == "choose" else name
    if option.seat is not None:
        return f"seat {option.seat}"
    return f"zone {option.value}" if option.verb == "zone" else str(option.value)
