# Armed Dragon, the Armored Dragon

from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step
from duelhall.effects.selections import All, Choose, Each, This
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Non, OfAttribute, OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        triggers=(
            On("moved", card=All(Cards((MONSTER,), whose="opponent")), other=This(), tags=("destroyed", "by battle")),
        ),
        when=True,
    ),
    optional=True,
    action=Sequence(
        SpecialSummon(
            Choose(
                Cards(
                    (
                        WithStat("level", "<=", 5),
                        OfAttribute(("WIND",)),
                        OfType(("Dragon",)),
                        MONSTER,
                        Non(Named(OWN_NAME)),
                    ),
                    places=("hand", "deck"),
                    whose="you",
                )
            )
        ),
        (
            Step(
                "and if you do",
                Apply((Prohibit(On("attack", card=Each(), tags=("direct",)), cards=Mention()),), until=THIS_TURN),
            ),
        ),
    ),
    punctuated=True,
)
