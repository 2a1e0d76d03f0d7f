"""Old wording does not show what starts a chain. These sentences read as triggers, but start none."""

from duelhall.effects.actions import Apply, ChangePosition, Later, Sequence
from duelhall.effects.conditions import Happened
from duelhall.effects.script import Activated, Continuous, Effect
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Action
from duelhall.effects.triggers import On
from duelhall.text.rewriting import changed

_ATTACKS = On("attack", This())
_HAS_ATTACKED = On("damage step ends", This(), tags=("attacking",))
_TURNS = ChangePosition(This(), "defense")
_TURNS_LATER = Later(On("battle phase ends"), _TURNS)


def unchained(effect: Effect) -> Effect:
    """ "If this card attacks", where it only turns to Defense Position or holds the opponent back."""
    if not isinstance(effect, Activated) or effect.optional or effect.condition or ":" in effect.text:
        return effect
    reaction = _as_reaction(effect.triggers, effect.plans[0].action)
    return Continuous(effect.text, (reaction,), effect.places) if reaction else effect


def _as_reaction(triggers: tuple[On, ...], action: Action | None) -> Reaction | None:
    if triggers == (_HAS_ATTACKED,) and action == _TURNS:
        return Reaction(_HAS_ATTACKED, _TURNS)
    if triggers != (_ATTACKS,):
        return None
    if isinstance(action, Sequence) and action.first == _TURNS_LATER:
        rest = tuple(changed(step, join="also") for step in action.rest)
        return Reaction(_TURNS_LATER.on, Sequence(_TURNS, rest), Happened(_HAS_ATTACKED))
    return Reaction(_ATTACKS, action) if isinstance(action, Apply) and action.until == Until("damage step") else None
