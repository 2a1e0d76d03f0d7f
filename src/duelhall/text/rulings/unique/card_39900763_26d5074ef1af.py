# Different Dimension Encounter

from duelhall.effects.actions import By, SpecialSummon
from duelhall.effects.conditions import Exists
from duelhall.effects.decks import Summonable
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import THEY, Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(Exists(Cards((MONSTER, Summonable(special=True)), places=("banished",))),)),
    action=By("both", SpecialSummon(Choose(Cards((MONSTER,), places=("banished",), whose=THEY)), position="set")),
    punctuated=True,
)
