# Altergeist Kunquery
from duelhall.effects.actions import Apply
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Negate, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("special",)),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"),), ("monsters", "spells"), "opponent")),),
    action=Apply((Negate(Mention(Cards())),), Until("this card leaves")),
    punctuated=True,
)
