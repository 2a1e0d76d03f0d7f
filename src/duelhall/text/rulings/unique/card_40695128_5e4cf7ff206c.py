# Maharaghi
from duelhall.effects.actions import Later, OneOf, Reveal, ToDeck
from duelhall.effects.selections import This, Top
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import joined

READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("normal",)), On("flipped", This()))),
    action=Later(
        On("before the draw", player="you"),
        joined(Reveal(Top(), look=True), "then", OneOf((ToDeck(Mention(), "top"), ToDeck(Mention(), "bottom")), ())),
    ),
    punctuated=True,
)
