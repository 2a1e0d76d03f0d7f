# Des Counterblow

from duelhall.effects.actions import Destroy
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("damage", card=All(Cards((MONSTER,))), tags=("by battle", "direct")),)),
    action=Destroy(Mention()),
)
