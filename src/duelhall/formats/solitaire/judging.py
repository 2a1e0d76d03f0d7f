"""The Horde's judgement of card effects: which it takes, and which cards it picks for them."""

from collections.abc import Sequence

from duelhall.effects.script import Plan
from duelhall.effects.selections import Choose
from duelhall.effects.summary import Bearing, Course, change_asked_for, course_of
from duelhall.effects.summary.changes import Arrival, CardChange, Change, Stop
from duelhall.effects.summary.references import as_chosen, referent
from duelhall.effects.terms import Selection
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query import find, value_of
from duelhall.formats.solitaire import effect_weights
from duelhall.formats.solitaire.horde import memory
from duelhall.formats.solitaire.stance import battle_stat


def takes(use: Use) -> bool:
    """Whether the Horde takes an optional effect. It uses each that it could repeat only once a turn."""
    assert use.ability
    effect = use.ability.effect
    if effect.kind == "card" or (effect.kind != "trigger" and _name(use) in memory(use.game).used):
        return False
    return any(only_helps(use, plan) for plan in effect.plans)


def remember(use: Use) -> None:
    memory(use.game).used.append(_name(use))


def _name(use: Use) -> str:
    return f"{use.piece.id}/{use.ability.effect.text if use.ability else ''}"


def only_helps(use: Use, plan: Plan) -> bool:
    course = course_of(plan)
    is_free = effect_weights.has_no_downside(course)
    return bool(course.changes) and is_free and all(_helps(use, course, change) for change in course.changes)


def _helps(use: Use, course: Course, change: Change) -> bool:
    if isinstance(change, CardChange) and (how := effect_weights.on_cards(change)):
        if isinstance(change, Arrival):
            return change.player == "you"
        return all(_reaches_the_right_side(use, cards, how) for cards in as_chosen(change.cards, course.targets))
    if isinstance(change, Stop) and (use.answers.seat if use.answers else use.game.state.acting) == use.seat:
        return False
    return effect_weights.is_good_for_its_player(change)


def _reaches_the_right_side(use: Use, cards: Selection, how: Bearing) -> bool:
    if referent(cards) == "bound":
        return True
    found = find(use, cards)
    right = [piece for piece in found if _is_right(use.seat, piece, how)]
    return len(right) >= value_of(use, cards.count) if isinstance(cards, Choose) else len(right) == len(found)


def _is_right(seat: int, piece: Piece, how: Bearing) -> bool:
    # Nothing that it does to its own GY or Deck costs it a monster.
    return (piece.controller == seat) == (how == "helps") or (piece.controller == seat and not piece.on_field)


def picks(game: Game, question: Question) -> Sequence[int]:
    """A harmful effect picks the player's best monster, and a helpful one the Horde's. Any other choice is random."""
    order = game.state.random("horde").sample(range(len(question.options)), len(question.options))
    if (how := _bearing_of(question)) is None:
        return order[: max(question.least, 1)]

    def is_right(index: int) -> bool:
        piece = question.options[index].piece
        return piece is not None and (piece.controller == question.seat) == (how == "helps")

    def strength(index: int) -> int:
        piece = question.options[index].piece
        return battle_stat(game, piece) if piece and piece.place == "monsters" and piece.face_up else -1

    order.sort(key=lambda index: (is_right(index), strength(index) if is_right(index) else 0), reverse=True)
    return order[: max(question.least, min(question.most, sum(map(is_right, order))))]


def _bearing_of(question: Question) -> Bearing | None:
    use = question.use
    if (asked := change_asked_for(question.purpose)) and effect_weights.on_cards(asked) == "harms":
        return "harms"
    if use is None or use.plan is None or question.purpose not in ("target", "affect", "place a counter"):
        return None
    for change in course_of(use.plan).changes:
        if isinstance(change, CardChange) and (how := effect_weights.on_cards(change)):
            cards = change.cards
            if referent(cards) == "targets" if question.purpose == "target" else isinstance(cards, Choose):
                return None if isinstance(change, Arrival) else how
    return None
