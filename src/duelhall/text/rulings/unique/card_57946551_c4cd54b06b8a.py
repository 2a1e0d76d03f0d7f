# Rock Scales

from duelhall.effects.actions import Destroy
from duelhall.effects.equips import OwnEquips
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Sharing
from duelhall.text.phrases import Ability, Battling, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Battling(
                This(),
                "either",
                foe=All(
                    Cards((MONSTER, Sharing("type", OwnEquips()), Sharing("attribute", OwnEquips())), whose="opponent")
                ),
            ),
        ),
        moment="damage step starts",
    ),
    optional=True,
    action=Destroy(Mention(Cards((MONSTER,), whose="opponent"))),
    punctuated=True,
)
