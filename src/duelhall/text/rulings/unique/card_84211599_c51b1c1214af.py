# Pot of Prosperity

from duelhall.effects.actions import Apply, Banish, OneOf, Reveal, Sequence, Step, ToHand
from duelhall.effects.amounts import Count, EventAmount, Half
from duelhall.effects.decks import Arrange
from duelhall.effects.selections import Choose, Excavated, Top
from duelhall.effects.statics import THIS_TURN, Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention, Yours

READING = Ability(
    cost=OneOf(
        (
            Banish(Choose(Cards(places=("extra",), whose="you"), count=3), face_down=True),
            Banish(Choose(Cards(places=("extra",), whose="you"), count=6), face_down=True),
        ),
        (),
    ),
    action=Sequence(
        Apply(
            (
                Replace(On("damage", player="opponent", tags=("by battle",)), Amend(Half(EventAmount()))),
                Replace(On("damage", player="opponent", tags=("by effect",)), Amend(Half(EventAmount()))),
            ),
            until=THIS_TURN,
        ),
        (
            Step("also", Reveal(Top(Count(Mention(Cards(), plural=True, done="banished"))))),
            Step("and", ToHand(Yours(Choose(Cards((Among(Excavated()),), places=("deck",), whose="you"))))),
            Step("and", Arrange(Excavated(), bottom=True)),
        ),
    ),
    punctuated=True,
)
