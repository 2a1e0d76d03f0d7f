# Voltanis the Adjudicator

from duelhall.effects.actions import Destroy
from duelhall.effects.remembering import Remembered
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    Lead(triggers=(On("summoned", This(), This(), tags=("special",)),)),
    optional=True,
    targets=(Choose(Cards((), FIELD, "opponent"), most=Remembered("Fairies Tributed")),),
    action=Destroy(Targets()),
    punctuated=True,
)
