"""Verbs for Life Points, and for winning."""

from typing import TypeVar

from duelhall.effects.actions import Damage, GainLP, LoseLP, PayLP, Win
from duelhall.effects.terms import Action
from duelhall.engine import life
from duelhall.engine.meaning import amount_for_each, value_of
from duelhall.engine.questions import Flow, nothing
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import is_unknown_yet
from duelhall.engine.verbs.registry import Verb, verb

P = TypeVar("P", Damage, GainLP, LoseLP)


@verb(Damage, GainLP, LoseLP)
class ChangingLP(Verb[P]):
    def possible(self, use: Use, action: P) -> bool:
        if is_unknown_yet(use, action.amount) or action.player.startswith("its") or _waits_on_activation(use, action):
            return True
        return any(amount for _, amount in amount_for_each(use, action.player, action.amount))

    def perform(self, use: Use, action: P) -> Flow[bool]:
        game, total = use.game, 0
        for seat, amount in amount_for_each(use, action.player, action.amount):
            if isinstance(action, Damage):
                total += life.damage(
                    game, use.seat if seat == use.backfires_for else seat, amount, use.piece, ("by effect",)
                )
            else:
                total += (life.gain if isinstance(action, GainLP) else life.lose)(game, seat, amount, use.piece)
        use.bind(action, amount=total)
        return nothing(total > 0)


def _waits_on_activation(use: Use, action: Action) -> bool:
    """The amount may rest on the cost, or count the very card that is about to come face-up."""
    return not use.resolving and (use.rests_on_cost(action) or (use.is_card and use.piece.book.lasts))


@verb(PayLP)
class Paying(Verb[PayLP]):
    def possible(self, use: Use, action: PayLP) -> bool:
        return use.game.state.seats[use.seat].lp >= value_of(use, action.amount)

    def perform(self, use: Use, action: PayLP) -> Flow[bool]:
        if paid := self.possible(use, action):
            use.bind(action, amount=life.lose(use.game, use.seat, value_of(use, action.amount), use.piece))
        return nothing(paid)


@verb(Win)
class Winning(Verb[Win]):
    def perform(self, use: Use, action: Win) -> Flow[bool]:
        use.game.end(use.game.rules.side_of(use.game, use.seat), "card effect")
