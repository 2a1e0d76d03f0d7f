# Beyond the Pendulum

from duelhall.effects.actions import Destroy
from duelhall.effects.amounts import Count, Variety
from duelhall.effects.columns import Linked
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, Choose, EventCard, Targets, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_SUMMONED = On("summoned", All(Cards((MONSTER, Linked("pointed to", This())))), any_tag=("pendulum",))
_TWO = (Compare(Count(EventCard()), "==", 2), Compare(Variety("level", EventCard(), original=True), "==", 2))
READING = Ability(
    Lead(triggers=(_SUMMONED,), conditions=_TWO),
    optional=True,
    targets=(Choose(Cards(places=FIELD), 2),),
    action=Destroy(Targets()),
    punctuated=True,
)
