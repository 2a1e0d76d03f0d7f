# Super Rejuvenation

from duelhall.effects.actions import Draw, Later
from duelhall.effects.amounts import TimesHappened
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Later(
        On("phase", tags=("end",)),
        Draw(
            TimesHappened(
                (
                    On(
                        "moved",
                        card=All(Cards((OfType(("Dragon",)), MONSTER), whose="you")),
                        any_tag=("discarded", "tributed"),
                        origins=("hand", "monsters", "spells"),
                    ),
                )
            )
        ),
    )
)
