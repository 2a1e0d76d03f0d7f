# THE Star Ham

from duelhall.effects.actions import Apply, Discard, Sequence, SpecialSummon, Step
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Become
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("synchro",)),)),
    optional=True,
    cost=Discard(Choose(Cards(places=("hand",), whose="you"))),
    action=Sequence(
        SpecialSummon(Choose(Cards((MONSTER, Among(MadeOf(This()))), places=("grave",), whose="you"))),
        (Step("and if you do", Apply((Become(Mention(), tuner=True),))),),
    ),
    punctuated=True,
)
