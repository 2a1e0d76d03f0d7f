# Fateful Hour

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.decks import Summonable
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER, Non(Summonable())), places=("grave",))),),
    action=SpecialSummon(Mention()),
    punctuated=True,
)
