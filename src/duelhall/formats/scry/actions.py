"""One player's action, and the rounds that the actions go in."""

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Phase
from duelhall.engine.play import moves, turns
from duelhall.engine.play.attacks import is_bound_to_attack
from duelhall.formats.scry import alliances, rows
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.settings import Settings

MOST_ACTIVATIONS = 50
MOST_ROUNDS = 40

_ORDER: tuple[Phase, ...] = ("main1", "battle", "main2")


def costs_the_point(game: Game, move: Option) -> bool:
    piece = move.piece
    if piece is None:
        return False
    match move.verb:
        case "attack":
            return piece.id != memory(game).attacker
        case "activate":
            return (
                piece.place == "hand"
                and move.use is not None
                and bool(move.use.ability and move.use.ability.speed == 1)
            )
        case "special":
            # A Pendulum Summon is made in the name of a scale, but brings monsters from the hand.
            return piece.place in ("hand", "extra") or move.value == "pendulum"
    return move.verb in ("summon", "set")


def act(game: Game, settings: Settings) -> Flow[None]:
    """One move of the acting player."""
    seat, remembered = game.state.acting, memory(game)
    if remembered.activations >= MOST_ACTIVATIONS:
        return (yield from _end_action(game))
    options = [move for move in moves.card_moves(game, seat) if remembered.point or not costs_the_point(game, move)]
    options += [*_phase_moves(game, seat, options), *alliances.moves(game, seat, settings), Option("pass")]
    move = options[(yield Question("move", seat, "move", options))[0]]
    if move.verb == "pass":
        yield from _end_action(game)
    elif move.verb in _ORDER:
        remembered.round_stirred = True
        yield from _move_on(game, "battle" if move.verb == "battle" else "main2")
    elif move.verb in alliances.VERBS:
        yield from alliances.play(game, seat, move)
    else:
        yield from _play(game, seat, move, settings)
    return None


def _phase_moves(game: Game, seat: int, others: list[Option]) -> list[Option]:
    phase = game.state.phase
    if phase == "main2" or is_bound_to_attack(game, others):
        return []
    return (
        [Option("battle"), Option("main2")]
        if phase == "main1" and turns.may_enter_battle(game, seat)
        else [Option("main2")]
    )


def _play(game: Game, seat: int, move: Option, settings: Settings) -> Flow[None]:
    remembered = memory(game)
    if costs_the_point(game, move):
        remembered.point, remembered.round_stirred = False, True
        remembered.attacker = move.piece.id if move.verb == "attack" and move.piece else None
    if settings.orichalcos == "on":
        yield from rows.choose_for_spell(game, seat, move)
    yield from moves.play(game, seat, move)
    remembered.spell_in_front = False
    remembered.activations += game.activations


def _move_on(game: Game, phase: Phase) -> Flow[None]:
    if game.state.phase == "battle":
        yield from turns.leave_battle_phase(game)
    turns.enter(game, phase)


def drop_out(game: Game) -> Flow[None]:
    """The acting player's turn is over, while the others' goes on."""
    turns.enter(game, "main2")
    return _end_action(game)


def _end_action(game: Game) -> Flow[None]:
    state, remembered = game.state, memory(game)
    remembered.phases[state.acting], remembered.begun[state.acting] = state.phase, True
    following = game.round_from(state.acting + 1)[0]
    if following == remembered.opener:
        if not remembered.round_stirred:
            yield from _break_the_stall(game)
        remembered.rounds += 1
        remembered.round_stirred = False
    if remembered.rounds >= MOST_ROUNDS or all(phase == "main2" for phase in remembered.phases):
        _hand_to(game, remembered.opener)
        turns.enter(game, "end")
    else:
        _hand_to(game, following)
        game.tell("action", following, "")


def _break_the_stall(game: Game) -> Flow[None]:
    """After a round in which nothing stirred, those in the earliest phase move on."""
    remembered = memory(game)
    earliest = min(remembered.phases, key=_ORDER.index)
    for seat in game.round_from(remembered.opener):
        if remembered.phases[seat] == earliest != "main2":
            _hand_to(game, seat)
            phase: Phase = "battle" if earliest == "main1" and turns.may_enter_battle(game, seat) else "main2"
            yield from _move_on(game, phase)
            remembered.phases[seat], remembered.begun[seat] = phase, False
    game.tell("note", remembered.opener, "A whole round with no play: those in the earliest phase move on.")


def _hand_to(game: Game, seat: int) -> None:
    state, remembered = game.state, memory(game)
    state.acting = seat
    turns.enter(game, remembered.phases[seat])
    state.phase_begun = remembered.begun[seat]
    fresh_action(game)


def fresh_action(game: Game) -> None:
    remembered = memory(game)
    remembered.point, remembered.attacker, remembered.activations, remembered.has_offered = True, None, 0, False
    remembered.live_until = game.state.clock


def phase_of(game: Game, seat: int) -> Phase:
    """A player's own phase. In the Draw, Standby and End Phases, everyone's is the same."""
    state = game.state
    return state.phase if seat == state.acting or state.phase not in _ORDER else memory(game).phases[seat]
