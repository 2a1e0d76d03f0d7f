"""The Horde's judgement of card effects: which it takes, and which cards it picks for them."""

from collections.abc import Sequence

from duelhall.effects.actions import SpecialSummon, ToDeck
from duelhall.effects.script import Plan
from duelhall.effects.selections import Choose, It, Targets
from duelhall.effects.terms import Action, Selection
from duelhall.engine.game import Game
from duelhall.engine.meaning import find, value_of
from duelhall.engine.questions import Question
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.formats.solitaire import bearing
from duelhall.formats.solitaire.horde import memory
from duelhall.formats.solitaire.stance import battle_stat

_HARMFUL_PURPOSES = (
    "destroy", "banish", "send to the GY", "discard", "tribute", "add to the hand", "return to the Deck",
    "take control", "change position", "attach",
)  # fmt: skip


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
    parts = list(bearing.parts(plan.action))
    return bool(parts) and bearing.has_no_downside(plan.cost) and all(_helps(use, plan, part) for part in parts)


def _helps(use: Use, plan: Plan, part: Action) -> bool:
    if isinstance(part, bearing.ANSWERS):
        stopped = use.answers.seat if use.answers else use.game.state.acting
        return stopped != use.seat
    if (touched := bearing.on_cards(part)) is None:
        return bearing.is_good_for_its_player(part)
    if isinstance(part, SpecialSummon):
        return part.to == "you"
    return all(_reaches_the_right_side(use, plan, cards, how) for cards, how in touched)


def _reaches_the_right_side(use: Use, plan: Plan, cards: Selection, how: bearing.Bearing) -> bool:
    if isinstance(cards, It):
        return True
    if isinstance(cards, Targets):
        return all(_reaches_the_right_side(use, plan, choice, how) for choice in plan.targets)
    found = find(use, cards)
    right = [piece for piece in found if _is_right(use.seat, piece, how)]
    return len(right) >= value_of(use, cards.count) if isinstance(cards, Choose) else len(right) == len(found)


def _is_right(seat: int, piece: Piece, how: bearing.Bearing) -> bool:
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


def _bearing_of(question: Question) -> bearing.Bearing | None:
    use = question.use
    if question.purpose in _HARMFUL_PURPOSES:
        return "harms"
    if use is None or use.plan is None or question.purpose not in ("target", "affect", "place a counter"):
        return None
    for part in bearing.parts(use.plan.action):
        for cards, how in bearing.on_cards(part) or ():
            if isinstance(cards, Targets if question.purpose == "target" else Choose):
                return None if isinstance(part, SpecialSummon | ToDeck) and how == "helps" else how
    return None
