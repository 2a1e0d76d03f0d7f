"""What a player's cards can do to stop an opponent, in that opponent's turn."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from duelhall.effects.conditions import And, During, Exists
from duelhall.effects.script import Activated, Continuous, Script
from duelhall.effects.summary import Course, changes, summary
from duelhall.effects.summary.references import as_chosen, described, is_itself
from duelhall.effects.terms import FIELD, Cards, Condition
from duelhall.effects.triggers import On
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import costs
from duelhall.engine.query import each_matching

_A_NEGATION, A_REMOVAL, _A_HINDRANCE, _A_PLAY = 2800.0, 2400.0, 1000.0, 600.0
_FROM_THE_HAND = 0.6
_OF_AN_OPPONENT = ("activated", "would be summoned", "attack", "summoned")


class Interruption(NamedTuple):
    effect: Activated
    worth: float
    negates: bool
    """It needs an effect to answer, which a Horde seldom has."""
    wants: tuple[Cards, ...]
    """Its player's own cards, without which it cannot be used."""


def held(game: Game, seat: int, unknown: Collection[int] = ()) -> list[Interruption]:
    """Those that the seat could use next turn, having Set its Traps. Copies of one count once."""
    piles, found = game.state.seats[seat].piles, {}
    for place in ("grave", "hand", "spells", "monsters"):
        for piece in piles[place]:
            for each in interruptions_of(piece.book.script):
                if piece.id not in unknown and _is_ready(game, piece, each):
                    is_a_hand_trap = place == "hand" and each.effect.kind != "card"
                    found[id(each)] = each._replace(worth=each.worth * _FROM_THE_HAND) if is_a_hand_trap else each
    return list(found.values())


@lru_cache(maxsize=4096)
def readiness(script: Script) -> float:
    """Of a monster on the field, if it has all that it needs."""
    return sum(it.worth for it in interruptions_of(script) if "monsters" in it.effect.places) + hindrance(script)


@lru_cache(maxsize=4096)
def hindrance(script: Script) -> float:
    """By what it forbids, or takes away, for as long as it is face-up."""
    lasting = (it for effect in script.effects if isinstance(effect, Continuous) for it in summary(effect).harms)
    return _A_HINDRANCE * any(_hinders(change) for change in lasting)


@lru_cache(maxsize=4096)
def interruptions_of(script: Script) -> tuple[Interruption, ...]:
    """The best first, and each further one for less."""
    found = []
    for effect in script.effects:
        if isinstance(effect, Activated) and _suits_their_turn(script, effect):
            worth, course = max(((_worth(it), it) for it in summary(effect).courses), key=lambda each: each[0])
            negates = any(on.event == "activated" for on in effect.triggers) or worth == _A_NEGATION
            negates = negates and not any(on.event == "would be summoned" for on in effect.triggers)
            asked = [it.cards for it in _parts(effect.condition) if isinstance(it, Exists)]
            wants = tuple(it for it in (*asked, *(each.cards for each in course.targets)) if it.whose == "you")
            found += [Interruption(effect, worth, negates, wants)] * (worth > 0)
    found.sort(key=lambda it: -it.worth)
    return tuple(it._replace(worth=it.worth * (0.4 if at else 1)) for at, it in enumerate(found))


@lru_cache(maxsize=4096)
def removes(script: Script) -> bool:
    """Whether its player could take a monster off the other side with it, at some time."""
    courses = (it for effect in script.effects if isinstance(effect, Activated) for it in summary(effect).courses)
    return any(_worth_of(course, change) == A_REMOVAL for course in courses for change in course.changes)


def _is_ready(game: Game, piece: Piece, interruption: Interruption) -> bool:
    effect, place = interruption.effect, piece.place
    is_trap_to_come = not piece.card.is_monster and (place == "hand" or (place == "spells" and not piece.face_up))
    if effect.kind == "card" or (is_trap_to_come and "spells" in effect.places):
        if not is_trap_to_come:
            return False
    elif place not in effect.places or (piece.on_field and (not piece.face_up or game.now(piece).negated)):
        return False
    return can_pay(game, piece, effect, interruption.wants)


def can_pay(game: Game, piece: Piece, effect: Activated, wants: Sequence[Cards] = ()) -> bool:
    use = Use.of(game, piece)
    use.plan = plan = effect.plans[0]
    return all(any(each_matching(use, it)) for it in wants) and costs.affordable(use, plan.cost, lambda: True)


def _parts(condition: Condition | None) -> tuple[Condition, ...]:
    return condition.conditions if isinstance(condition, And) else (condition,) if condition else ()


def _suits_their_turn(script: Script, effect: Activated) -> bool:
    if any(isinstance(it, During) and it.whose == "you" for it in _parts(effect.condition)):
        return False
    if effect.triggers:
        return any(map(_is_theirs, effect.triggers))
    if effect.kind == "card":
        return not script.card.kinds.isdisjoint(("trap", "quick-play"))
    return effect.kind == "quick"


def _is_theirs(on: On) -> bool:
    phrase = described(on.card) if on.card else None
    is_own = is_itself(on.card) or on.player == "you" or (phrase is not None and phrase.whose == "you")
    return on.event in _OF_AN_OPPONENT and not is_own


def _worth(course: Course) -> float:
    return max((_worth_of(course, change) for change in course.changes), default=0)


def _worth_of(course: Course, change: changes.Change) -> float:
    match change:
        case changes.Stop(what):
            return _A_NEGATION if what in ("activation", "effect", "summon") else _A_HINDRANCE
        case changes.Arrival(how="summoned") | changes.MaterialSummon():
            return _A_PLAY
        case changes.CardChange(cards) if change.bearing == "harms" and not is_itself(cards):
            phrases = [described(it) for it in as_chosen(cards, course.targets)]
            theirs = [it.places if it else FIELD for it in phrases if it is None or it.whose != "you"]
            if isinstance(change, changes.CardQuality) and change.quality == "no effects":
                return _A_NEGATION * bool(theirs)
            removes = isinstance(change, changes.Sending | changes.ControlChange | changes.Joining)
            return A_REMOVAL if removes and any("monsters" in it for it in theirs) else _A_HINDRANCE * bool(theirs)
    return _A_HINDRANCE * _hinders(change)


def _hinders(change: changes.Change) -> bool:
    if isinstance(change, changes.CardQuality) and change.bearing == "harms":
        return (phrase := described(change.cards)) is not None and phrase.whose != "you"
    return isinstance(change, changes.PlayerQuality) and change.bearing == "harms" and change.player != "you"
