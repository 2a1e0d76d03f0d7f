"""Effects that are sound, but whose words could as well mean something else."""

from duelhall.effects.actions import Banish, Discard, Select, Sequence, Step, Tribute
from duelhall.effects.script import Activated, Effect
from duelhall.effects.selections import EventCard, Targets, This
from duelhall.text.unclear import Unclear


def refuse_if_doubtful(effect: Effect) -> None:
    if not isinstance(effect, Activated):
        return
    for plan in effect.plans:
        match plan.cost:
            case Tribute(EventCard(False)) if any(on.event == "activated" for on in effect.triggers):
                raise Unclear("it may mean the activated card, or its target")
            case Discard(This(), False) if "hand" not in effect.places:
                raise Unclear("it is not clear where this card is")
        match plan.action:
            case Sequence(Banish(Targets(None, True, False), False), (Step("and", Select()), *_)):
                raise Unclear("the first part may be a cost")
