# The Grand Jupiter

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.conditions import During
from duelhall.effects.equips import OwnEquips
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, MonsterCard
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("end",)),)),
    optional=True,
    targets=(Choose(Cards((MonsterCard(), Among(OwnEquips())), places=("spells",))),),
    action=SpecialSummon(Mention()),
    punctuated=True,
)
