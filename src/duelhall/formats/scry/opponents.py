"""Who "your opponent" is, when there are several."""

from collections.abc import Sequence

from duelhall.effects.script import Activated
from duelhall.effects.selections import Battler, Choose, Foe
from duelhall.effects.terms import Condition, Term, kinds_in, per_term
from duelhall.engine.model.use import Use

_ANSWERED = ("attack", "summoned", "would be summoned", "activated")
_OF_A_BATTLE = (
    "damage step starts", "before damage calculation", "damage calculation", "after damage calculation",
    "damage step ends",
)  # fmt: skip


def meanings(use: Use, each: bool) -> Sequence[int | None]:
    """The seats that it may be, or None for all of them."""
    assert use.ability
    opponents = use.game.rules.opponents(use.game, use.seat)
    for event in use.events:
        if event.kind in _ANSWERED and event.seat in opponents:
            return (event.seat,)
    battle = use.game.battle
    if battle and _concerns_a_battle(use, use.ability.effect):
        for seat in (battle.seat, battle.defender):
            if seat in opponents:
                return (seat,)
    action = use.plan.action if use.plan else None
    return opponents if action and not each and _names_an_opponent(action) else (None,)


def _concerns_a_battle(use: Use, effect: Activated) -> bool:
    for event in use.events:
        if event.kind in ("attack", *_OF_A_BATTLE) or ("by battle" in event.tags and event.kind != "flipped"):
            return True
    return not kinds_in(effect).isdisjoint((Battler, Foe))


@per_term
def _names_an_opponent(term: Term) -> bool:
    """Whether it speaks of an opponent other than in a condition, or among cards that its player picks freely."""
    if isinstance(term, Condition) or (isinstance(term, Choose) and term.chooser == "you" and _is_in_view(term)):
        return False
    parts = [part for value in vars(term).values() for part in (value if isinstance(value, tuple) else (value,))]
    gives = getattr(term, "give", False)
    return gives or "opponent" in parts or any(isinstance(part, Term) and _names_an_opponent(part) for part in parts)


def _is_in_view(choice: Choose) -> bool:
    """A pick from a hand or a Deck, or at random, is from one opponent's."""
    return not choice.random and {"hand", "deck", "extra"}.isdisjoint(choice.cards.places)
