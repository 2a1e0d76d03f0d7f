"""What may be paid, and how payments are joined."""

from duelhall.effects import actions
from duelhall.effects.banishing import ReturnToField
from duelhall.effects.pendulums import ToExtraDeck
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action
from duelhall.effects.zones import ChooseZones
from duelhall.text.lower.clauses.joining import one_or_other
from duelhall.text.lower.meanings import cost, lone_cost
from duelhall.text.rewriting import changed, contains, joined
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

_PAYABLE = (
    actions.Banish, actions.ChangePosition, actions.Detach, actions.Discard, actions.PayLP,
    actions.RemoveCounters, actions.Reveal, actions.SendToGrave, actions.ToDeck, actions.ToHand, actions.Tribute,
    ToExtraDeck, ChooseZones,
)  # fmt: skip


@cost.case("{action}")
def _payable(action: Action, *, phrase: Phrase) -> Action:
    for_a_time = isinstance(action, actions.Sequence) and isinstance(action.first, actions.Banish)
    declares = phrase.word == "declare"
    if not (isinstance(action, _PAYABLE) or declares or (for_a_time and contains(action, ReturnToField))):
        raise Unclear("this cannot be a cost")
    if isinstance(action, actions.ToDeck) and action.where == "shuffle" and isinstance(action.cards, Choose):
        names_one_deck = all(part.word != "extra-deck" for part in phrase.walk())
        return changed(action, main_deck_only=names_one_deck and action.cards.cards.places != ("hand",))
    return action


lone_cost("sentence(effect:{cost})", lambda paid: paid)
cost("{~and then}(1:{cost} 2:{cost})", lambda one, others: joined(one, "and", others))
cost("or(1:{cost+}([either]) 2:{cost+})", one_or_other)
