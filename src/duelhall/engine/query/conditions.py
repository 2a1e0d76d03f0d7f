"""Whether a condition holds."""

from itertools import takewhile

from duelhall.effects import conditions, selections
from duelhall.effects.amounts import StatOf
from duelhall.effects.bindings import Bound
from duelhall.effects.terms import Amount, Time, kinds_in
from duelhall.effects.traits import Named
from duelhall.effects.triggers import On
from duelhall.effects.turns import PhaseJustBegun
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query.battle import BEGAN_DAMAGE_STEP
from duelhall.engine.query.evaluation import COMPARE, CONDITIONS, each_matching, fits, is_true, known, value_of
from duelhall.engine.query.event_patterns import answers
from duelhall.engine.query.history import since_it_came
from duelhall.engine.query.last_known import last_move, on_the_field

_DEEDS = ("would be summoned", "summoned", "set", "activated", "position changed")


@CONDITIONS.add
def _exists(condition: conditions.Exists, use: Use) -> bool:
    found = each_matching(use, condition.cards)
    if use.game.chain and Named in kinds_in(condition):
        return not all(_is_a_field_to_come(use, piece) for piece in found)
    return any(found)


def _is_a_field_to_come(use: Use, piece: Piece) -> bool:
    """A Field Spell that is asked for by name counts only once its activation resolves."""
    waiting = (link.piece for link in use.game.chain if link.is_card and not link.resolving)
    return "field" in piece.card.kinds and piece.place == "spells" and piece in waiting


@CONDITIONS.add
def _compare(condition: conditions.Compare, use: Use) -> bool:
    if _is_hidden(use, condition.amount) or _is_hidden(use, condition.other):
        return False
    return COMPARE[condition.comparison](value_of(use, condition.amount), value_of(use, condition.other))


def _is_hidden(use: Use, amount: Amount) -> bool:
    """The stat of a Set monster is neither higher nor lower than any other."""
    if not isinstance(amount, StatOf) or amount.last_known or isinstance(amount.cards, selections.All):
        return False
    cards = known(use, amount.cards)
    return bool(cards) and all(it.place == "monsters" and not it.face_up and it not in use.leaving for it in cards)


@CONDITIONS.add
def _is(condition: conditions.Is, use: Use) -> bool:
    pieces = known(use, condition.card)
    if use.stamp and isinstance(condition.card, Bound) and use.rests_on_cost(condition.card):
        # A monster that has paid for the effect is judged by what it was then.
        pieces = [it for it in pieces if it.came_from != "monsters" or it.on_field]
        paid = (it for it in known(use, condition.card) if it not in pieces)
        if any(fits(use, it, condition.fits, then=on_the_field(use.game, it)) for it in paid):
            return True
    return any(fits(use, it.but(face_up=True) if it in use.shown else it, condition.fits) for it in pieces)


@CONDITIONS.add
def _during(condition: conditions.During, use: Use) -> bool:
    game, whose = use.game, condition.whose
    if condition.times and game.state.phase not in condition.times and not _is_a_step_of(use, condition.times):
        return False
    for seat in use.players(whose):
        if game.rules.is_turn_of(game, seat):
            return True
    return False


def _is_a_step_of(use: Use, times: tuple[Time, ...]) -> bool:
    state, battle = use.game.state, use.game.battle
    if battle and battle.in_damage_step:
        return "damage step" in times or battle.step in times
    return "battle step" in times and state.phase == "battle" and state.phase_begun


@CONDITIONS.add
def _happened(condition: conditions.Happened, use: Use) -> bool:
    on = condition.on
    if on.event == "flipped" and on == On("flipped", selections.This()) and _was_just_turned_over(use):
        return True
    history = since_it_came(use) if condition.under_this else use.game.state.history
    if condition.after_this:
        history = list(takewhile(lambda it: (it.kind, it.card) != ("activated", use.piece.id), reversed(history)))
    events = (event for event in history if event.kind == on.event)
    # What happened to this card before it last moved happened to another card.
    own = [it for it in events if not isinstance(on.card, selections.This) or it.card_life == use.piece.life]
    return any(answers(use, on, event) for event in own)


def _was_just_turned_over(use: Use) -> bool:
    """By an attack, which makes that known only after damage calculation."""
    battle, piece = use.game.battle, use.piece
    attacked = battle is not None and battle.in_damage_step and battle.target is piece
    return attacked and piece.face_up and "set" in piece.noted(BEGAN_DAMAGE_STEP)


@CONDITIONS.add
def _came_by(condition: conditions.CameBy, use: Use) -> bool:
    piece, state = use.piece, use.game.state
    turns = 1 if condition.whose == "both" else len(state.seats)
    since = state.turn - piece.moved_on
    move = last_move(use.game, piece) if (since or condition.same_turn) and since <= turns else None
    # Within this turn, only the Draw Phase comes before the Standby Phase.
    earlier = takewhile(lambda it: it is not move, state.history) if since == 0 else ()
    if any(it.kind == "phase" and "standby" in it.tags for it in earlier):
        return False
    return move is not None and answers(use, condition.on, move)


@CONDITIONS.add
def _not(condition: conditions.Not, use: Use) -> bool:
    return not is_true(use, condition.condition)


@CONDITIONS.add
def _and(condition: conditions.And, use: Use) -> bool:
    for part in condition.conditions:
        if not is_true(use, part):
            return False
    return True


@CONDITIONS.add
def _or(condition: conditions.Or, use: Use) -> bool:
    for part in condition.conditions:
        if is_true(use, part):
            return True
    return False


@CONDITIONS.add
def _moved_so(condition: conditions.MovedSo, use: Use) -> bool:
    piece = use.piece
    moves = [event for event in use.events if event.kind == "moved" and event.card == piece.id]
    last = None if moves else last_move(use.game, piece)
    return any(answers(use, condition.on, event) for event in ([last] if last else moves))


@CONDITIONS.add
def _phase_just_begun(condition: PhaseJustBegun, use: Use) -> bool:
    """Where phases are each player's own, what the others have done does not count."""
    for event in reversed(use.game.state.history):
        if event.kind == "phase" and use.game.state.phase in event.tags:
            return True
        if event.seat == use.seat and event.kind in _DEEDS:
            return False
    return True
