# SPYRAL Double Agent

from duelhall.effects.actions import Apply, By, Reveal, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Each, Top
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead, Mention, ThisIn

READING = Ability(
    lead=Lead(
        conditions=(Exists(Cards((InArchetype("SPYRAL"),), places=("monsters", "spells", "grave"), whose="you")),)
    ),
    optional=True,
    action=Sequence(
        SpecialSummon(ThisIn(Cards(places=("hand",), whose="you")), position="defense", to="opponent"),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        Prohibit(On("moved", card=Each(), tags=("tributed",)), cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("material", "fusion")), cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("material", "synchro")), cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("material", "xyz")), cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("material", "link")), cards=Mention()),
                    )
                ),
            ),
            Step("then", By("both", Reveal(Top(whose=THEY)))),
        ),
    ),
    punctuated=True,
)
