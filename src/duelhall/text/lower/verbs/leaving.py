"""What is to happen when a card leaves the field."""

from duelhall.effects.actions import CardAction, Destroy, Later
from duelhall.effects.patterns import LEAVES_THE_FIELD
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import Replace
from duelhall.effects.terms import FIELD, Action, Cards, Selection, Static
from duelhall.effects.traits import Named, Showing
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.statics.diversions import diverted
from duelhall.text.phrases import Mention
from duelhall.text.unclear import Unclear

departure = Meaning[Selection]("departure", "“it leaves the field”")
departure("leave(subject:{definite} object:field)", lambda card: card)


@statics.case("{action}(when|if:{departure}.!fronted)", order=3)
def _goes_elsewhere(done: Action, card: Selection) -> tuple[Static, ...]:
    if not isinstance(card, Mention) or not isinstance(done, CardAction) or isinstance(done.cards, Choose | All):
        raise Unclear("it is not clear which card is meant")
    _, amend = diverted(done)
    if amend.by:
        raise Unclear("a card cannot go there instead")
    return (Replace(LEAVES_THE_FIELD, amend, done.cards),)


action(
    "destroy(object:it when:leave(subject:#name(a face-up that:control(subject:you)) object:field))",
    lambda name: Later(On("moved", All(Cards((Named(name), Showing("face-up")), FIELD, "you"))), Destroy(Mention())),
)


@action.case("{action}(when:{departure}.!fronted)", order=5)
def _along_with_this_card(done: Action, card: Selection) -> Action:
    if card != This() or not isinstance(getattr(done, "cards", None), Mention):
        raise Unclear("it is not clear which card is meant")
    return Later(On("moved", This(), origins=FIELD), done)
