"""What will befall the cards that a question asks for."""

from duelhall.effects import actions
from duelhall.effects.script import Plan
from duelhall.effects.selections import This
from duelhall.effects.summary.changes import CardChange
from duelhall.effects.summary.groups import changes_in
from duelhall.effects.summary.verbs import outcome_of

_ANY = This()
_ASKERS: dict[str, actions.CardAction] = {
    "destroy": actions.Destroy(_ANY), "send to the GY": actions.SendToGrave(_ANY), "discard": actions.Discard(_ANY),
    "tribute": actions.Tribute(_ANY), "banish": actions.Banish(_ANY), "add to the hand": actions.ToHand(_ANY),
    "return to the Deck": actions.ToDeck(_ANY), "special summon": actions.SpecialSummon(_ANY),
    "pendulum summon": actions.SpecialSummon(_ANY), "normal summon": actions.NormalSummon(_ANY),
    "set": actions.SetCard(_ANY), "take control": actions.TakeControl(_ANY), "equip": actions.Equip(_ANY, _ANY),
    "attach": actions.Attach(_ANY, _ANY), "place a counter": actions.PlaceCounters(_ANY, ""),
    "flip": actions.FlipFaceUp(_ANY), "change position": actions.ChangePosition(_ANY, "other"),
}  # fmt: skip


def change_asked_for(purpose: str, plan: Plan | None = None) -> CardChange | None:
    """By the question's purpose, with the details that the plan under way gives. Its `cards` mean nothing."""
    if (usual := _ASKERS.get(purpose)) is None:
        return None
    stated = (term for term in (plan.walk() if plan else ()) if isinstance(term, type(usual)))
    return next(it for it in changes_in(outcome_of(next(stated, usual))) if isinstance(it, CardChange))
