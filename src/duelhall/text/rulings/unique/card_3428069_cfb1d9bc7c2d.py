# Buster Blader, the Destruction Swordmaster

from duelhall.effects.actions import Destroy, SendToGrave
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, EquipCards, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, MonsterCard, Sharing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=SendToGrave(Choose(Cards((MonsterCard(), Among(EquipCards(This()))), places=("spells",), whose="you"))),
    action=Destroy(
        All(
            Cards(
                (MONSTER, Sharing("type", Mention(Cards((MONSTER,)), done="sent"))),
                places=("monsters",),
                whose="opponent",
            )
        )
    ),
    punctuated=True,
)
