# Survival of the Fittest
from duelhall.effects.actions import Apply
from duelhall.effects.battle import AttacksInARow
from duelhall.effects.selections import All, Equipped
from duelhall.effects.statics import Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_WINS = On(
    "moved",
    All(Cards((MONSTER,), whose="opponent")),
    Equipped(),
    tags=("destroyed", "by battle", "attacked"),
    destinations=("grave",),
)
_AGAIN = Apply((AttacksInARow(Equipped(), on_monster=True, second_only=True),), Until("battle"))
READING = Ability(Lead(triggers=(_WINS,), when=True), optional=True, action=_AGAIN, punctuated=True)
