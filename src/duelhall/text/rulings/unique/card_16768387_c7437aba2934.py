# Big Eye

from duelhall.effects.actions import OneOf, Reveal, Sequence, Step
from duelhall.effects.decks import Arrange
from duelhall.effects.selections import This, Top
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Sequence(
        OneOf(
            (
                Reveal(Top(), look=True),
                Reveal(Top(2), look=True),
                Reveal(Top(3), look=True),
                Reveal(Top(4), look=True),
                Reveal(Top(5), look=True),
            ),
            (),
        ),
        (Step("then", Arrange(Mention(plural=True))),),
    ),
    punctuated=True,
)
