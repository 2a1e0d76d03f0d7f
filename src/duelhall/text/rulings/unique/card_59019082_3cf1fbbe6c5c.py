# Garoth, Lightsworn Warrior

from duelhall.effects.actions import Draw, SendToGrave, Sequence, Step
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards(whose="you")),
                other=All(
                    Cards((InArchetype("Lightsworn"), MONSTER, Non(Named(OWN_NAME))), places=("monsters",), whose="you")
                ),
                tags=("by effect",),
                origins=("deck",),
                destinations=("grave",),
            ),
        )
    ),
    action=Sequence(
        SendToGrave(Top(2)),
        (Step("then", Draw(Count(Mention(Cards((InArchetype("Lightsworn"), MONSTER)), plural=True, done="sent")))),),
    ),
    punctuated=True,
)
