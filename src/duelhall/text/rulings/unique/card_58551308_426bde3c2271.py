# Spear Cretin
from duelhall.effects.actions import By, OneOf, SpecialSummon
from duelhall.effects.decks import ForEach, Summonable
from duelhall.effects.history import Flipped
from duelhall.effects.selections import All, Choose, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(triggers=(On("moved", All(Cards((Among(This()), Flipped()))), destinations=("grave",)),), when=True),
    targets=(Choose(Cards((MONSTER, Summonable(special=True)), ("grave",), "you"), chooser="both"),),
    action=ForEach(
        Targets(), By("its owner", OneOf(tuple(SpecialSummon(Touched(), it) for it in ("attack", "set")), ()))
    ),
    punctuated=True,
)
