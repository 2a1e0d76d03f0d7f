# Myutant Synthesis

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Sharing, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn

READING = Ability(
    lead=Lead(triggers=(On("activated", player="opponent"),), when=True, quick=True),
    optional=True,
    action=Apply(
        (
            Prohibit(
                On(
                    "affected",
                    card=Each(),
                    other=All(Cards((Sharing("type of card", Mention(Cards())),), whose="opponent")),
                ),
                cards=ThisIn(Cards((Showing("face-up"),), places=FIELD)),
            ),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
