# D.D. Assailant

from duelhall.effects.actions import Banish, Sequence, Step
from duelhall.effects.battle import Doomed
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("after damage calculation", card=This(), other=All(Cards((MONSTER,), whose="opponent"))),),
        when=True,
        conditions=(Is(This(), Cards((Doomed(),))),),
    ),
    action=Sequence(Banish(Mention(Cards((MONSTER,)))), (Step("also", Banish(This())),)),
    punctuated=True,
)
