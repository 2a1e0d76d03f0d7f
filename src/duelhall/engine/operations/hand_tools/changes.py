"""Tools that change a card or a player where they are."""

from collections.abc import Callable
from functools import partial

from duelhall.effects import actions, patterns
from duelhall.effects.battle import AttacksDirectly, AttacksEach, Piercing
from duelhall.effects.bindings import GIVEN
from duelhall.effects.statics import (
    THIS_TURN,
    Amend,
    Attacks,
    Boost,
    Negate,
    Prohibit,
    Replace,
)
from duelhall.effects.summons import ExtraNormalSummon
from duelhall.effects.terms import Stat, Static, Term
from duelhall.engine.continuous import lingering
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, ask_label, ask_number, ask_player
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import life_points
from duelhall.engine.operations.arrival import choose_position
from duelhall.engine.operations.hand_tools.asking import (
    MOST_POINTS,
    all_monsters,
    cards_in,
    choose_label,
    do,
    face_up_in,
    how_long,
    some_of,
)
from duelhall.engine.operations.verbs.counters import add_counters

_MARKS: dict[str, Static] = {
    "Cannot attack": Prohibit(patterns.ATTACKS, GIVEN),
    "Cannot be attacked": Prohibit(patterns.IS_ATTACKED, GIVEN),
    "Cannot be destroyed by battle": Prohibit(patterns.IS_DESTROYED_BY_BATTLE, GIVEN),
    "Cannot be destroyed by effects": Prohibit(patterns.IS_DESTROYED_BY_EFFECT, GIVEN),
    "Cannot change position": Prohibit(patterns.CHANGES_ITS_POSITION, GIVEN),
    "Effects negated": Negate(GIVEN),
    "Can attack directly": AttacksDirectly(GIVEN),
    "Can attack twice": Attacks(GIVEN, 2),
    "Can attack every monster": AttacksEach(GIVEN),
    "Piercing damage": Piercing(GIVEN),
}
_FOR_THE_PLAYER: dict[str, Static] = {
    "Take no battle damage": Replace(patterns.YOU_TAKE_BATTLE_DAMAGE, Amend(0)),
    "One more Normal Summon": ExtraNormalSummon(),
}
_STATS: dict[str, tuple[Stat, ...]] = {
    "ATK": ("atk",),
    "DEF": ("def",),
    "ATK and DEF": ("atk", "def"),
    "Level": ("level",),
}
HAND_TERMS: dict[str, Term] = {
    **_MARKS,
    **_FOR_THE_PLAYER,
    **{label: Boost(GIVEN, stats, 0) for label, stats in _STATS.items()},
    "Control": actions.TakeControl(GIVEN, THIS_TURN),
}
"""Every term that a hand tool can leave lingering, by a name that a saved game can keep."""


def turn(use: Use) -> Flow[object]:
    pieces = yield from some_of(use, "change position", all_monsters(use))
    for piece in pieces[:1]:
        position = yield from choose_position(use.seat, piece, ("attack", "defense", "set"))
        if position == "defense":
            yield from do(use, pieces, actions.FlipFaceUp(GIVEN))
        yield from do(use, pieces, actions.ChangePosition(GIVEN, position))
    return None


def change_control(use: Use) -> Flow[object]:
    for piece in (yield from some_of(use, "take control", all_monsters(use), most=1)):
        until = yield from how_long(use)
        yield from do(use, [piece], actions.TakeControl(GIVEN, until, give=piece.controller == use.seat))
    return None


def change_stat(use: Use) -> Flow[object]:
    pieces = yield from some_of(use, "affect", face_up_in(use, "monsters"))
    stat = yield from choose_label(use, "which stat", list(_STATS))
    way = yield from choose_label(use, "which way", ("Gains", "Loses", "Becomes"))
    amount = yield from ask_number(use.seat, stat, 0, 13 if stat == "Level" else MOST_POINTS, use)
    until = yield from how_long(use)
    for piece in pieces:
        for label in ("ATK", "DEF") if stat == "ATK and DEF" else (stat,):
            now = use.game.now(piece).stat(_STATS[label][0]) or 0
            change = {"Gains": amount, "Loses": -amount, "Becomes": amount - now}[way]
            lingering.leave(use, HAND_TERMS[label], until, [piece], change)
        words = {"Gains": "goes up by", "Loses": "goes down by", "Becomes": "becomes"}[way]
        use.game.tell("affect", use.seat, f"The {stat} of {{0}} {words} {amount}.", piece)
    return None


def change_lp(use: Use) -> Flow[object]:
    game = use.game
    seats = [seat for seat in game.round_from(use.seat) if game.rules.has_lp(game, seat)]
    seat = yield from ask_player(use.seat, "whose LP", seats, use)
    ways: dict[str, Callable[[Game, int, int, Piece], Flow[int]]] = {
        "Gain": life_points.gain,
        "Pay or lose": life_points.lose,
        "Take damage": partial(life_points.damage, tags=("by effect",)),
    }
    way = yield from choose_label(use, "which way", list(ways))
    amount = yield from ask_number(use.seat, "LP", 1, MOST_POINTS, use)
    return (yield from ways[way](game, seat, amount, use.piece))


def set_counters(use: Use) -> Flow[object]:
    for piece in (yield from some_of(use, "place a counter", face_up_in(use, "monsters", "spells"), most=1)):
        counter = yield from choose_label(
            use, "which counter", list(dict.fromkeys([*piece.counters, "Spell", "Plain"]))
        )
        total = yield from ask_number(use.seat, "counters on it now", 0, 99, use)
        yield from add_counters(use, piece, counter, total - piece.counters.count(counter))
    return None


def put_mark(use: Use) -> Flow[object]:
    label = yield from choose_label(use, "which mark", [*_MARKS, *_FOR_THE_PLAYER])
    if label in _FOR_THE_PLAYER:
        lingering.leave(use, HAND_TERMS[label], (yield from how_long(use)))
        use.game.tell("note", use.seat, f"{{seat}}: {label.lower()}.")
        return None
    pieces = yield from some_of(
        use, "affect", cards_in(use, "monsters", "spells") if "negated" in label else all_monsters(use)
    )
    until = yield from how_long(use)
    for piece in pieces:
        lingering.leave(use, HAND_TERMS[label], until, [piece])
        use.game.tell("affect", use.seat, f"{{0}}: {label.lower()}.", piece)
    return None


def hand_made(use: Use) -> list[int]:
    made = [term for term in HAND_TERMS.values() if not isinstance(term, actions.TakeControl)]
    return [number for number, each in enumerate(use.game.state.lingering) if any(each.term is it for it in made)]


def take_mark_off(use: Use) -> Flow[object]:
    state = use.game.state
    names = {id(term): label for label, term in HAND_TERMS.items()}
    made = [state.lingering[number] for number in hand_made(use)]
    labels = [
        f"{number}. {names[id(each.term)]}" + "".join(f", on {_name(use, piece)}" for piece, _ in each.bound or ())
        for number, each in enumerate(made, 1)
    ]
    state.lingering.remove(made[(yield from ask_label(use.seat, "which mark", labels, use))])
    use.game.changed()
    use.game.tell("note", use.seat, "A mark is taken off.")
    return None


def _name(use: Use, number: int) -> str:
    piece = use.game.state.pieces[number]
    return piece.card.name if piece.face_up or piece.controller == use.seat else "a face-down card"


def keep(use: Use) -> Flow[object]:
    use.keeps_card = True
    use.game.tell("note", use.seat, "{0} stays on the field.", use.piece)
    yield from ()
    return None
