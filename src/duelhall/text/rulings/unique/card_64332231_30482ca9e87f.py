# Hieratic Sun Dragon Overlord of Heliopolis

from duelhall.effects.actions import Destroy, Detach, Sequence, Step, Tribute
from duelhall.effects.amounts import Count
from duelhall.effects.script import Limit
from duelhall.effects.selections import ANY_NUMBER, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=Detach(This()),
    action=Sequence(
        Tribute(Choose(Cards((MONSTER,), places=("hand", "monsters"), whose="you"), most=ANY_NUMBER)),
        (Step("then", Destroy(Choose(Cards(places=FIELD), count=Count(Mention(plural=True))))),),
    ),
    punctuated=True,
)
