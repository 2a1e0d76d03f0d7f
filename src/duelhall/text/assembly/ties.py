"""Cards that one effect picks and the card's other effects go on speaking of."""

from duelhall.effects.actions import Apply, FusionSummon, Later, Sequence, SpecialSummon, TakeControl, Tie
from duelhall.effects.bindings import Bound, names_in
from duelhall.effects.granting import Grant
from duelhall.effects.script import Activated, Continuous, Effect
from duelhall.effects.selections import Choose, EventCard, Targets, This
from duelhall.effects.statics import Controlled, Until
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Sentence, ThisIn
from duelhall.text.rewriting import changed, contains, first_of, joined, substitute

PICKED = Bound("picked", tied=True)
_TARGET = (Targets(), Targets(must_still_fit=True))


def picks_a_card(effect: Activated) -> bool:
    """Whether it leaves on the field something that "that monster" or "the target" could mean."""
    if len(effect.plans) > 1:
        return False
    (plan,) = effect.plans
    return contains(plan, SpecialSummon, FusionSummon) or (
        len(plan.targets) == 1 and (plan.action is None or contains(plan, Later))
    )


def tying(effect: Activated) -> Activated:
    """Makes the card remember what the effect picked."""
    (plan,) = effect.plans
    summons = [term for term in plan.walk() if isinstance(term, SpecialSummon | FusionSummon)]
    tie = Tie(Bound(summons[-1].binding) if summons else Targets(must_still_fit=True), PICKED.name)
    action = joined(plan.action, "and if you do", tie) if plan.action else tie
    return changed(effect, plans=(changed(plan, action=action),))


def while_it_stays(activation: Activated) -> tuple[Effect, ...]:
    """What a Continuous Card says of its target, with no duration, is a continuous effect."""
    plan = activation.plans[0]
    action = plan.action
    said = (action.first, *(step.action for step in action.rest)) if isinstance(action, Sequence) else (action,)
    parts = [_held(it) if isinstance(it, TakeControl) and not (it.until or it.give) else it for it in said]
    lasting = [it for it in parts if isinstance(it, Apply) and it.until in (None, Until("this card leaves"))]
    if len(activation.plans) > 1 or len(plan.targets) != 1 or len(lasting) < len(parts):
        return (activation,)
    held = Continuous(activation.text, tuple(static for each in lasting for static in each.statics), ("spells",))
    for target in _TARGET:
        held = substitute(held, target, PICKED)
    if PICKED not in held.walk() or contains(held, Choose, EventCard) or names_in(held):
        return (activation,)
    return changed(activation, plans=(changed(plan, action=None),)), held


def _held(taking: TakeControl) -> Apply:
    return Apply((Controlled(taking.cards),))


def target_kept_by(sentence: Sentence) -> Cards | None:
    """Where a card gives itself an effect, that effect may speak of the one target."""
    if not isinstance(sentence, Ability) or len(sentence.targets) != 1 or sentence.action is None:
        return None
    first = first_of(sentence.action)
    gainer = first.statics[0] if isinstance(first, Apply) else first
    is_itself = isinstance(gainer, Grant | SpecialSummon) and isinstance(gainer.cards, This | ThisIn)
    return Cards(sentence.targets[0].cards.traits) if is_itself else None


def keeping_its_target(ability: Ability) -> Ability:
    assert ability.action
    return changed(ability, action=joined(ability.action, "and if you do", Tie(_TARGET[1], PICKED.name)))
