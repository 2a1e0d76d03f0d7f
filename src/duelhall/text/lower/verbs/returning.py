"""A banished card comes back to the field."""

from duelhall.effects.banishing import ReturnToField
from duelhall.effects.terms import Action, Cards, Position, Selection, Who
from duelhall.text.lower.meanings import action
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear


@action.case("return(subject|object:{definite} to:field([of:{player}]) [<in:{position}, in:position(same)>])")
def _to_the_field(card: Selection, to: Who | None, position: Position | None) -> Action:
    if not isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    side = Cards(whose=to) if to in ("you", "opponent") else None
    return ReturnToField(changed(card, noun=side or card.noun, done="banished"), position)
