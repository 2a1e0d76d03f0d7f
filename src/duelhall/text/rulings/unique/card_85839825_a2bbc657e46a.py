# Xyz Energy

from duelhall.effects.actions import Destroy, Detach
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Detach(All(Cards(places=("monsters",), whose="you"))),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="opponent")),),
    action=Destroy(Mention(target=True)),
    punctuated=True,
)
