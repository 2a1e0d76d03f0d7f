# Chain Strike
from duelhall.effects.actions import Damage
from duelhall.effects.amounts import Times
from duelhall.effects.chains import ChainLinkNumber
from duelhall.effects.conditions import Compare
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    Lead(conditions=(Compare(ChainLinkNumber(), ">=", 2),)),
    action=Damage(Times(400, ChainLinkNumber())),
    punctuated=True,
)
