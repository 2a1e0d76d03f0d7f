"""Effects that a resolved card has left its player, and that need it no longer."""

from collections.abc import Sequence
from functools import lru_cache

from duelhall.cards.card import Card
from duelhall.effects.granting import LastingEffect
from duelhall.effects.script import Activated
from duelhall.engine.model.damage_step import damage_step_use
from duelhall.engine.model.events import Event
from duelhall.engine.model.game import Game
from duelhall.engine.model.playbook import Ability
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Lingering
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import perform, possible
from duelhall.engine.query.evaluation import holds
from duelhall.engine.query.event_patterns import fitting


def collect(game: Game, lingering: Lingering, effect: Activated, events: Sequence[Event]) -> None:
    use = _use_of(game, lingering, effect)
    use.events, use.lingers = fitting(use, effect.triggers, events), False
    if use.events:
        game.waiting.triggered.append(use)


def free_moves(game: Game, seat: int) -> list[Use]:
    uses = (
        (_use_of(game, it, it.term.effect), it.term.effect)
        for it in game.state.lingering
        if isinstance(it.term, LastingEffect) and it.seat == seat and not it.term.effect.triggers
    )
    return [use for use, effect in uses if holds(use, effect.condition) and possible(use, effect.plans[0].action)]


def make_free_move(use: Use) -> Flow[None]:
    assert use.ability
    game, plan = use.game, use.ability.effect.plans[0]
    game.state.lingering = [it for it in game.state.lingering if it.stamp != use.stamp]
    game.changed()
    game.tell("note", use.seat, "{seat} uses the effect that {0} left.", use.piece)
    if plan.action:
        yield from perform(use.but(plan=plan, resolving=True), plan.action)


def _use_of(game: Game, lingering: Lingering, effect: Activated) -> Use:
    use = Use.left_by(game, lingering)
    return use.but(ability=_ability(use.piece.card, effect), life=use.piece.life, stamp=lingering.stamp)


@lru_cache(maxsize=64)
def _ability(card: Card, effect: Activated) -> Ability:
    return Ability(effect, 1, damage_step_use(card, effect, ()), ())
