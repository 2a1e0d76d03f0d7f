"""Payments that a player sets for themselves, or may make to escape an effect."""

from duelhall.effects.bargains import Excess, Lots, MovedSo, PaidForThis, PayInSteps, Provided, Totalling, Unless
from duelhall.effects.selections import Choose
from duelhall.engine import life
from duelhall.engine.last_known import last_move
from duelhall.engine.meaning import answers, holds, value_of
from duelhall.engine.meaning.asking import AMOUNTS, CONDITIONS, SELECTIONS
from duelhall.engine.questions import Flow, ask_number, ask_yes
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, perform, possible, verb


@verb(PayInSteps)
class PayingInSteps(Verb[PayInSteps]):
    def possible(self, use: Use, action: PayInSteps) -> bool:
        return use.game.state.seats[use.seat].lp >= value_of(use, action.amount) > 0

    def perform(self, use: Use, action: PayInSteps) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        step = value_of(use, action.amount)
        most = min(use.game.state.seats[use.seat].lp // step, 999)
        steps = yield from ask_number(use.seat, f"pay how many times {step} LP", 1, most, use)
        paid = life.lose(use.game, use.seat, steps * step, use.piece)
        use.bind(action, amount=paid)
        use.piece.note("paid", paid)
        return True


@verb(Unless)
class Bargaining(Verb[Unless]):
    def possible(self, use: Use, action: Unless) -> bool:
        return possible(use, action.action)

    def perform(self, use: Use, action: Unless) -> Flow[bool]:
        for seat in use.players(action.player):
            theirs = use.but(seat=seat, opponent=use.seat, author=use.causer)
            if possible(theirs, action.price) and (yield from ask_yes(seat, "pay to stop it", use)):
                yield from perform(theirs, action.price)
                return False
        return (yield from perform(use, action.action))


@AMOUNTS.add
def _paid_for_this(amount: PaidForThis, use: Use) -> int:
    return sum(map(int, use.piece.noted("paid")))


@AMOUNTS.add
def _excess(amount: Excess, use: Use) -> int:
    return max(value_of(use, amount.amount) - value_of(use, amount.over), 0)


@AMOUNTS.add
def _provided(amount: Provided, use: Use) -> int:
    return value_of(use, amount.amount) if holds(use, amount.condition) else 0


@CONDITIONS.add
def _moved_so(condition: MovedSo, use: Use) -> bool:
    piece = use.piece
    moves = [event for event in use.events if event.kind == "moved" and event.card == piece.id]
    last = None if moves else last_move(use.game, piece)
    return any(answers(use, condition.on, event) for event in ([last] if last else moves))


@AMOUNTS.add
def _lots(amount: Lots, use: Use) -> int:
    return value_of(use, amount.amount) // max(amount.size, 1)


SELECTIONS[Totalling] = SELECTIONS[Choose]
