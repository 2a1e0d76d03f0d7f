"""A banished card comes back to the field."""

from duelhall.effects.banishing import ReturnToField
from duelhall.effects.terms import Action, Position, Selection, Who
from duelhall.text.lower.meanings import action
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear


@action.case("return(subject|object:{definite} to:field([of:{player}]) [<in:{position}, in:position(same)>])")
def _to_the_field(card: Selection, _: Who | None, position: Position | None) -> Action:
    """It comes back to the side that it left, whatever the text calls that."""
    if not isinstance(card, Mention):
        raise Unclear("it is not clear which card is meant")
    return ReturnToField(changed(card, done="banished"), position)
